-- What the player is told about how things stand. Nothing here changes the game.
local report = {}

---@param state table
---@return string? # the name of the warning about food that is due
local function hunger_warning(state)
  if state.hunger == 0 then
    return "starving"
  elseif state.food == 0 and state.hunger <= 3 then
    return "famine"
  end
  return state.hunger == 1 and "hungry" or nil
end

---@param game typein.Game
---@param known table the state or the view
---@return string text
---@return table values
function report.condition_of(game, known)
  local turns = game.settings.turns
  return turns and "condition_timed" or "condition",
    {
      where = known.at_post and game.text.at_post or game.text.on_trail,
      hunger = math.max(known.hunger, 0),
      rest = math.max(known.rest, 0),
      food = known.food,
      cash = (known.counted or known).cash,
      left = turns and turns - known.turn,
    }
end

---Opens a turn: the picture or its gist in words, and a warning of what may kill.
---@param game typein.Game
function report.condition(game)
  local state = game.state
  game:show(report.condition_of(game, state))
  if state.hunger == 0 and (state.food == 0 or state.rest == 0) then
    game:tell("doomed")
    return
  end
  local warning = hunger_warning(state)
  if warning then
    game:tell(warning)
  end
  if state.rest <= 1 then
    game:tell(state.rest == 0 and "collapsing" or "tired")
  end
end

---@param game typein.Game
function report.accounts(game)
  for _, account in ipairs(game.rules.accounts(game)) do
    if account.amount ~= 0 then
      local values = { name = account.name, amount = math.abs(account.amount) }
      game:tell(account.amount < 0 and "account_owed" or "account_held", values)
    end
  end
end

---Lists the cash and furs, as last counted, and any accounts.
---@param game typein.Game
function report.stores(game)
  local counted = game.state.counted
  game:tell("cash", { cash = counted.cash })
  for _, fur in ipairs(game.state.kinds) do
    game:tell("furs", { fur = fur.name, count = counted.furs[fur.name] })
  end
  report.accounts(game)
end

---@param game typein.Game
---@param market furtrader.Fur[]
---@param prices table<string, integer>
---@return string[]
function report.rates_of(game, market, prices)
  local rates = {}
  for i, fur in ipairs(market) do
    local values = { fur = fur.name, price = prices[fur.name], low = fur.low, high = fur.high }
    rates[i] = game:format("rate", values)
  end
  return rates
end

---Reads out the prices, unless there are pictures: the next turn's has them as a table.
---@param game typein.Game
function report.rates(game)
  local state = game.state
  local market = game.modded.market and state.price_ranges or state.kinds
  local rates = report.rates_of(game, market, state.prices)
  if not rates[1] then
    game:tell("no_rates")
    return
  end
  game.state.reading_rates = true
  game:show("rates", { rates = rates })
  game.state.reading_rates = nil
end

---@param history integer[]
---@return integer
function report.peak(history)
  local peak = 0
  for _, worth in ipairs(history) do
    peak = math.max(peak, worth)
  end
  return peak
end

---The chart of net worth, or its high point in words.
---@param game typein.Game
function report.career(game)
  game:show("peak", { worth = report.peak(game.state.history) })
end

return report
