-- Reads the notebook. A visit takes the same time on a map of any size.
local Hunter = require("advisor.hunter")
local Lair = require("advisor.lair")
local Lurker = require("advisor.lurker")
local Tunnels = require("advisor.tunnels")
local arrays = require("advisor.arrays")
local count = require("advisor.counting")

local filled, normalised = arrays.filled, arrays.normalised

local MOST_TRACKED = 2000000 -- tunnels times startles, in one reading; older startles are forgotten

---@class wumpus.Knowledge
---@field tunnels wumpus.Tunnels
---@field assumed wumpus.Assumptions
---@field read integer notes
---@field idle integer turns since the last that brought anything new
---@field visited table<integer, true>
---@field visits integer how many caves that is
---@field sniffed table<integer, true> caves visited since the wumpus last stirred
---@field calm table<integer, integer> for a cave, one of those next to it that had no warning
---@field lurkers table<string|integer, wumpus.Lurker> in order, and by name
---@field lair wumpus.Lair
---@field first_lair number[]? once the wumpus has stirred, its chance of having started in each
---@field flights table<integer, wumpus.Flights> some that have been listed
---@field hunter wumpus.Hunter? in a fair game, until something stirs
---@field private smelt table<integer, boolean> in each of the sniffed caves
local Knowledge = {}
Knowledge.__index = Knowledge

---@param view wumpus.View
---@param game typein.Game
---@param assumed wumpus.Assumptions
---@return wumpus.Knowledge
function Knowledge.new(view, game, assumed)
  local tunnels, fair, lurkers = Tunnels.new(view, game), assumed.fair, {}
  for i, kind in ipairs(assumed.lurkers) do
    lurkers[i] = Lurker.new(kind)
    lurkers[kind.name] = lurkers[i]
  end
  return setmetatable({
    tunnels = tunnels,
    hunter = fair and Hunter.new(tunnels, fair.kinds, fair.reach),
    smelt = {},
    assumed = assumed,
    read = 0,
    idle = 0,
    visited = {},
    visits = 0,
    sniffed = {},
    calm = {},
    flights = {},
    lurkers = lurkers,
    lair = Lair.new(tunnels, assumed),
  }, Knowledge)
end

---@param view wumpus.View
---@return boolean # false if a mod has changed the caves, or begun a new notebook
function Knowledge:is_of(view)
  local tunnels = self.tunnels
  return tunnels.map == view.map
    and tunnels.size == view.caves
    and self.read <= #(view.notebook or {})
end

---@private
---@param cave integer
---@param smelt boolean
function Knowledge:sniff(cave, smelt)
  local near, all = self.tunnels:within(cave, self.assumed.scent)
  self.lair:rule_out(cave)
  if smelt and all then
    self.lair:narrow(near)
  elseif not smelt and self.assumed.smell then
    for i = 1, #near do
      self.lair:rule_out(near[i])
    end
  end
end

---@param warnings string[]
---@param name string?
---@return integer
local function times(warnings, name)
  local met = 0
  for i = 1, #warnings do
    met = met + (warnings[i] == name and 1 or 0)
  end
  return met
end

---@private
---@param note wumpus.Note
function Knowledge:visit(note)
  local cave, warnings, tunnels, assumed =
    note.cave, note.warnings or {}, self.tunnels, self.assumed
  local first, smelt = not self.visited[cave], times(warnings, assumed.smell) > 0
  for _, lurker in ipairs(self.lurkers) do
    lurker.known[cave] = lurker.known[cave] or note.pit == true and lurker.name == "pits"
    if lurker.warning and (first or lurker.name == "bats") then
      local near, all = tunnels:within(cave, lurker.range)
      local met = times(warnings, lurker.warning)
      if met == 0 then
        lurker:clear(near, cave)
      elseif all then
        lurker:suspect(near, assumed.warns_of_each and met or 1, assumed.warns_of_each)
      end
    end
  end
  if not self.sniffed[cave] then
    self.idle = 0
  end
  if not self.sniffed[cave] or smelt then
    self:sniff(cave, smelt)
  end
  self.smelt[cave] = smelt
  if first and not tunnels.map then -- new tunnels show what earlier smells meant
    for _, other in ipairs((tunnels:within(cave, assumed.scent - 1))) do
      if self.sniffed[other] then
        self:sniff(other, self.smelt[other])
      end
    end
  end
  if self.hunter then
    self.hunter:visit(cave, warnings)
  end
  for _, other in ipairs(warnings[1] and {} or tunnels:exits(cave)) do
    self.calm[other] = cave
  end
  self.visited[cave], self.sniffed[cave] = true, true
  self.visits = self.visits + (first and 1 or 0)
end

