-- The picture in sentences.
local report = require("ui.report")

---@param view furtrader.View
---@param game typein.Game
---@return string[]
return function(view, game)
  local lines = { (game:format(report.condition_of(game, view)):gsub("^\n", "")) }
  local function add(text, values)
    lines[#lines + 1] = game:format(text, values)
  end

  add(view.robbed and "told_robbed" or "told_stores")
  add("cash", view)
  for _, fur in ipairs(view.kinds) do
    add("furs", { fur = fur.name, count = view.furs[fur.name] })
  end
  for _, account in ipairs(view._accounts or {}) do
    local values = { name = account.name, amount = math.abs(account.amount) }
    add(account.amount < 0 and "account_owed" or "account_held", values)
  end
  if view.rates_seen and view.kinds[1] then
    add("rates", { rates = report.rates_of(game, view._market or view.kinds, view.prices) })
  end
  for _, trade in ipairs(view.ledger or {}) do
    local values = { fur = trade.fur, count = math.abs(trade.count), price = trade.price }
    add(trade.count < 0 and "ledger_sold" or "ledger_bought", values)
  end
  if view.history then
    add("peak", { worth = report.peak(view.history) })
  end
  return lines
end
