-- Plans the rest of a game. Whatever suggests a plan, it is played through by the rules before its
-- score is believed.
local lists = require("typein.list")
local model = require("advisor.model")
local solver = require("typein.solver")

---Rules that the planner can't try out, since they change the game. It assumes them unchanged.
local ASSUMED = { "can_move", "collect", "score", "take", "turn", "winner" }
local SAMPLE = 12 -- the size of list on which the game's own rule is tried

---@class taxman.Plan
---@field picks integer[] in playing order
---@field score integer? their sum; nil for a guess
---@field bound integer? no plan scores more; nil for a guess
---@field heuristic boolean? the bound is only the sum of all that can be taken now
---@field mod string? a mod that changes a rule which the advice rests on

---Plays those of the picks that are legal, and then the largest numbers until none is.
---@param taxes taxman.Taxes
---@param start typein.List
---@param wanted integer[]
---@return taxman.Plan
local function rehearse(taxes, start, wanted)
  local list, picks, score = start:copy(), {}, 0
  local function try(n)
    local due = list:has(n) and taxes(list, n)
    if due and due[1] then
      model.take(list, n, due)
      picks[#picks + 1], score = n, score + n
    end
  end
  for _, n in ipairs(wanted) do
    try(n)
  end
  local n = list:before()
  while n do
    try(n)
    n = list:before(n)
  end
  return { picks = picks, score = score }
end

---@param taxes taxman.Taxes
---@param list typein.List
---@param steps integer?
---@return integer[]? picks
---@return integer score
---@return integer bound
local function solve(taxes, list, steps)
  return solver.solve(list, function(n)
    return taxes(list, n)
  end, steps)
end

---The better of a beam search and the solver's plan, if need be its plan for the ordinary game.
---For a list too long to search, the first of those is just the largest numbers.
---@param taxes taxman.Taxes
---@param list typein.List
---@param steps integer?
---@param solved integer[]?
---@return taxman.Plan
local function improvise(taxes, list, steps, solved)
  local borrowed = solved or solve(model.ordinary, list, steps) or {}
  local searched, complete = require("advisor.beam")(taxes, list)
  local plan = rehearse(taxes, list, searched)
  if complete then
    plan.bound = plan.score
    return plan
  end
  local other = rehearse(taxes, list, borrowed)
  plan = other.score > plan.score and other or plan
  plan.bound, plan.heuristic = 0, true
  for n in list:each() do
    plan.bound = plan.bound + (taxes(list, n)[1] and n or 0)
  end
  return plan
end

---@param taxes taxman.Taxes
---@param list typein.List
---@param steps integer?
---@param trusted boolean the rule is known to be one that the solver can model
---@return taxman.Plan
local function plan_by_rule(taxes, list, steps, trusted)
  local picks, score, bound = solve(taxes, list, steps)
  if picks and (trusted or model.is_steady(taxes, list)) then
    local plan = rehearse(taxes, list, picks)
    if plan.score == score and #plan.picks == #picks then
      plan.bound = bound
      return plan
    end
  end
  return improvise(taxes, list, steps, picks)
end

---@alias taxman.Planner fun(list: typein.List, steps: integer?): taxman.Plan

---@param game typein.Game for its rules; its state is not read
---@return taxman.Planner # `steps` is the solver's budget, if not its default
return function(game)
  local taxes, mod = model.taxes(game), game.modded.taxes
  if not mod then -- the rule may still have been edited where it stands
    local tried, steady = pcall(model.is_steady, taxes, lists.range(1, SAMPLE))
    mod = not (tried and steady) and "rules.lua" or nil
  end
  return function(list, steps)
    local known, plan = pcall(plan_by_rule, taxes, list, steps, mod == nil)
    if not known then -- `taxes` depends on more than the list
      return { picks = solve(model.ordinary, list, steps) or {}, mod = mod }
    end
    for _, rule in ipairs(ASSUMED) do
      if game.modded[rule] then
        return { picks = plan.picks, mod = game.modded[rule] }
      end
    end
    plan.mod = mod
    return plan
  end
end
