-- After a game: the first needless risk and what was there in its place, or else how luck went.
-- It reads the notebook as the advisor would have, so it knows no more than the player did.
local Knowledge = require("advisor.knowledge")
local Position = require("advisor.position")
local assumptions = require("advisor.assumptions")
local deeds = require("advisor.deeds")
local reasons = require("advisor.reasons")
local tactics = require("advisor.tactics")

local SURE = 1 - 1e-9
local MARGIN = 0.1 -- by which one gamble must be deadlier than another to be a mistake
local MOST_WORK = 600000 -- well within the limit of CPU time, and the same on every machine
local WORK_OF_A_CAVE, WORK_OF_A_CHOICE = 4, 10000

---@param game typein.Game
---@param position wumpus.Position
---@param death number the chance of losing at once by what the player did
---@return string? # what was clearly better
local function better(game, position, death)
  local tactic = tactics.safest(position)
  if not tactic or tactic.loss and death < tactic.loss + MARGIN then
    return nil
  end
  local values = { from = tactic.goal or position.here, path = tactic.path, cave = tactic.goal }
  if tactic.path then
    return game:format(tactic.loss and "review_better_shot" or "review_sure", values)
  end
  values.risks = reasons.risks(game, position, tactic.goal)
  return game:format(tactic.loss and "review_better_move" or "review_safe", values)
end

---@param game typein.Game
---@param position wumpus.Position
---@param deed wumpus.Deed
---@return string? mistake
---@return string? excuse if it was a gamble, but a reasonable one
local function judge(game, position, deed)
  local values, kind = { cave = deed.cave, path = deed.path }, "move"
  local death
  if deed.path then
    local hit
    hit, death = deeds.weigh_shot(position, deed)
    values.hit, kind = reasons.percent(hit), "shot"
    if hit > SURE then
      return nil
    elseif death == 0 and tactics.is_cheap(position, hit) then
      return nil, game:format("review_unlucky_shot", values)
    end
  elseif position:is_safe(deed.cave) then
    return nil
  else
    local lurking, eaten = position:peril(deed.cave)
    values.risks, death = reasons.risks(game, position, deed.cave), lurking + eaten
    values.risks[1] = values.risks[1] or game.text.review_dead_end
  end
  local instead = better(game, position, death)
  if instead then
    return game:format("review_" .. kind, values) .. " " .. instead
  end
  return nil, game:format("review_unlucky_" .. kind, values)
end

---@param game typein.Game
---@return string?
return function(game)
  local state, mods = game.state, assumptions.strangers(game)
  if mods[1] then
    return game:format("review_modded", { mods = mods })
  elseif not state.ending then -- a mod's `play` has had no game, or has left one unfinished
    return nil
  end
  local size, read = state.map:size(), {}
  local view = { caves = size, map = game.settings.chart and state.map or nil, notebook = read }
  local knowledge = Knowledge.new(view, game, assumptions.new(game))
  local arrows, work, gamble = game.settings.arrows, 0, nil
  for i, note in ipairs(state.notebook) do
    read[i], view.cave = note, note.cave
    arrows, work = arrows - (note.event == "missed" and 1 or 0), work + 10
    local deed = note.event == "visit" and deeds.after(game, i, arrows)
    local position = deed and Position.new(knowledge, deed.path and deed.cave or note.cave, arrows)
    if deed then
      knowledge:study(view)
    end
    if deed and position and (deed.path or not position:is_plainly_safe(deed.cave)) then
      if not select(2, position:odds()) then
        return game:format("review_too_much", note)
      end
      local mistake, excuse = judge(game, position, deed)
      if mistake then
        return mistake
      end
      local pass = WORK_OF_A_CAVE * size
      gamble, work = excuse or gamble, work + 100 + pass + (excuse and WORK_OF_A_CHOICE + pass or 0)
    end
    if work > MOST_WORK then
      return game:format("review_too_much", note)
    end
  end
  if state.ending.outcome == "win" then
    return game.text[gamble and "review_sound" or "review_flawless"]
  end
  return state.ending.reason ~= "trapped" and gamble or game.text.review_trapped
end
