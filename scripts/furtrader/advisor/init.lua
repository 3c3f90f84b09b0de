-- The bot `best`, which also gives the hints. plan.lua picks the commands and portfolio.lua the
-- trades, and hint.lua finds the words. This file asks them, and stays legal under any mod.
local hint = require("advisor.hint")
local model = require("advisor.model")
local plan = require("advisor.plan")
local portfolio = require("advisor.portfolio")

local PATIENCE = 10000 -- without `turns`, the commands after which it retires come what may
local CLEARLY = 1e-4 -- a smaller gain is a tie, and may be rounding

---@class furtrader.Advisor
---@field turns integer
---@field judge function from plan.new

---@param number number
---@return number # to four places, where all machines agree
local function rounded(number)
  return math.floor(number * 10000 + 0.5) / 10000
end

---@param view furtrader.View
---@param fur furtrader.Fur
---@return table # what a text or a hint's data says about its price
local function quote(view, fur)
  return { fur = fur.name, price = view.prices[fur.name], average = portfolio.average(fur) }
end

---@param view furtrader.View
---@return table? # the quote for the fur that is furthest below its average, if any is
local function bargain(view)
  local best, best_gain = nil, 1
  for _, fur in ipairs(view.kinds) do
    local gain = portfolio.average(fur) / view.prices[fur.name]
    if gain > best_gain then
      best, best_gain = fur, gain
    end
  end
  return best and quote(view, best)
end

---A decision, before it is put into words.
---@class furtrader.Advice
---@field answer typein.Answer
---@field reason string the name of a text
---@field data table the figures behind it

---@param view furtrader.View
---@param command string
---@return string # the name of a text
---@return table # figures for it
local function reason_for(view, command)
  if command == "deal" then
    local cheapest = bargain(view)
    return cheapest and "hint_deal" or "hint_move_on", cheapest or {}
  elseif command == "search" and (view.at_post or view.food == 0) then
    return "hint_forage", {}
  end
  return "hint_" .. command, {}
end

---@param answer typein.Answer
---@param outlook furtrader.Outlook
---@param reason string
---@param data table
---@return furtrader.Advice
local function advise(answer, outlook, reason, data)
  data.risk, data.growth, data.within =
    rounded(outlook.risk), rounded(outlook.growth), outlook.within
  return { answer = answer, reason = reason, data = data }
end

---@param view furtrader.View
---@return boolean # whether the player owns a fur, or could ever buy one
local function can_trade(view)
  for _, fur in ipairs(view.kinds) do
    if view.cash >= fur.low or view.furs[fur.name] > 0 then
      return true
    end
  end
  return false
end

---@param question typein.BotQuestion
---@param answer any
---@return boolean
local function allowed(question, answer)
  local listed = math.type(answer) == "integer"
    and (question.min or question.max)
    and answer >= (question.min or answer)
    and answer <= (question.max or answer)
  local choices = question.choices
  for _, choice in ipairs(type(choices) == "table" and choices or {}) do
    listed = listed or choice == answer
  end
  return listed and not question.count and question.check(answer) or false
end

---What the furs in hand, or those that today's prices offer, should earn. It changes only with
---new prices or a deal, so a bot that plays on remembers it.
---@param view furtrader.View
---@param memory table
local function appraise(view, memory)
  if view.rates_seen and not memory.holding then
    memory.due, memory.holding = portfolio.best(view.kinds, view.prices)
  elseif not view.rates_seen and (memory.holding or not memory.due) then
    memory.due, memory.holding = portfolio.held(view), nil
  end
end

---@param advisor furtrader.Advisor
---@param question typein.BotQuestion
---@param view furtrader.View
---@param memory table
---@return furtrader.Advice?
local function choose_command(advisor, question, view, memory)
  local left = advisor.turns - view.turn
  local best, outlook = nil, { growth = -math.huge }
  for _, command in ipairs(model.COMMANDS) do
    local its = advisor.judge(view, command, left, memory.due)
    if its and its.growth > outlook.growth + CLEARLY and allowed(question, command) then
      best, outlook = command, its
    end
  end
  local worthwhile = outlook.growth > CLEARLY and left > 0 and can_trade(view)
  if not worthwhile and allowed(question, "retire") then
    local data = { risk = 0, growth = 0, within = 0 }
    return { answer = "retire", reason = "hint_retire", data = data }
  end
  return best and advise(best, outlook, reason_for(view, best))
end

---Trading leaves net worth as it was, so every question of a deal leads to the same holding.
---@param advisor furtrader.Advisor
---@param question typein.BotQuestion
---@param view furtrader.View
---@param memory table
---@return furtrader.Advice?
local function choose_trade(advisor, question, view, memory)
  local outlook = advisor.judge(view, "deal", advisor.turns - view.turn, memory.due)
  for i, fur in ipairs(view.kinds) do
    if fur.name == question.data.fur and outlook and memory.holding[i] then
      local data, share = quote(view, fur), memory.holding[i].share
      local buying, held = question.id == "buy", view.furs[fur.name]
      local most = portfolio.worth(view) / data.price
      data.share, data.hold = rounded(share), math.floor(math.min(share * most + 0.5, most))
      local count = buying and data.hold - held or held - data.hold
      count = math.max(math.min(count, question.max or count), question.min or 0)
      local reason = data.hold > 0 and "hint_cheap"
        or data.price < data.average and "hint_outdone"
        or "hint_dear"
      return allowed(question, count) and advise(count, outlook, reason, data) or nil
    end
  end
end

---A mod may wrap `view`, and hide or change anything in it.
---@param view table
---@return boolean
local function readable(view)
  for _, key in ipairs { "hunger", "rest", "food", "turn" } do
    if math.type(view[key]) ~= "integer" or view[key] < 0 then
      return false
    end
  end
  if type(view.kinds) ~= "table" or type(view.furs) ~= "table" or not math.type(view.cash) then
    return false
  end
  local priced = view.prices or view.rates_seen
  for _, fur in ipairs(view.kinds) do
    local price = type(view.prices) == "table" and view.prices[fur.name]
    if not math.type(view.furs[fur.name]) or priced and not (math.type(price) and price > 0) then
      return false
    end
  end
  return view.cash >= 0
end

---For a question that a mod brought, or one where all that the advisor would say is refused.
---@param question typein.BotQuestion
---@param rng typein.Rng
---@return typein.Answer
local function fallback(question, rng)
  if question.default ~= nil and question.check(question.default) then
    return question.default
  end
  local legal = question.legal()
  if not question.count or type(legal[1]) == "table" then
    return legal[1] == nil and (question.min or question.max or "none") or rng:pick(legal)
  end
  local values = {}
  for _ = 1, 1000 do
    for i = 1, question.count do
      values[i] = legal[1] and rng:pick(legal) or question.min or question.max
    end
    if question.check(values) then
      break
    end
  end
  return values
end

---@param game typein.Game
---@return typein.BotFunction
return function(game)
  local settings = game.settings
  local judge = plan.new(settings, portfolio.usual(settings.furs))
  local advisor, explain = { judge = judge, turns = settings.turns or PATIENCE }, hint.new(game)
  return function(question, view, rng, memory)
    local trading = (question.id == "sell" or question.id == "buy")
      and type(question.data) == "table"
    local choose = question.id == "command" and choose_command or trading and choose_trade
    local advice ---@type furtrader.Advice?
    if choose and readable(view) then
      appraise(view, memory)
      advice = choose(advisor, question, view, memory)
    end
    advice = advice or { answer = fallback(question, rng), reason = "hint_unknown", data = {} }
    return advice.answer, explain(advice, view, memory.due)
  end
end
