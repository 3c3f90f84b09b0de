-- Reads a map in Graphviz's language. The attributes that count are label, pos, dir and key.
local caves = require("lib.data.caves")
local new_words = require("lib.data.dot_words")

local MOST_EDGES, DEEPEST = 100000, 20
local LONGEST = 200 -- bytes of a value that count, since many nodes or edges may share it

local ENTITIES = { amp = "&", lt = "<", gt = ">", quot = '"', apos = "'", nbsp = " " }
local DIRECTIONS = { forward = true, back = true, both = true, none = true }

---@class lib.DotScope a graph or a subgraph
---@field [integer] lib.FoundCave its nodes
---@field has table<lib.FoundCave, true>
---@field parent lib.DotScope?
---@field depth integer
---@field dir string? the default for its edges
---@field named table<string, lib.DotScope> its subgraphs

---@class lib.DotGraph
---@field words lib.DotWords
---@field sign "--"|"->"
---@field strict boolean
---@field nodes table<string, lib.FoundCave> by id
---@field edges { tail: lib.FoundCave, head: lib.FoundCave, dir: string }[]
---@field keyed table<string, table> those edges that a later statement may name again
---@field count integer of the edges so far, with those named again

---@param entity string such as "amp" or "#233"
---@return string?
local function character(entity)
  local code = #entity < 9 and tonumber((entity:gsub("^#[xX]", "0x"):gsub("^#", "")))
  ---@cast code integer
  local valid = entity:find("^#") and math.type(code) == "integer" and code > 31 and code < 0x110000
  return ENTITIES[entity] or valid and (code < 0xD800 or code > 0xDFFF) and utf8.char(code) or nil
end

---@param label string
---@param html boolean
---@param id string
---@return string? # the text that Graphviz would show, on one line
local function shown(label, html, id)
  if html then
    label = label:gsub("<[bB][rR][^<>]*>", " "):gsub("<[^<>]*>", ""):gsub("%s+", " ")
  else
    local own = #id > LONGEST and "" or id
    label = label:gsub("\\(.)", function(letter)
      return letter == "N" and own or letter:find("[nlr]") and " " or letter
    end)
  end
  label = label:gsub("&(#?%w+);", character):gsub("%c", " ")
  return label:find("%S") and label:match("%S.*"):match("^.*%S")
end

---@param words lib.DotWords
---@return table<string, string> attributes
---@return boolean html whether the label is
local function attributes(words)
  local all, html = {}, false
  while words:take("[") do
    while not words:take("]") do
      local name = words:need("id", "an attribute or a ]")
      words:need("=", "an =")
      if name == "dir" and words.kind == "id" and not DIRECTIONS[words.value] then
        words:refuse('dir is forward, back, both or none, not "%s".', words.value)
      end
      if name == "label" and not words.html and select(2, words.value:gsub("\\N", "")) > 9 then
        words:refuse("this label has its node's name too many times.")
      end
      html = name == "label" and words.html or name ~= "label" and html
      local value = words:need("id", "a value")
      all[name] = name == "label" and value or value:sub(1, LONGEST)
      local _ = words:take(",") or words:take(";")
    end
  end
  return all, html
end

