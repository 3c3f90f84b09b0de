-- Reads a map from a sheet in which each row is a cave and then its exits.
local caves = require("lib.data.caves")
local csv = require("lib.data.csv")
local fault = require("lib.data.fault")
local host = require("lib.host")

local ANY_ACCENTS = 2 -- as in src/core/language.h

-- The first word of a heading: over the caves, over their exits, and over what is neither.
-- Where several could be over the caves, the lowest number wins.
-- stylua: ignore
local CAVES = {
  from = 1, source = 1, src = 1, origin = 1, start = 1,
  cave = 2, room = 2, node = 2, town = 2, name = 2, number = 3, id = 3,
}
local EXITS = csv.set_of(
  "to target dst end destination exit exits tunnel tunnels road roads neighbor neighbors neighbour "
    .. "neighbours leads links connections adjacent cave room node town"
)
local BLANKS = csv.set_of("n/a nan null none") -- what programs put in an empty cell
local ASIDES = csv.set_of("weight length distance cost label color colour id")

---@param heading string?
---@return string # its first word
local function stem(heading)
  return csv.heading((heading or ""):sub(1, 100)):match("^[%a\128-\255]*")
end

---@param cell string
---@return string # "7.0", "7.", "07" and "7E+00" are "7"
local function name_of(cell)
  cell = cell:find("^%d%.?%d*E%+%d%d$") and tostring(math.tointeger(tonumber(cell)) or cell) or cell
  return caves.proper(cell:match("^(%d+)[.,]00?$") or cell:match("^(.*[^.])%.$") or cell)
end

---@param row lib.Row
---@param wanted boolean
---@return boolean # whether each of its filled cells is of numbers, or each is not
local function all_numbers(row, wanted)
  for _, cell in ipairs(row) do
    if cell ~= "" and (cell:find("^%d[%d%s,;.|]*$") ~= nil) ~= wanted then
      return false
    end
  end
  return true
end

