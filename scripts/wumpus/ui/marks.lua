-- What a picture says about each cave, whichever way the tunnels are drawn, and the key to it.
local naming = require("naming")
local style = require("typein.style")

local MOST_SIGNS = 4 -- the columns that a plan leaves beside a cave
local LEAST_ODDS = 0.2 -- that are worth a figure, in a cave that is not next to the player
local MOST_TRAIL = 8 -- caves of a flight that the key lists
local LETTERS = "abcdefghijklmnopqrstuvwxyz"

local PAINT = {
  smell = style.danger,
  draft = style.warning,
  wings = style.accent,
  wumpus = style.danger,
  pits = style.warning,
  bats = style.accent,
}

---@class wumpus.Marks
---@field here integer?
---@field named boolean whether the caves have names
---@field first integer? the first cave in the notebook
---@field trail integer[] the caves of an arrow's flight, from the bow on
---@field dot string what the trail is drawn with
---@field private game typein.Game
---@field private longest integer the columns that a name may take
---@field private visited table<integer, true>
---@field private exits table<integer, true>
---@field private struck table<integer, true>
---@field private warnings table<integer, string[]>
---@field private hazards table<integer, string[]>
---@field private odds table<string, number[]>?
---@field private letters table<string, string>
---@field private taken table<string, true>
---@field private entries table<string, string> of the key, under names that put them in order
local Marks = {}
Marks.__index = Marks

---@private
---@param rank integer where it comes in the key
---@param sign string
---@param meaning string
function Marks:explain(rank, sign, meaning)
  self.entries[rank .. meaning] = sign .. " " .. meaning
end

