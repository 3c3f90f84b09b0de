-- What the page draws the caves from. Like the picture, it shows only what the view tells.
local Marks = require("ui.marks")
local Tunnels = require("advisor.tunnels")
local clicks = require("ui.clicks")
local maps = require("maps")
local naming = require("naming")

local TEXT = require("text")
local MOST_CAVES, NEAREST = 40, 18 -- of a larger map than the first, the second many are shown
local MOST_NEEDED = 60 -- where a cave has more exits than that, the rest are typed

---The maps that are best drawn as rings, the outermost first. The page lays out any other.
---@type table<typein.Cave, integer[][]>
local RINGS = {
  [maps.built.dodecahedron] = {
    { 1, 2, 3, 4, 5 },
    { 8, 9, 10, 11, 12, 13, 14, 15, 6, 7 },
    { 18, 19, 20, 16, 17 },
  },
  [maps.built.mobius] = {
    { 1, 3, 5, 7, 9, 11, 13, 15, 17, 19 },
    { 2, 4, 6, 8, 10, 12, 14, 16, 18, 20 },
  },
  [maps.built.beads] = {
    { 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 16, 17, 18, 20, 1 },
    { 3, 7, 11, 15, 19 },
  },
}

---An arrow in the air shows the tunnels that it has come by, and those that it is offered.
---@param view wumpus.View
---@param game typein.Game
---@param offered table<integer, string>
---@return wumpus.Tunnels
local function known_tunnels(view, game, offered)
  local tunnels, flight = Tunnels.new(view, game), view.flight
  for _, note in ipairs(view.notebook) do
    tunnels:learn(note)
  end
  if flight then
    tunnels:learn { event = "missed", cave = view.cave, path = flight }
    for cave in pairs(offered) do
      tunnels:learn { event = "missed", cave = flight[#flight] or view.cave, path = { cave } }
    end
  end
  return tunnels
end

---@param view wumpus.View
---@param tunnels wumpus.Tunnels
---@param marks wumpus.Marks
---@param trail integer[]
---@return integer[] # in order
local function shown_caves(view, tunnels, marks, trail)
  local caves, has, read = {}, {}, 0
  local most = view.caves <= MOST_CAVES and view.caves or NEAREST
  local function add(more, limit)
    for _, cave in ipairs(more) do
      if #caves < limit and not has[cave] then
        caves[#caves + 1], has[cave] = cave, true
      end
    end
  end
  local function spread() -- nearest first
    while read < #caves do
      read = read + 1
      add(tunnels:exits(caves[read]), most)
    end
  end
  local tip = trail[#trail] or view.cave
  for _, needed in ipairs { { tip, view.cave }, tunnels:exits(tip), tunnels:exits(view.cave) } do
    add(needed, MOST_NEEDED)
  end
  add(marks.trail, most)
  spread()
  for cave = 1, most == view.caves and most or 0 do -- those that no known tunnel leads to
    local visited, hazards = marks:known(cave)
    add({ (visited or hazards[1] or tunnels:complete(cave)) and cave or nil }, most)
  end
  spread()
  table.sort(caves)
  return caves
end

---@param view wumpus.View
---@param game typein.Game
---@param question typein.Question?
---@return table<string, string>
local function words(view, game, question)
  local text, id = game.text, question and question.id
  return {
    cave = text.word_cave:gsub("^%l", string.upper),
    you = text.key_you,
    visited = text.key_visited,
    stub = text.key_others,
    unexplored = text.board_unexplored,
    pick = (id == "action" or id == "to") and text.board_go or text.board_pick,
    arrows = game:format("board_arrows", { arrows = view.arrows }),
    part = game:format("key_near", { caves = view.caves }),
  }
end

---@param view wumpus.View
---@param game typein.Game
---@param question typein.Question?
---@return table
return function(view, game, question)
  local marks, lines = Marks.new(view, game, 0), clicks(view, game, question)
  local tunnels = known_tunnels(view, game, question and question.id == "arrow" and lines or {})
  local hint, flight, first = view.hint or {}, view.flight or {}, view.notebook[1] or {}
  local trail = not hint.path and marks.trail
    or table.move(flight, 1, #flight, 2, { flight[1] and view.cave })

  local function signs(names)
    local all = {}
    for i, name in ipairs(names) do
      all[i] = { name = name, label = naming.key(game, name), letter = marks:letter(name) }
    end
    return all
  end

  local caves, places = {}, maps.layout(game, view.map).places or {}
  for i, cave in ipairs(shown_caves(view, tunnels, marks, trail)) do
    local visited, hazards, warnings = marks:known(cave)
    local exits, likeliest, chance = tunnels:exits(cave), marks:likeliest(cave)
    caves[i] = {
      number = cave,
      name = view.names and view.names[cave],
      place = places[cave],
      exits = exits,
      leads = exits[1] and game:format("board_exits", { exits = exits }),
      complete = tunnels:complete(cave),
      visited = visited,
      hazards = signs(hazards),
      warnings = signs(warnings),
      odds = likeliest and { hazard = signs({ likeliest })[1], chance = chance },
      line = lines[cave],
    }
  end
  return {
    kind = "caves",
    map = table.concat({ view.caves, first.cave or 0, table.unpack(first.exits or {}) }, " "),
    caves = caves,
    count = view.caves,
    rings = game.settings.chart and RINGS[view.map] or nil,
    here = view.cave,
    arrows = view.arrows,
    trail = trail,
    plan = hint.path and marks.trail,
    aiming = view.flight ~= nil,
    revealed = view.revealed ~= nil,
    advised = hint.cave,
    words = words(view, game, question),
    -- Long names may leave no room for a cave.
    replaces = { revealed = #caves == view.caves and not view.names and TEXT.revealed or nil },
  }
end