---Notes the caves where one kind is certain to have started.
---@param owners table<integer, integer> by cave, the index of a kind; 0 for the wumpus
---@param chances number[]
---@param kind integer
---@return boolean # whether any of them is news
local function claim(owners, chances, kind)
  local news = false
  for cave = 1, #chances do
    if chances[cave] == 1 and not owners[cave] then
      owners[cave], news = kind, true
    end
  end
  return news
end

---@param owners table<integer, integer>
---@param kind integer
---@param size integer
---@return number[]? # 0 for the caves of other kinds, and 1 for the rest; nil if they have none
local function room_for(owners, kind, size)
  local room
  for cave, owner in pairs(owners) do
    if owner ~= kind then
      room = room or filled(size, 1)
      room[cave] = 0
    end
  end
  return room
end

---A cave that one kind is sure to have started in held no other, which may make another sure.
---@return number[][] # for each lurker, where it started, by its own evidence and by that
function Knowledge:first_guesses()
  local guesses, owners, size, lurkers = {}, {}, self.tunnels.size, self.lurkers
  local stale, kind = self.assumed.apart and #lurkers + 1 or 0, 0
  while stale > 0 do
    local room, counted = room_for(owners, kind, size), true
    local chances
    if kind > 0 then
      chances, counted = count(lurkers[kind], size, room)
      guesses[kind] = chances
    else
      chances = normalised(self.first_lair or self.lair.weights, room)
    end
    stale = chances and counted and claim(owners, chances, kind) and #lurkers or stale - 1
    kind = (kind + 1) % (#lurkers + 1)
  end
  return guesses
end

---@private
---@param note wumpus.Note a miss, or a bump
function Knowledge:startled(note)
  local size, lair, path, room = self.tunnels.size, self.lair, note.path or {}, nil
  if note.event == "startled" then
    lair:narrow { note.cave }
  end
  for i = self.assumed.bow.hits_last and math.max(#path, 1) or 1, #path do
    lair:rule_out(path[i])
  end
  if not self.first_lair then
    self.first_lair = normalised(lair.weights) or filled(size, 0)
    room = arrays.none_of(self:first_guesses())
  end
  lair:reset(lair:spread(normalised(lair.weights, room) or filled(size, 1 / size)))
end

---@param note wumpus.Note
---@return boolean
local function is_startle(note)
  return note.event == "missed" or note.event == "startled"
end

---@param note wumpus.Note
---@param caves table has a value for each
---@return boolean # whether every cave that it names exists, as a mod's may not
local function is_sound(note, caves)
  for _, cave in ipairs(note.path or note.exits or {}) do
    if not caves[cave] then
      return false
    end
  end
  return caves[note.cave] ~= nil
end

---@private
---@param note wumpus.Note
---@param untracked boolean? whether to spare the work of following the wumpus
function Knowledge:note(note, untracked)
  local bats = self.lurkers.bats
  self.idle = self.idle + 1
  if not is_sound(note, self.lair.weights) then
    return
  end
  self.tunnels:learn(note)
  if note.event == "visit" then
    self:visit(note)
  elseif is_startle(note) then
    self.sniffed, self.calm, self.idle, self.hunter = {}, {}, 0, nil
    if not untracked then
      self:startled(note)
    end
  elseif note.event == "carried" then
    self.hunter = nil
    if bats and self.assumed.drops_anywhere then
      bats.known[note.cave] = true
    elseif bats then
      bats:fly(note.cave, note.path or {})
    end
  end
end

---@private
function Knowledge:lose_track()
  self.lair = Lair.new(self.tunnels, self.assumed)
  self.first_lair, self.sniffed = filled(self.tunnels.size, 0), {}
end

---Takes in the notes that it has not read yet.
---@param view wumpus.View
function Knowledge:study(view)
  local notes = view.notebook or {}
  local untracked = -(MOST_TRACKED // (self.tunnels.size * self.assumed.degree))
  for i = self.read + 1, #notes do
    untracked = untracked + (is_startle(notes[i]) and 1 or 0)
  end
  for i = self.read + 1, #notes do
    self:note(notes[i], untracked > 0)
    if is_startle(notes[i]) then
      untracked = untracked - 1
      if untracked == 0 then
        self:lose_track()
      end
    end
  end
  self.idle = self.idle + (self.read == #notes and 1 or 0) -- a turn that was not worth a note
  self.read = #notes
  if not self.sniffed[view.cave] then -- a mod has not written it down
    self:note { event = "visit", cave = view.cave, exits = view.exits, warnings = view.warnings }
  end
  if self.lair.count == 0 then -- it is nowhere, so a mod has moved it: start the hunt afresh
    self:lose_track()
    self.lair:rule_out(view.cave)
    self.sniffed[view.cave] = true
  end
end

return Knowledge
