-- The `best` bot, which also gives the hints. It reads the view and the public settings, never
-- where a set-up was fixed. `memory` only saves work: with none, the answers are the same.
local Knowledge = require("advisor.knowledge")
local flights = require("advisor.flights")
local reasons = require("advisor.reasons")
local stranger = require("advisor.stranger")
local tactics = require("advisor.tactics")

-- The rules that the advice takes as written.
local ASSUMED = [[aim carry commands describe enter finish hazards hits land move setup shoot
  startle targets turn warnings]]

local PATIENCE = 200 -- questions with nothing new in the notebook, before it answers at random

---@param game typein.Game
---@return wumpus.Assumptions
local function assume(game)
  local settings, modded = game.settings, game.modded
  local fixed = { pits = settings.pits_at, bats = settings.bats_at }
  local fixings = (fixed.pits and 1 or 0)
    + (fixed.bats and 1 or 0)
    + (settings.wumpus_at and 1 or 0)
  local assumed = {
    lurkers = {},
    scent = settings.scent,
    apart = fixings < 2 and not modded.setup, -- hazards that are fixed may share a cave
    degree = settings.map == "random" and settings.tunnels or 3,
  }
  local listed, hazards = pcall(game.rules.hazards, game) -- a mod's may need a game under way
  for _, hazard in ipairs(listed and hazards or require("rules").hazards(game)) do
    if hazard.name == "wumpus" then
      assumed.smell, assumed.scent = hazard.warning, hazard.range or 1
    else
      table.insert(assumed.lurkers, {
        name = hazard.name,
        warning = hazard.warning,
        range = hazard.range or 1,
        count = fixed[hazard.name] and #fixed[hazard.name] or hazard.count or 1,
      })
    end
  end
  return assumed
end

