-- Numbers the caves that a reader has found, and so makes the value of `map`.
local fault = require("lib.data.fault")
local host = require("lib.host")

local caves = {}

local ANY_CASE = 1 -- as in src/core/language.h

---@class lib.FoundCave
---@field name string
---@field line integer
---@field column integer?
---@field exits lib.FoundCave[]
---@field place typein.Place?
---@field number integer?

---@param name string
---@return string # a number without the zeros before it
function caves.proper(name)
  return name:find("^0%d+$") and (name:match("[1-9]%d*") or "0") or name
end

---@param name string
---@return string # the same for each way to write it in capitals
function caves.key(name)
  return name:find("[\128-\255]") and host.fold(name, ANY_CASE) or name:lower()
end

---A cave that is called 7 is cave 7 if there are that many, so no number can mean two caves.
---@param found lib.FoundCave[]
---@return lib.FoundCave[] # by number
local function number(found)
  local all, seen, free = {}, {}, 1
  for _, cave in ipairs(found) do
    cave.name = caves.proper(cave.name)
    local twin = seen[caves.key(cave.name)]
    if twin then
      fault(cave, 'there is a cave "%s" already, on line %d. Rename one.', twin.name, twin.line)
    end
    seen[caves.key(cave.name)] = cave
    local own = cave.name:find("^[1-9]%d*$") and tonumber(cave.name)
    if own and own <= #found then
      cave.number, all[own] =
        own, --[[@as integer]]
        cave
    end
  end
  for _, cave in ipairs(found) do
    while not cave.number do
      cave.number, all[free] = not all[free] and free or nil, all[free] or cave
      free = free + 1
    end
  end
  return all
end

---@param found lib.FoundCave[]
---@param as_listed boolean? true to leave each cave's exits in their order
---@return integer[][] exits
---@return typein.Layout
function caves.map(found, as_listed)
  if not found[1] then
    fault({}, "there is no cave in it.")
  end
  local all, map, names, places, named, placed = number(found), {}, {}, {}, false, true
  for i, cave in ipairs(all) do
    map[i], names[i], places[i] = {}, cave.name, cave.place
    named, placed = named or cave.name ~= tostring(i), placed and cave.place ~= nil
    for j, exit in ipairs(cave.exits) do
      map[i][j] = exit.number
    end
    if not as_listed then
      table.sort(map[i])
    end
  end
  return map, { exits = map, names = named and names or nil, places = placed and places or nil }
end

return caves