---@return string[] # an entry for each kind of mark that has been asked for
function Marks:key()
  local key = {}
  for _, entry in pairs(self.entries) do
    key[#key + 1] = entry
  end
  return key
end

---Gives a mod's warning or hazard the first letter of its name that is still free.
---@private
---@param name string
---@param case fun(text: string): string
function Marks:name(name, case)
  for letter in case(self.letters[name] and "" or name .. LETTERS):gmatch("%a") do
    if not self.taken[letter] then
      self.letters[name], self.taken[letter] = letter, true
      return
    end
  end
end

---@param name string of a warning or a hazard
---@return string # which no other has
function Marks:letter(name)
  return self.letters[name] or "?"
end

---@private
---@param name string of a warning or a hazard
---@param more string?
---@return string
function Marks:sign(name, more)
  local paint, letter = PAINT[name] or style.strong, self:letter(name)
  self:explain(3, paint(letter), naming.key(self.game, name))
  return paint(letter .. (more or ""))
end

---@private
---@param notes wumpus.Note[]
function Marks:read(notes)
  for _, note in ipairs(notes) do
    if note.event == "visit" and note.cave then
      self.first = self.first or note.cave
      self.visited[note.cave], self.warnings[note.cave] = true, note.warnings
      for _, name in ipairs(note.warnings or {}) do
        self:name(name, string.lower)
      end
    elseif note.event == "carried" and note.cave then
      local path = not self.game.modded.carry and note.path or {} -- a mod's bat may go home
      self.hazards[note.cave], self.visited[note.cave] = nil, true
      self.hazards[path[#path] or note.cave] = { "bats" }
    end
  end
end

---@private
---@param hazards table<string, integer[]>
function Marks:reveal(hazards)
  self.warnings, self.hazards = {}, {}
  for name, caves in pairs(hazards) do
    self:name(name, string.upper)
    for _, cave in ipairs(caves) do
      self.hazards[cave] = self.hazards[cave] or {}
      table.insert(self.hazards[cave], name)
    end
  end
end

---@private
---@param trail integer[]
---@param text string
function Marks:follow(trail, text)
  self.trail = trail
  for i = 2, #trail do
    self.struck[trail[i]] = true
  end
  local path = table.move(trail, 2, math.min(#trail, MOST_TRAIL + 1), 1, {})
  if #trail > MOST_TRAIL + 1 then
    path[MOST_TRAIL - 1], path[MOST_TRAIL] = "…", trail[#trail]
  end
  self:explain(5, self.dot, self.game:format(text, { path = path }))
end

---@param view wumpus.View|{}
---@param game typein.Game
---@param width integer
---@return wumpus.Marks
function Marks.new(view, game, width)
  local self = setmetatable({
    game = game,
    named = game.labels.cave ~= nil,
    longest = math.max((width - 12) // 2, 4),
    here = view.cave,
    trail = {},
    dot = style.good("•"),
    entries = {},
    visited = {},
    exits = {},
    struck = {},
    warnings = {},
    hazards = {},
    letters = { smell = "s", draft = "d", wings = "w", wumpus = "W", pits = "P", bats = "B" },
    taken = { s = true, d = true, w = true, W = true, P = true, B = true },
  }, Marks)
  self:read(view.notebook or {})
  if view.cave then
    self:explain(1, style.strong("[ ]"), game.text.key_you)
    self:explain(2, "( )", game.text.key_visited)
  end
  local hint = view.hint or {}
  local flight = hint.path or view.flight
  if view.revealed then
    self:reveal(view.revealed.hazards)
    if view.revealed.flight then
      self:follow(view.revealed.flight, "key_last_arrow")
    end
  elseif flight and flight[1] then
    self:follow(table.move(flight, 1, #flight, 2, { view.cave }), "key_arrow")
  end
  self.odds = hint.odds
  for _, cave in ipairs(view.exits or {}) do
    self.exits[cave] = true
  end
  for name in pairs(self.odds or {}) do
    self:name(name, string.upper)
  end
  return self
end

---@param caves integer[]
---@return (string|integer)[] # their names, cut short if need be, or else their numbers
function Marks:caves(caves)
  local names = naming.of(self.game, caves)
  for i, name in ipairs(self.game.labels.cave and names or {}) do
    local characters = utf8.len(name) or 0
    while characters > 1 and style.width(names[i]) > self.longest do
      characters = characters - 1
      names[i] = name:sub(1, utf8.offset(name, characters + 1) - 1) .. "…"
    end
  end
  return names
end

---@param cave integer
---@param margin string what stands in for the brackets that an unvisited cave lacks
---@return string
function Marks:label(cave, margin)
  local name = self:caves({ cave })[1]
  if cave == self.here then
    return style.strong("[" .. name .. "]")
  end
  return self.visited[cave] and "(" .. name .. ")" or margin .. name .. margin
end

---@param cave integer
---@return string? name its likeliest hazard, if the odds are worth a mark
---@return number chance
function Marks:likeliest(cave)
  local most, likeliest = 0, nil
  for name, chances in pairs(self.odds or {}) do
    if (chances[cave] or 0) > most then
      most, likeliest = chances[cave], name
    end
  end
  if likeliest and most < LEAST_ODDS and not self.exits[cave] then
    self.entries["6"] = self.game.text.key_unsure
    return nil, most
  end
  return likeliest, most
end

---@param cave integer
---@return string # at most four columns
function Marks:signs(cave)
  local likeliest, chance = self:likeliest(cave)
  if likeliest and chance < 1 - 1e-9 then
    return self:sign(likeliest, math.min(math.max(math.floor(chance * 100 + 0.5), 1), 99) .. "%")
  end
  local hazards = likeliest and { likeliest } or self.hazards[cave]
  if not (hazards or self.warnings[cave]) then
    return ""
  end
  local signs, shown = {}, {}
  for _, names in ipairs { hazards or {}, self.warnings[cave] or {} } do
    for _, name in ipairs(names) do
      signs[#signs + 1] = not shown[name] and self:sign(name) or nil
      shown[name] = true
    end
  end
  if #signs > MOST_SIGNS then
    self:explain(4, "+", self.game.text.key_more)
    return table.concat(signs, "", 1, MOST_SIGNS - 1) .. "+"
  end
  return table.concat(signs)
end

---@param cave integer
---@return boolean visited
---@return string[] hazards known to be in it
---@return string[] warnings last noticed in it
function Marks:known(cave)
  return self.visited[cave] or false, self.hazards[cave] or {}, self.warnings[cave] or {}
end

---@param cave integer
---@return string # its label, signs and trail, for a chart that has room for them
function Marks:whole(cave)
  local signs = self:signs(cave)
  local gap = self.game.labels.cave and signs ~= "" and " " or ""
  return self:label(cave, "") .. gap .. signs .. (self.struck[cave] and self.dot or "")
end

return Marks