---Rows at the top that share no name with any other row are a title or a header.
---@param rows lib.Row[]
---@return integer # how many
local function count_apart(rows)
  local last = {}
  for i, row in ipairs(rows) do
    for _, cell in ipairs(row) do
      last[caves.key(name_of(cell))] = i
    end
  end
  for i, row in ipairs(rows) do
    local joined = all_numbers(row, true)
    for _, cell in ipairs(row) do
      joined = joined or cell ~= "" and last[caves.key(name_of(cell))] > i
    end
    if joined then
      return i - 1
    end
  end
  return math.max(#rows - 1, 0)
end

---@param row lib.Row
---@return integer? # the column of the caves, if that row is a header
local function cave_column(row)
  local best, exits = nil, {}
  for i, heading in ipairs(row) do
    local rank = CAVES[stem(heading)]
    best = rank and (not best or rank < CAVES[stem(row[best])]) and i or best
    exits[#exits + 1] = EXITS[stem(heading)] and i or nil
  end
  return (exits[2] or exits[1] and exits[1] ~= best) and best or nil
end

---@param rows lib.Row[]
---@param at integer the header's place among them
---@return lib.Row[] body with the caves in its first column
---@return lib.Row header
local function under_header(rows, at)
  local all = csv.table_from(rows, at)
  local column = cave_column(all[1]) or 1
  for _, row in ipairs(column > 1 and all or {}) do
    table.insert(row, 1, row[column] and table.remove(row, column) or "")
  end
  return all, table.remove(all, 1)
end

---@param rows lib.Row[]
---@return lib.Row[] body
---@return lib.Row? header
local function find_body(rows)
  local apart, numbered = count_apart(rows), true
  for i = 1, rows[2] and apart or #rows do
    if cave_column(rows[i]) then
      return under_header(rows, i)
    end
  end
  for i = apart + 1, #rows do
    numbered = numbered and all_numbers(rows[i], true)
  end
  local last = rows[apart]
  if numbered and last and last[2] and all_numbers(last, false) then
    return under_header(rows, apart)
  end
  for i = 1, apart do
    if rows[i][2] and not (numbered and all_numbers(rows[i], false)) then
      fault(rows[i], "no other row has these caves. If this is a header, write: cave,exits")
    end
  end
  return csv.table_from(rows, apart + 1)
end

---@param header lib.Row?
---@return table<integer, true> # the columns that hold no exits
local function find_asides(header)
  local asides = {}
  for i, heading in ipairs(header or {}) do
    local word = i > 1 and stem(heading) or ""
    asides[i] = (ASIDES[word] or csv.NOTES[word]) and true or nil
    if not (asides[i] or word == "" or EXITS[word] or word == stem(assert(header)[2])) then
      fault(
        header or {},
        'is the column "%s" one of exits? Call it "exit", or take it out.',
        heading
      )
    end
  end
  return asides
end

---@param cell string
---@param listed table<string, true> the caves that have rows
---@return string[] # one cell may hold several exits, as "2 5 8" or "Hall, Well"
local function exits_in(cell, listed)
  local whole, parts = name_of(cell), {}
  local numbers = whole:find("^[%d%s,;|]+$")
  for part in (listed[caves.key(whole)] and "" or whole):gmatch(numbers and "%d+" or "[^,;|]+") do
    parts[#parts + 1] = part:find("%S") and name_of(part:match("%S.*"):match("^.*%S")) or nil
  end
  return parts[1] and parts or { whole }
end

---@param body lib.Row[]
local function refuse_matrix(body)
  for _, row in ipairs(body) do
    if #row < #body or not table.concat(row, "", 2):find("^[01]*$") then
      return
    end
  end
  if #body > 2 then
    fault(body[1], "this is a table of 0s and 1s. Give each cave and then its exits, as: 1,2,5,8")
  end
end

---@param body lib.Row[]
---@param asides table<integer, true>
---@return lib.FoundCave[] found those that have rows come first
---@return integer listed how many do
local function gather(body, asides)
  local found, known, listed = {}, {}, {}
  local function cave_of(name, row)
    if not name:find("[%w\128-\255]") or name:find("^#%u") or BLANKS[name:lower()] then
      fault(row, '"%s" is no name for a cave. Where there is no exit, leave the cell empty.', name)
    elseif not known[caves.key(name)] then
      found[#found + 1] = { name = name, line = row.line, exits = {} }
      known[caves.key(name)] = found[#found]
    end
    return known[caves.key(name)]
  end
  for _, row in ipairs(body) do
    if row[1] == "" then
      fault(row, "this row has exits, and no cave in its first cell.")
    elseif row[1]:find("^%d+[ |]+%d") or row[1]:find("%-[->]") then
      fault(row, "put commas between a cave and its exits, as: 1,2,5,8")
    end
    listed[caves.key(cave_of(name_of(row[1]), row).name)] = true
  end
  local count = #found
  for _, row in ipairs(body) do
    local exits = cave_of(name_of(row[1]), row).exits
    for i = 2, #row do
      for _, name in ipairs(row[i] ~= "" and not asides[i] and exits_in(row[i], listed) or {}) do
        exits[#exits + 1] = cave_of(name, row)
      end
    end
  end
  return found, count
end

---An accent may be stored apart from its letter, and then one name would be two caves.
---@param found lib.FoundCave[]
local function refuse_lookalikes(found)
  local seen = {}
  for _, cave in ipairs(found) do
    local key = cave.name:find("[\128-\255]") and host.fold(cave.name, ANY_ACCENTS) or cave
    local twin = seen[key]
    if twin and (twin.name .. cave.name):find("\204") then
      fault(
        cave,
        '"%s" has its accents stored otherwise in row %d. Type it again in both.',
        cave.name,
        twin.line
      )
    end
    seen[key] = cave
  end
end

---@param found lib.FoundCave[]
---@return boolean # whether any tunnel is listed at both its ends
local function lists_both_ways(found)
  local leads = {}
  for _, cave in ipairs(found) do
    leads[cave] = {}
    for _, exit in ipairs(cave.exits) do
      leads[cave][exit] = true
      if exit ~= cave and leads[exit] and leads[exit][cave] then
        return true
      end
    end
  end
  return false
end

---@param found lib.FoundCave[]
local function add_ways_back(found)
  local given = {}
  for i, cave in ipairs(found) do
    given[i] = #cave.exits
  end
  for i, cave in ipairs(found) do
    for j = 1, given[i] do
      local exit = cave.exits[j]
      exit.exits[#exit.exits + 1] = exit ~= cave and cave or nil
    end
  end
end

---@param text string
---@return integer[][] exits
---@return typein.Layout
return function(text)
  local body, header = find_body((csv.rows(text)))
  refuse_matrix(body)
  local found, listed = gather(body, find_asides(header))
  refuse_lookalikes(found)
  local as_listed = lists_both_ways(found)
  local unlisted = found[listed + 1]
  if as_listed and unlisted then
    local message =
      '"%s" has no row. If it is not misspelt, give it one, with any exits that it has.'
    fault(unlisted, message, unlisted.name)
  elseif not as_listed then
    add_ways_back(found)
  end
  local reached = {}
  for _, cave in ipairs(found) do
    for _, exit in ipairs(cave.exits) do
      reached[exit] = true
    end
  end
  for _, cave in ipairs(found) do
    if not (cave.exits[1] or reached[cave]) then
      fault(cave, 'no tunnel reaches "%s". If it is a note, start its line with "# ".', cave.name)
    end
  end
  return caves.map(found, as_listed)
end
