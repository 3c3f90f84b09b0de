-- What the trader owns, and the count that tells the player of it.
local stores = {}

---@class furtrader.Fur
---@field name string
---@field low integer
---@field high integer
---@field start integer

---@class furtrader.Account
---@field name string
---@field amount integer negative for a debt

---@class furtrader.Trade
---@field fur string
---@field count integer negative for a sale
---@field price integer

---Brings what the player knows into line with what robbers have left.
---@param game typein.Game
function stores.count(game)
  local state, furs = game.state, {}
  for _, fur in ipairs(state.kinds) do
    furs[fur.name] = state.furs[fur.name]
  end
  state.counted = { cash = state.cash, furs = furs, worth = game.rules.worth(game) }
  state.robbed = false
end

return stores
