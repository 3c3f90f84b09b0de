-- The tunnels that the player knows of: all of them with a chart, and otherwise those seen so far.
-- Pictures and the advisor reach the map only through this, so neither can give a tunnel away.

---@class wumpus.Tunnels
---@field size integer
---@field map typein.Cave?
---@field two_way boolean whether the instructions promise that every tunnel leads back
---@field ways table<integer, integer[]> what `exits` has to hand
---@field private seen table<integer, true> caves whose exits the player has been told
---@field private trusted table<string, boolean> events whose path is sure to follow tunnels
local Tunnels = {}
Tunnels.__index = Tunnels

local NONE = {}

---@param view wumpus.View
---@param game typein.Game
---@return wumpus.Tunnels # which has learnt no notes yet
function Tunnels.new(view, game)
  local name, modded = game.settings.map, game.modded
  return setmetatable({
    size = view.caves,
    map = view.map,
    two_way = type(name) == "string" and name ~= "oneway" and not (modded.map or modded.setup),
    ways = {},
    seen = {},
    trusted = {
      carried = not modded.carry,
      missed = not (modded.shoot or modded.fly or modded.aim or modded.targets),
    },
  }, Tunnels)
end

---@param cave integer
---@return integer[] # as far as they are known; not to be changed
function Tunnels:exits(cave)
  local exits = self.ways[cave]
  if not exits and self.map then
    exits = self.map:exits(cave)
    self.ways[cave] = exits
  end
  return exits or NONE
end

---@param cave integer
---@return boolean # whether all of its exits are known
function Tunnels:complete(cave)
  return self.map ~= nil or self.seen[cave] == true
end

---@param from integer
---@param to integer
---@return integer # how many known tunnels lead that way
function Tunnels:count(from, to)
  local count = 0
  for _, cave in ipairs(self:exits(from)) do
    count = count + (cave == to and 1 or 0)
  end
  return count
end

---@private
---@param from integer
---@param to integer
function Tunnels:add(from, to)
  if not self.seen[from] and self:count(from, to) == 0 then
    self.ways[from] = self.ways[from] or {}
    table.insert(self.ways[from], to)
  end
  if self.two_way and self:count(to, from) == 0 and not self.seen[to] then
    self:add(to, from)
  end
end

---@param note wumpus.Note
function Tunnels:learn(note)
  if self.map then
    return
  elseif note.event == "visit" and note.exits then
    self.ways[note.cave], self.seen[note.cave] = note.exits, true
    for _, cave in ipairs(note.exits) do
      self:add(note.cave, cave)
    end
  elseif self.trusted[note.event] then
    for i, cave in ipairs(note.path or NONE) do
      self:add(note.path[i - 1] or note.cave, cave)
    end
  end
end

---@param from integer
---@param steps integer
---@return integer[] caves the others that so many known tunnels reach
---@return boolean all whether no unknown tunnel could add to them
function Tunnels:within(from, steps)
  if self.map then
    return self.map:within(from, steps), true
  end
  local caves, depth, all = { [0] = from }, { [from] = 0 }, true
  local i = 0
  while caves[i] and depth[caves[i]] < steps do
    all = all and self:complete(caves[i])
    for _, cave in ipairs(self:exits(caves[i])) do
      if not depth[cave] then
        caves[#caves + 1], depth[cave] = cave, depth[caves[i]] + 1
      end
    end
    i = i + 1
  end
  caves[0] = nil
  return caves, all
end

return Tunnels
