-- The `best` bot, which also gives the hints. It answers each question from the view alone:
-- `memory` saves it work, and stops it going round in circles under a mod.
local Knowledge = require("advisor.knowledge")
local Position = require("advisor.position")
local arrays = require("advisor.arrays")
local assumptions = require("advisor.assumptions")
local flights = require("advisor.flights")
local naming = require("naming")
local reasons = require("advisor.reasons")
local stranger = require("advisor.stranger")
local tactics = require("advisor.tactics")

local KNOWN = { action = true, to = true, arrow = true }
local PATIENCE = 200 -- questions that bring nothing new, before it answers at random

---@class wumpus.Memory
---@field position wumpus.Position?
---@field tactic wumpus.Tactic? for that position
---@field patience integer?

---@param question typein.BotQuestion
---@param answer any
---@return boolean
local function allows(question, answer)
  local choices, offered = question.choices or {}, false
  local number = math.type(answer) == "integer"
  if type(choices) ~= "table" then
    offered = number and choices:has(answer)
  else
    for _, choice in ipairs(choices) do
      offered = offered or choice == answer
    end
  end
  if number and (question.min or question.max) then
    offered = offered or answer >= (question.min or answer) and answer <= (question.max or answer)
  end
  return offered and not question.count and question.check(answer)
end

---Brings the memory up to date with the view.
---@param game typein.Game
---@param assumed wumpus.Assumptions
---@param view wumpus.View
---@param memory wumpus.Memory
---@return wumpus.Position
local function look(game, assumed, view, memory)
  local notes, old = view.notebook or {}, memory.position
  local knowledge = old and old.knowledge
  if not (old and knowledge and knowledge:is_of(view)) then
    knowledge = Knowledge.new(view, game, assumed)
  elseif knowledge.read == #notes and old.here == view.cave and old.arrows == view.arrows then
    return old
  end
  knowledge:study(view)
  if knowledge.idle == 0 then
    memory.patience = PATIENCE + 8 * knowledge.visits
  end
  memory.position = Position.new(knowledge, view.cave, view.arrows)
  memory.tactic = tactics.choose(memory.position)
  return memory.position
end

---@param planned integer[]
---@param flown integer[]
---@return integer[]? # the rest of the plan, if the arrow has kept to it
local function rest_of(planned, flown)
  for i, cave in ipairs(flown) do
    if planned[i] ~= cave then
      return nil
    end
  end
  return planned[#flown + 1] and table.move(planned, #flown + 1, #planned, 1, {})
end

---@param question typein.BotQuestion
---@param position wumpus.Position
---@param flown integer[]
---@param chances number[] of the wumpus
---@return integer[]? # the best way on for an arrow that has no plan left; nil to stop
local function improvise(question, position, flown, chances)
  local tunnels, bow = position.knowledge.tunnels, position.knowledge.assumed.bow
  local shot = table.move(flown, 1, #flown, 2, { position.here })
  local at = shot[#shot]
  if not chances[at] or bow.hits_last and chances[at] > 0 or #flown >= #chances then
    return nil
  elseif tunnels:complete(at) then
    return (flights.best(position.knowledge, shot, chances))
  end
  local best -- the question shows tunnels that the notebook lacks
  for _, cave in ipairs(not bow.own_arrow and question.legal() or {}) do
    if chances[cave] and (chances[cave] > 0 or not tunnels:complete(cave)) then
      best = best and chances[best] >= chances[cave] and best or cave
    end
  end
  return best and { best }
end

---@param game typein.Game
---@param question typein.BotQuestion
---@param position wumpus.Position
---@param planned integer[]
---@param flown integer[]
---@return typein.Answer answer
---@return string why
---@return table data
local function advise_shot(game, question, position, planned, flown)
  local chances = arrays.copy(position:wumpus())
  for _, cave in ipairs(position.knowledge.assumed.bow.hits_last and {} or flown) do
    chances[cave] = chances[cave] and 0
  end
  local odds = { wumpus = flown[1] and arrays.normalised(chances) or chances }
  local path = rest_of(planned, flown) or improvise(question, position, flown, odds.wumpus)
  local stop, shoot = game.words.stop or "stop", game.words.shoot or "shoot"
  if not path then
    return "stop", game.text.hint_stop, { odds = odds, line = stop, draw = true }
  end
  local why, hit, blind = reasons.shot(game, position, path, #flown, odds.wumpus)
  local whole = table.move(path, 1, #path, #flown + 1, arrays.copy(flown))
  local answer = question.id == "arrow" and path[1] or "shoot"
  -- The arrow stops at the end of a line of several words, and flies on after a line of one.
  local line = blind and (answer == "shoot" and shoot or naming.line(game, { answer }))
    or answer == "shoot" and shoot .. " " .. naming.line(game, path)
    or naming.line(game, path)
      .. (#path == 1 and #whole < game.settings.range and " " .. stop or "")
  return answer, why, { odds = odds, path = whole, hit = hit, line = line, draw = true }
end

---@param game typein.Game
---@param question typein.BotQuestion
---@param position wumpus.Position
---@param tactic wumpus.Tactic?
---@param flown integer[]
---@return typein.Answer? answer
---@return string? why
---@return table? data
local function advise(game, question, position, tactic, flown)
  local id, moving = question.id, tactic and tactic.step
  if not moving and (id == "to" or id == "action" and not allows(question, "shoot")) then
    tactic = tactics.move(position)
  elseif moving and id ~= "to" and not allows(question, id == "action" and "move" or "stop") then
    tactic = tactics.shot(position)
  end
  if not tactic then
    return nil
  elseif not tactic.step or flown[1] then
    return advise_shot(game, question, position, not tactic.step and tactic.path or {}, flown)
  end
  local move = id == "to" and "" or (game.words.move or "move") .. " "
  local line = id == "arrow" and (game.words.stop or "stop")
    or move .. naming.line(game, { tactic.step })
  local data = { odds = {}, cave = tactic.step, line = line, draw = true }
  if id == "arrow" then
    return "stop", game:format("hint_hold", data), data
  end
  return id == "to" and tactic.step or "move", reasons.move(game, position, tactic), data
end

---@param game typein.Game with no state
---@return typein.BotFunction
return function(game)
  local assumed, caveat = assumptions.new(game), assumptions.caveat(game)
  return function(question, view, rng, memory)
    local fresh = not memory.patience -- as for every hint, and only a hint's data is read
    local answer, why, data
    if KNOWN[question.id] and view.cave and view.caves and view.arrows then
      local position = look(game, assumed, view, memory)
      local flown = question.id == "arrow" and view.flight or {}
      answer, why, data = advise(game, question, position, memory.tactic, flown)
    end
    memory.patience = (memory.patience or PATIENCE) - (view.flight and view.flight[1] and 0 or 1)
    if answer == nil or memory.patience < 0 or not allows(question, answer) then
      return stranger(question, rng, memory.patience < 0), game.text.hint_unknown .. caveat
    end
    if fresh and data then
      data.doubtful = caveat ~= ""
      for name, chances in pairs((memory.position:odds())) do
        data.odds[name] = data.odds[name] or chances
      end
    end
    return answer, why .. caveat, data
  end
end
