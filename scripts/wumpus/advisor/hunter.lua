-- A player who never guesses. It reasons about each kind of hazard by itself, from its count and
-- the warnings met. `fair` asks it about each layout, so any change to what it does, or to how it
-- counts its work, changes the layout of a seed.

local MOST_STEPS = 500 -- in proving one cave clear of one kind; past that, it is not proved
local MOST_HOPS = 2000 -- in looking for a sure shot from one cave
local LONGEST_SHOT = 12

-- Under a mod that wraps one of these, only a shot into the next cave is taken to be sure.
local BOW = { "shoot", "aim", "targets", "fly", "hits", "struck", "land" }

---@class wumpus.Kind
---@field name string
---@field warning string?
---@field range integer
---@field count integer

---@class wumpus.Trace what is known of one kind
---@field kind wumpus.Kind
---@field clear table<integer, true>
---@field cleared integer how many caves that is
---@field clues integer[][] each a few caves, of which at least one holds it
---@field shared boolean whether another kind gives the same warning, which is then no clue

---A move has a `step` towards a `goal`. A sure shot has a `path`, from the goal if there is one.
---@class wumpus.Intent
---@field goal integer?
---@field step integer?
---@field path integer[]?

---@class wumpus.Hunter
---@field tunnels wumpus.Tunnels
---@field work integer a measure of the time that it has taken
---@field private traces wumpus.Trace[]
---@field private reach integer caves in a shot
---@field private heard table<integer, table<string, true>> the warnings in each visited cave
---@field private safe table<integer, true>
---@field private lairs integer[]? the caves that every smell points at
---@field private wumpus wumpus.Trace?
local Hunter = {}
Hunter.__index = Hunter

---@param hazard wumpus.Hazard
---@return boolean # whether it keeps out of its caves
function Hunter.fears(hazard)
  return hazard.name == "wumpus" or hazard.enter ~= nil and not hazard.harmless
end

---@param game typein.Game
---@param hazards wumpus.Hazard[]
---@return integer # how many caves an arrow is sure to fly through as it is aimed
function Hunter.reach_in(game, hazards)
  local plain = true
  for _, rule in ipairs(BOW) do
    plain = plain and not game.modded[rule]
  end
  for _, hazard in ipairs(hazards) do
    plain = plain and not hazard.hit
  end
  return plain and math.min(game.settings.range, LONGEST_SHOT) or 1
end

---@param tunnels wumpus.Tunnels
---@param kinds wumpus.Kind[] to keep away from, the wumpus among them
---@param reach integer
---@return wumpus.Hunter
function Hunter.new(tunnels, kinds, reach)
  local self = { tunnels = tunnels, reach = reach, work = 0, traces = {}, heard = {}, safe = {} }
  for i, kind in ipairs(kinds) do
    local trace = { kind = kind, clear = {}, cleared = 0, clues = {}, shared = false }
    for _, other in ipairs(kinds) do
      trace.shared = trace.shared or other ~= kind and other.warning == kind.warning
    end
    self.traces[i], self.wumpus = trace, kind.name == "wumpus" and trace or self.wumpus
  end
  return setmetatable(self, Hunter)
end

---@param trace wumpus.Trace
---@param caves integer[]
local function clear(trace, caves)
  for _, cave in ipairs(caves) do
    trace.cleared, trace.clear[cave] = trace.cleared + (trace.clear[cave] and 0 or 1), true
  end
end

---@param items any[]
---@return table<any, true>
local function set_of(items)
  local set = {}
  for _, item in ipairs(items) do
    set[item] = true
  end
  return set
end

