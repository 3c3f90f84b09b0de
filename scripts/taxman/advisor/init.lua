-- The bots `best`, which also gives the hints, and `greedy`.
local listing = require("ui.listing")

---@class taxman.Advisor
local advisor = {}

---@param question typein.BotQuestion
---@param list typein.List
---@param memory table keeps its place, since an illegal number stays so
---@return integer?
local function largest(question, list, memory)
  local n = list:count() <= (memory.listed or 0) and memory.largest or list:before()
  memory.listed = list:count()
  while n and not (list:has(n) and question.check(n)) do
    n = list:before(n)
  end
  memory.largest = n
  return n
end

---An answer to a question that a mod has added.
---@param game typein.Game
---@param question typein.BotQuestion
---@return typein.Answer, string
local function shrug(game, question)
  local answer = question.default
  if answer == nil then
    answer = question.kind == "text" and "none" or question.legal()[1]
  end
  return answer, game.text.hint_other
end

---@param game typein.Game
---@return typein.BotFunction
function advisor.greedy(game)
  return function(question, view, _, memory)
    local n = question.id == "take" and largest(question, view.list, memory)
    if not n then
      return shrug(game, question)
    end
    return n, game.text.hint_largest
  end
end

---A mod may change the list, or lay out another. A mere guess expects only that it has shrunk.
---@param list typein.List
---@param memory table
---@return boolean
local function is_expected(list, memory)
  local picks = memory.plan.picks
  if memory.sum then
    return list:sum() == memory.sum and picks[memory.at + 1] ~= nil
  end
  return list:count() < memory.count and (picks[memory.at + 1] ~= nil or memory.largest ~= nil)
end

---@param plan taxman.Plan
---@return string # the name of the text that says how far to trust it
local function verdict(plan)
  if plan.mod or plan.heuristic then
    return plan.heuristic and "hint_heuristic" or "hint_modded"
  end
  return plan.score == plan.bound and "hint_best" or "hint_close"
end

---@param game typein.Game
---@return typein.BotFunction
function advisor.best(game)
  local planner, taxes = require("advisor.planner")(game), require("advisor.model").taxes(game)
  return function(question, view, _, memory)
    if question.id ~= "take" then
      return shrug(game, question)
    end
    if not (memory.plan and is_expected(view.list, memory)) then
      memory.plan, memory.at, memory.base, memory.largest = planner(view.list), 0, view.player, nil
    end
    memory.count, memory.sum = view.list:count(), nil
    local plan = memory.plan
    local mod = plan.mod or "rules.lua" -- with no mod, a rule can only differ by an edit there
    local n
    repeat -- only a guess has picks that the game refuses
      memory.at = memory.at + 1
      n = plan.picks[memory.at]
    until not n or question.check(n)

    if not (n and plan.score) then
      n = n or largest(question, view.list, memory)
      if not n then
        return shrug(game, question)
      end
      return n, game:format("hint_guess", { mod = mod }), {}
    end
    local reach, bound = memory.base + plan.score, memory.base + plan.bound
    local due = taxes(view.list, n)
    memory.sum = view.list:sum() - n
    for _, tax in ipairs(due) do
      memory.sum = memory.sum - (tax ~= n and view.list:has(tax) and tax or 0)
    end
    local why = game:format(verdict(plan), {
      taxes = listing(game, due, ", "),
      reach = reach,
      bound = bound,
      mod = mod,
    })
    return n, why, { reach = reach, bound = bound, doubtful = plan.heuristic == true }
  end
end

return advisor
