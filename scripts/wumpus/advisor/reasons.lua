-- Puts a tactic into one sentence, which says what is certain and what is a gamble.
local flights = require("advisor.flights")
local naming = require("naming")

local reasons = {}

local SURE = 1 - 1e-9

---@param chance number
---@return string # never 0 or 100 unless it is certain
function reasons.percent(chance)
  if chance > 0 and chance < 0.005 then
    return "<1%"
  elseif chance < SURE and chance >= 0.995 then
    return ">99%"
  end
  return math.floor(chance * 100 + 0.5) .. "%"
end

---@param game typein.Game
---@param position wumpus.Position
---@param cave integer
---@return string[]
function reasons.risks(game, position, cave)
  local list = {}
  for name, chances in pairs((position:odds())) do
    if chances[cave] > 0 then
      list[#list + 1] = naming.key(game, name) .. " " .. reasons.percent(chances[cave])
    end
  end
  return list
end

---@param game typein.Game
---@param position wumpus.Position
---@param cave integer
---@return string # why to go there, though it is not safe
local function unsafe(game, position, cave)
  local risks = reasons.risks(game, position, cave)
  for name, chances in pairs((position:odds())) do
    if #risks == 1 and chances[cave] > SURE then
      return game:format("hint_certain", { cave = cave, hazard = naming.key(game, name) })
    end
  end
  return game:format(risks[1] and "hint_gamble" or "hint_dead_end", { cave = cave, risks = risks })
end

---@param game typein.Game
---@param position wumpus.Position
---@param tactic wumpus.Tactic
---@return string
function reasons.move(game, position, tactic)
  local knowledge, cave = position.knowledge, tactic.step --[[@as integer]]
  local values = { cave = cave, goal = tactic.goal }
  if not position:is_safe(cave) then
    return unsafe(game, position, cave)
  elseif tactic.kind == "stand" then
    return game:format(cave == tactic.goal and "hint_stand" or "hint_to_stand", values)
  elseif cave ~= tactic.goal then
    return game:format(tactic.kind == "gamble" and "hint_to_gamble" or "hint_to_safe", values)
  elseif tactic.kind == "sniff" then
    return game:format("hint_sniff", values)
  end
  local pits, calm = knowledge.lurkers.pits, knowledge.calm[cave]
  values.witness = calm or pits and pits.witness[cave]
  return game:format(
    calm and "hint_calm" or values.witness and "hint_no_draft" or "hint_safe",
    values
  )
end

---@param game typein.Game
---@param position wumpus.Position
---@param path integer[] the rest of the flight
---@param flown integer caves so far
---@param chances number[] of the wumpus, given that the arrow has missed so far
---@return string why
---@return number hit
---@return boolean blind whether the arrow is to fly on, through tunnels not yet seen
function reasons.shot(game, position, path, flown, chances)
  local tunnels, bow = position.knowledge.tunnels, position.knowledge.assumed.bow
  local hit, caves = flights.hit(bow, path, flown, chances)
  local blind = not (bow.own_arrow or tunnels:complete(path[#path])) and flown + #path < bow.range
  local text = hit > SURE and "hint_sure_shot"
    or blind and "hint_blind_shot"
    or hit > 0 and "hint_shot"
    or "hint_flush"
  local values =
    { path = naming.line(game, path), caves = naming.of(game, caves), hit = reasons.percent(hit) }
  return game:format(text, values), hit, text == "hint_blind_shot"
end

return reasons
