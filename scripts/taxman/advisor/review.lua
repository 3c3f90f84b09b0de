-- After a game: the score against the best possible, and the first move that gave points away.
local model = require("advisor.model")
local new_planner = require("advisor.planner")

local review = {}

-- The solver's budget: enough to prove any list of 1 to 1,000, and a glance at a long one.
local LONG, STEPS, STEPS_IF_LONG = 1200, 1500000000, 50000000

---Plans from the position after so many of the player's moves.
---@param game typein.Game
---@param moves integer
---@return integer? reach the final score of that plan
---@return integer bound
---@return integer? first its first move
local function outlook(game, moves)
  local state, taxes = game.state, model.taxes(game)
  local list, score = state.first_list:copy(), 0
  for i = 1, moves do
    local n = state.picks[i]
    model.take(list, n, taxes(list, n))
    score = score + n
  end
  local steps = state.first_list:count() > LONG and STEPS_IF_LONG or STEPS
  local plan = new_planner(game)(list, steps)
  return plan.score and score + plan.score, score + (plan.bound or 0), plan.picks[1]
end

---What can be reached never rises, so the first fall is found by doubling and then halving.
---@param game typein.Game
---@param reach integer at the start
---@param bound integer at the start
---@param better integer? the first move of that plan
---@return string? # nil if the solver can't tell
local function first_slip(game, reach, bound, better)
  local picks = game.state.picks
  local sound, slipped = 0, #picks -- after so many moves, nothing was lost; something was
  while slipped - sound > 1 do
    local moves = math.min(2 * sound + 1, (sound + slipped) // 2)
    local reach_then, bound_then, next_pick = outlook(game, moves)
    if reach_then == bound then
      sound, better, reach = moves, next_pick, bound
    elseif reach_then and bound_then < reach then
      slipped = moves
    else
      return nil
    end
  end
  return game:format("review_slip", { move = slipped, n = picks[slipped], better = better })
end

---A mod that sets up the game its own way may not have started from `first_list`.
---@param game typein.Game
---@return boolean
local function is_known(game)
  return #game.state.picks > 0 and not game.modded.setup
end

---@param game typein.Game
---@param score number
---@return integer? # the best score that was possible, if that can be proved
function review.best(game, score)
  if is_known(game) and score == game.state.player and game.state.first_list:count() <= LONG then
    local reach, bound = outlook(game, 0)
    return reach == bound and bound or nil
  end
end

---@param game typein.Game
---@return string?
function review.tell(game)
  local state = game.state
  if not is_known(game) then
    return nil
  end
  local score = state.player
  local reach, bound, better = outlook(game, 0)
  if not reach then
    return nil
  elseif score == bound then
    return game:format("review_perfect", { best = bound })
  end
  local values = { score = score, best = bound, reach = math.max(reach, score), bound = bound }
  local summary = game:format(reach == bound and "review_best" or "review_range", values)
  -- One move seldom costs more than the largest number, so a wider doubt would hide it.
  local telling = score < reach and bound - reach < state.first_list:before()
  local slip = telling and first_slip(game, reach, bound, better)
  return slip and summary .. " " .. slip or summary
end

return review