---@private
---@param trace wumpus.Trace
---@param cave integer a visited one
function Hunter:listen(trace, cave)
  local near, all = self.tunnels:within(cave, trace.kind.range)
  self.work = self.work + 1 + #near
  if not self.heard[cave][trace.kind.warning] then
    clear(trace, near)
  elseif all and not trace.shared and trace ~= self.wumpus then
    trace.clues[#trace.clues + 1] = near
  elseif all and not trace.shared then
    local before, lairs = set_of(self.lairs or near), {}
    for _, other in ipairs(near) do
      lairs[#lairs + 1] = before[other] and other or nil
    end
    self.lairs = lairs
  end
end

---Takes in a visit. The tunnels must have learnt it first.
---@param cave integer
---@param warnings string[]
function Hunter:visit(cave, warnings)
  if self.heard[cave] then
    return
  end
  self.heard[cave], self.safe[cave] = set_of(warnings), true
  for _, trace in ipairs(self.traces) do
    clear(trace, { cave })
    local range = trace.kind.range
    if trace.kind.warning then
      self:listen(trace, cave)
      if range > 1 and not self.tunnels.map then -- new tunnels show what earlier warnings meant
        for _, other in ipairs((self.tunnels:within(cave, range - 1))) do
          if self.heard[other] then
            self:listen(trace, other)
          end
        end
      end
    end
  end
end

---Whether the rest of a kind are enough to explain every clue, if one of them is in the cave.
---@private
---@param trace wumpus.Trace
---@param cave integer
---@return boolean
function Hunter:may_hold(trace, cave)
  if trace.clear[cave] or trace.kind.count == 0 then
    return false
  elseif trace == self.wumpus then
    self.work = self.work + #(self.lairs or "")
    return not self.lairs or set_of(self.lairs)[cave] == true
  end
  local clues, holds, steps = trace.clues, { [cave] = true }, 0

  local function explain(index, left)
    steps = steps + 1
    if #clues - index < left or steps > MOST_STEPS then
      return true
    end
    for _, other in ipairs(clues[index]) do
      if holds[other] then
        return explain(index + 1, left)
      end
    end
    for _, other in ipairs(left > 0 and clues[index] or {}) do
      if not trace.clear[other] then
        holds[other] = true
        if explain(index + 1, left - 1) then
          return true
        end
        holds[other] = nil
      end
    end
    return false
  end

  local may = explain(1, trace.kind.count - 1)
  self.work = self.work + steps
  return may
end

---@param cave integer
---@return boolean # whether it is proved empty, and not known to be a dead end
function Hunter:is_safe(cave)
  if self.safe[cave] then
    return true
  end
  for _, trace in ipairs(self.traces) do
    if self:may_hold(trace, cave) then
      return false
    end
  end
  self.safe[cave] = self.tunnels:exits(cave)[1] and true or not self.tunnels:complete(cave) or nil
  return self.safe[cave] == true
end

---@private
---@return table<integer, true>? # the caves where the wumpus may be, if one arrow could cover them
---@return integer # how many
function Hunter:quarry()
  local trace, size, quarry, count = self.wumpus, self.tunnels.size, {}, 0
  if not trace or not self.lairs and size - trace.cleared > self.reach then
    return nil, 0
  end
  local among = self.lairs and #self.lairs or size
  for i = 1, among do
    local cave = self.lairs and self.lairs[i] or i
    if not trace.clear[cave] then
      quarry[cave], count = true, count + 1
    end
  end
  self.work = self.work + among
  return count > 0 and count <= self.reach and quarry or nil, count
end

---@private
---@param from integer
---@param quarry table<integer, boolean>
---@param count integer
---@return integer[]? # the shortest flight through all of those caves
function Hunter:sure_shot(from, quarry, count)
  local path, hops = { [0] = from }, 0

  local function fly(flown, left, length)
    hops = hops + 1
    if left == 0 or left > length - flown or hops > MOST_HOPS then
      return left == 0
    end
    for _, cave in ipairs(self.tunnels:exits(path[flown])) do
      if cave ~= path[flown - 1] then
        local wanted = quarry[cave]
        path[flown + 1], quarry[cave] = cave, nil
        local sure = fly(flown + 1, wanted and left - 1 or left, length)
        quarry[cave] = wanted
        if sure then
          return true
        end
      end
    end
    return false
  end

  local length = count
  while length <= self.reach and not fly(0, count, length) do
    length = length + 1
  end
  self.work = self.work + hops
  return length <= self.reach and table.move(path, 1, length, 1, {}) or nil
end

---A sure shot from here; else the nearest safe cave that is new; else a sure shot from elsewhere.
---@param here integer
---@param most_work number
---@return wumpus.Intent? # nil if it would have to guess, or has done that much work
function Hunter:plan(here, most_work)
  local quarry, count = self:quarry()
  local path = quarry and self:sure_shot(here, quarry, count)
  if path then
    return { path = path }
  end
  local region, step = { here }, { [here] = false } ---@type integer[], table<integer, any>
  for _, at in ipairs(region) do
    if self.work > most_work then
      return nil
    end
    for _, cave in ipairs(self.tunnels:exits(at)) do
      self.work = self.work + 1
      if step[cave] == nil then
        step[cave] = step[at] or cave
        if self.heard[cave] then
          region[#region + 1] = cave
        elseif self:is_safe(cave) then
          return { goal = cave, step = step[cave] }
        end
      end
    end
  end
  for i = 2, quarry and #region or 0 do
    path = self.work <= most_work and self:sure_shot(region[i], quarry or {}, count) or nil
    if path then
      return { goal = region[i], step = step[region[i]], path = path }
    end
  end
end

return Hunter
