-- The best and the worst deal of a game, for its review. A trade gains what it is better than the
-- average price. That counts as a share of the worth, or the last deals would dwarf the first.
local deals = {}

---@class furtrader.Deal
---@field turn integer
---@field gain number
---@field share number
---@field best furtrader.Trade
---@field worst furtrader.Trade

---@param state table
---@param trade furtrader.Trade
---@return number
local function gain_of(state, trade)
  for _, fur in ipairs(state.kinds) do
    if fur.name == trade.fur then
      return trade.count * ((fur.low + fur.high) / 2 - trade.price)
    end
  end
  return 0
end

---Weighs the deal in the ledger.
---@param state table
function deals.note(state)
  local deal, most, least = { turn = state.turn + 1, gain = 0 }, -math.huge, math.huge
  for _, trade in ipairs(state.ledger or {}) do
    local gain = gain_of(state, trade)
    deal.gain = deal.gain + gain
    if gain > most then
      most, deal.best = gain, trade
    end
    if gain < least then
      least, deal.worst = gain, trade
    end
  end
  if deal.best then
    deal.share = deal.gain / math.max(state.counted.worth, 1)
    local known = state.notable_deals or { best = deal, worst = deal }
    state.notable_deals = {
      best = deal.share > known.best.share and deal or known.best,
      worst = deal.share <= known.worst.share and deal or known.worst,
    }
  end
end

---@param game typein.Game
---@param name string of the text
---@param deal furtrader.Deal
---@return string
local function describe(game, name, deal)
  local gained = deal.gain >= 0
  local trade = gained and deal.best or deal.worst
  return game:format(name, {
    turn = deal.turn,
    trade = game:format(
      trade.count > 0 and "review_bought" or "review_sold",
      { count = math.abs(trade.count), fur = trade.fur, price = trade.price }
    ),
    verdict = game:format(
      gained and "review_gain" or "review_loss",
      { sum = math.floor(math.abs(deal.gain) + 0.5) }
    ),
  })
end

---A best deal is one that gained and a worst one that lost, and either takes another to beat.
---@param game typein.Game
---@return string
function deals.review(game)
  local known = game.state.notable_deals
  if not known then
    return game.text.review_idle
  end
  local best, worst, sentences = known.best, known.worst, {}
  if best.share > worst.share then
    sentences[1] = best.gain > 0 and describe(game, "review_best", best) or nil
    sentences[#sentences + 1] = worst.gain < 0 and describe(game, "review_worst", worst) or nil
  end
  return sentences[1] and table.concat(sentences, " ") or describe(game, "review_deal", best)
end

return deals
