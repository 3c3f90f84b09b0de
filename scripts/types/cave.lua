---@meta typein.cave

---Caves numbered from 1, and the tunnels between them. It never changes.
---@class typein.Cave
local Cave = {}

---@return integer
function Cave:size() end

---@param cave integer
---@return integer[] # a new array, in the map's order
function Cave:exits(cave) end

---@param cave integer
---@param except integer?
---@return any[] # a new array of its exits, each once
function Cave:ways(cave, except) end

---@param from integer
---@param to integer
---@return boolean
function Cave:adjacent(from, to) end

---@param cave integer
---@param steps integer
---@return integer[] # the other caves that so many tunnels reach, ascending
function Cave:within(cave, steps) end

---@param cave integer
---@param steps integer
---@param where integer|table<integer, any>|false|nil a cave, a set of them, or none
---@return boolean # whether it is among those that `within` gives
function Cave:near(cave, steps, where) end

---@param from integer
---@param to integer
---@return integer? # nil if there is no way
function Cave:distance(from, to) end

---@param from integer
---@param to integer
---@return integer[]? # a shortest way, both ends included
function Cave:path(from, to) end

---@return string[] problems a sentence for each kind
---@return boolean sound whether cave 1 leads to every other
function Cave:problems() end

local cave = {}

---@param exits integer[][] for each cave, where its tunnels lead
---@return typein.Cave
function cave.new(exits) end

---Connected, with no one-way, doubled or self tunnel.
---@param rng typein.Rng
---@param caves integer
---@param tunnels integer from each cave; one cave has one fewer if both numbers are odd
---@return typein.Cave
function cave.random(rng, caves, tunnels) end

return cave