---@param game typein.Game
---@return string # what to add to each reason, if a mod has changed what the advice assumes
local function caveat(game)
  local rules, mods, named = {}, {}, {}
  for rule in ASSUMED:gmatch("%a+") do
    local mod = game.modded[rule]
    if mod then
      rules[#rules + 1], mods[#mods + 1] = rule, not named[mod] and mod or nil
      named[mod] = true
    end
  end
  return rules[1] and " " .. game:format("hint_modded", { mods = mods, rules = rules }) or ""
end

---@param question typein.BotQuestion
---@param answer any
---@return boolean
local function allows(question, answer)
  local choices, offered = question.choices or {}, false
  if type(choices) ~= "table" then
    offered = math.type(answer) == "integer" and choices:has(answer)
  else
    for _, choice in ipairs(choices) do
      offered = offered or choice == answer
    end
  end
  if math.type(answer) == "integer" and (question.min or question.max) then
    offered = offered or answer >= (question.min or answer) and answer <= (question.max or answer)
  end
  return offered and not question.count and question.check(answer)
end

---@class wumpus.Advisor
---@field game typein.Game
---@field assumed wumpus.Assumptions
---@field bow wumpus.Bow

---Brings `memory.position` up to date, and drops what was planned if anything has happened.
---@param advisor wumpus.Advisor
---@param view wumpus.View
---@param memory table
---@return wumpus.Position
local function look(advisor, view, memory)
  local notes, old = view.notebook or {}, memory.position
  local knowledge = old and old.knowledge
  local same_caves = old
    and knowledge.tunnels.map == view.map
    and knowledge.tunnels.size == view.caves
  if not same_caves or knowledge.read > #notes then
    knowledge = Knowledge.new(view, advisor.game, advisor.assumed)
  elseif knowledge.read == #notes and old.here == view.cave and old.arrows == view.arrows then
    return old
  end
  knowledge:study(notes)
  if not knowledge.sniffed[view.cave] then -- a mod keeps no notes
    knowledge:note { event = "visit", cave = view.cave, exits = view.exits, warnings = view.warnings }
  end
  if knowledge.idle == 0 then
    memory.asked = 0
  end
  memory.tactic, memory.position =
    nil, {
      knowledge = knowledge,
      odds = knowledge:odds(view),
      bow = advisor.bow,
      here = view.cave,
      arrows = view.arrows,
      drop_chance = advisor.game.settings.drop_chance,
    }
  return memory.position
end

---@param position wumpus.Position
---@param flown integer[]
---@return number[] # the wumpus's chances, now that the arrow has passed those caves
local function unhit(position, flown)
  local chances, sum = table.move(position.odds.wumpus, 1, #position.odds.wumpus, 1, {}), 0
  for _, cave in ipairs(position.bow.last_only and {} or flown) do
    chances[cave] = 0
  end
  for cave = 1, #chances do
    sum = sum + chances[cave]
  end
  for cave = 1, sum > 0 and #chances or 0 do
    chances[cave] = chances[cave] / sum
  end
  return chances
end

---@param question typein.BotQuestion
---@param position wumpus.Position
---@param planned integer[]?
---@param flown integer[]
---@param chances number[]
---@return integer[]? # the rest of the flight; nil to stop
local function fly_on(question, position, planned, flown, chances)
  local on_course = planned and #planned > #flown
  for i, cave in ipairs(flown) do
    on_course = on_course and planned and planned[i] == cave
  end
  if planned and on_course then
    return table.move(planned, #flown + 1, #planned, 1, {})
  end
  local tunnels, shot =
    position.knowledge.tunnels, table.move(flown, 1, #flown, 2, { position.here })
  if position.bow.last_only and chances[shot[#shot]] > 0 then
    return nil
  elseif tunnels:complete(shot[#shot]) then
    return (flights.best(tunnels, position.bow, shot, chances))
  end
  local best -- the question shows tunnels that the notebook lacks
  for _, cave in ipairs(type(question.choices) == "table" and question.choices or {}) do
    local open = chances[cave] and not (position.bow.wary and cave == position.here)
    best = open and (not best or chances[cave] > chances[best]) and cave or best
  end
  return best
      and (chances[best] > 0 or not tunnels:complete(best))
      and #flown < #chances
      and { best }
    or nil
end

---@param advisor wumpus.Advisor
---@param question typein.BotQuestion
---@param view wumpus.View
---@param memory table
---@return any answer nil for a question that it does not know
---@return string? why
---@return table? data
local function advise(advisor, question, view, memory)
  local game, id, position = advisor.game, question.id, look(advisor, view, memory)
  memory.tactic = memory.tactic or tactics.choose(position)
  local tactic, data = memory.tactic, { odds = position.odds, draw = true }
  if
    id == "to" and not (tactic and tactic.step)
    or id == "action" and not allows(question, "shoot")
  then
    tactic = tactics.move(position)
  elseif id == "action" and not allows(question, "move") and not (tactic and tactic.path) then
    tactic = tactics.shot(position)
  end
  if not tactic then
    return nil
  elseif id ~= "arrow" and tactic.step then
    data.cave = tactic.step
    return id == "to" and tactic.step or "move", reasons.move(game, position, tactic), data
  end
  local flown, why = id == "arrow" and view.flight or {}, nil
  if #flown == 0 and tactic.step and allows(question, "stop") then
    return "stop", game:format("hint_hold", { cave = tactic.step }), data
  end
  local chances = unhit(position, flown)
  local path = fly_on(question, position, tactic.path, flown, chances)
  if not path then
    return "stop", game.text.hint_stop, data
  end
  why, data.hit = reasons.shot(game, position, path, chances)
  data.path = table.move(path, 1, #path, #flown + 1, table.move(flown, 1, #flown, 1, {}))
  return id == "arrow" and path[1] or "shoot", why, data
end

local KNOWN = { action = true, to = true, arrow = true }

---@param game typein.Game with no state
---@return typein.BotFunction
return function(game)
  local modded, warning = game.modded, caveat(game)
  local advisor = {
    game = game,
    assumed = assume(game),
    bow = {
      range = game.settings.range,
      wary = (modded.shoot or modded.aim or modded.targets or modded.hits or modded.land) ~= nil,
      last_only = modded.hits ~= nil,
    },
  }
  return function(question, view, rng, memory)
    memory.asked = (memory.asked or 0) + (question.id == "arrow" and 0 or 1)
    local answer, why, data
    if KNOWN[question.id] and view.cave and view.caves then
      answer, why, data = advise(advisor, question, view, memory)
    end
    local lost = memory.asked
      > PATIENCE + 8 * (memory.position and memory.position.knowledge.visits or 0)
    if answer == nil or lost or not allows(question, answer) then
      return stranger(question, rng, lost), game.text.hint_unknown .. warning
    end
    return answer, why .. warning, data
  end
end