---@param graph lib.DotGraph
---@param scope lib.DotScope?
---@param id string
---@param line integer
---@return lib.FoundCave
local function node(graph, scope, id, line)
  ---@type table
  local cave = graph.nodes[id] or { id = id, name = shown(id, false, ""), line = line, exits = {} }
  if not cave.name then
    graph.words:refuse("the node before this has an empty name.")
  end
  graph.nodes[id] = cave
  while scope and not scope.has[cave] do
    scope[#scope + 1], scope.has[cave] = cave, true
    cave.order = cave.order or not scope.parent and #scope or nil
    scope = scope.parent
  end
  for _ = 1, 2 do -- a port and a compass point
    local _ = graph.words:take(":") and graph.words:need("id", "a port")
  end
  return cave
end

local statements ---@type fun(graph: lib.DotGraph, scope: lib.DotScope)

---@param graph lib.DotGraph
---@param scope lib.DotScope
---@return lib.DotScope
local function subgraph(graph, scope)
  local words = graph.words
  local name = words:take("subgraph") and words:take("id")
  if scope.depth == DEEPEST then
    words:refuse("subgraphs may be at most %d deep.", DEEPEST)
  end
  local inner = scope.named[name]
    or { has = {}, named = {}, parent = scope, depth = scope.depth + 1 }
  if name then
    scope.named[name] = inner
  end
  statements(graph, inner)
  return inner
end

---@param graph lib.DotGraph
---@param scope lib.DotScope
---@param id string? its first, if that has been read
---@param line integer
---@return lib.FoundCave[] # the nodes at one end of an edge
local function operand(graph, scope, id, line)
  local words, nodes = graph.words, {}
  if not id and (words.kind == "subgraph" or words.kind == "{") then
    return subgraph(graph, scope)
  end
  repeat
    nodes[#nodes + 1], id = node(graph, scope, id or words:need("id", "a node"), line), nil
  until not words:take(",")
  return nodes
end

---@param graph lib.DotGraph
---@param tail table
---@param head table
---@param given table<string, string> its attributes
---@param dir string for a new one that has none
local function add_edge(graph, tail, head, given, dir)
  local key = graph.strict and "" or given.key
  local function key_of(from, to)
    return key and ("%d %d %s"):format(from.order, to.order, key)
  end
  local same = graph.keyed[key_of(tail, head)]
  local edge = same or graph.sign == "--" and graph.keyed[key_of(head, tail)]
  if not edge then
    edge = { tail = tail, head = head, dir = dir }
    graph.edges[#graph.edges + 1] = edge
    graph.keyed[key_of(tail, head) or ""] = edge
  end
  edge.dir = given.dir or edge.dir
end

---@param graph lib.DotGraph
---@param scope lib.DotScope?
---@return string
local function default_dir(graph, scope)
  while scope and not scope.dir do
    scope = scope.parent
  end
  return scope and scope.dir or graph.sign == "->" and "forward" or "none"
end

---@param cave table
---@param given table<string, string>
---@param html boolean
local function describe(cave, given, html)
  cave.name = given.label and shown(given.label, html, cave.id) or cave.name
  local x, y = (given.pos or ""):match("^([^,]+),([^,!]+)")
  x, y = tonumber(x or ""), tonumber(y or "")
  if x and y and math.abs(x + 0.0) + math.abs(y + 0.0) < 1e15 then
    cave.place = { x = x, y = -y } -- Graphviz counts upwards
  end
end

---Nodes, or a chain of edges.
---@param graph lib.DotGraph
---@param scope lib.DotScope
---@param id string?
---@param line integer
local function chain(graph, scope, id, line)
  local words = graph.words
  local ends = { operand(graph, scope, id, line) }
  while words.kind == "--" or words.kind == "->" do
    words:need(graph.sign, graph.sign == "->" and "a digraph's ->" or "a graph's --")
    ends[#ends + 1] = operand(graph, scope, nil, words.line)
  end
  local given, html = attributes(words)
  if given.label and not ends[2] and id and ends[1][2] then
    words:refuse("several nodes share the label before this. Give each cave a name of its own.")
  end
  for _, cave in ipairs(id and not ends[2] and ends[1] or {}) do
    describe(cave, given, html)
  end
  for i = 2, #ends do
    graph.count = graph.count + #ends[i - 1] * #ends[i]
    if graph.count > MOST_EDGES then
      words:refuse("the graph is over the limit of 100,000 edges.")
    end
    for _, tail in ipairs(ends[i][1] and ends[i - 1] or {}) do
      for _, head in ipairs(ends[i]) do
        add_edge(graph, tail, head, given, default_dir(graph, scope))
      end
    end
  end
end

function statements(graph, scope)
  local words = graph.words
  words:need("{", "a {")
  while not words:take("}") do
    local kind, line = words.kind, words.line
    local id = words:take("id")
    if kind == "graph" or kind == "node" or kind == "edge" then
      words:advance()
      local _ = words.kind == "[" or words:need("[", "a [")
      local given = attributes(words)
      scope.dir = kind == "edge" and given.dir or scope.dir
    elseif id and words:take("=") then
      words:need("id", "a value")
    elseif id or kind == "subgraph" or kind == "{" then
      chain(graph, scope, id, line)
    else
      words:need("}", "a node or a }")
    end
    words:take(";")
  end
end

---@param root lib.DotScope
---@param nodes table<string, lib.FoundCave>
---@return lib.FoundCave[] # by their ids if those are 1 to N, and otherwise as they came
local function in_order(root, nodes)
  local all = {}
  for i = 1, #root do
    all[i] = nodes[tostring(i)]
    if not all[i] then
      return root
    end
  end
  return all
end

---@param text string
---@return integer[][] exits
---@return typein.Layout
return function(text)
  local words, root = new_words(text), { has = {}, named = {}, depth = 0 }
  local graph = { words = words, nodes = {}, edges = {}, keyed = {}, count = 0 }
  graph.strict = words:take("strict") ~= nil
  graph.sign = words:take("digraph") and "->"
    or words:need("graph", "`graph` or `digraph`") and "--"
  words:take("id")
  statements(graph, root)
  if words.kind ~= "end" then
    words:refuse("the graph has ended before this. A map is one graph, within one pair of { }.")
  end
  for _, edge in ipairs(graph.edges) do
    local tail, head = edge.tail, edge.head
    tail.exits[#tail.exits + 1] = (edge.dir ~= "back" or tail == head) and head or nil
    head.exits[#head.exits + 1] = edge.dir ~= "forward" and tail ~= head and tail or nil
  end
  return caves.map(in_order(root, graph.nodes))
end
