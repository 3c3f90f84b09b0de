-- The question of a deal.
local asking = {}

---@param game typein.Game
---@param side "sell"|"buy"
---@param name string of the fur
---@param most integer
---@return integer # how many, from 0 to `most`
function asking.count(game, side, name, most)
  local count = game:ask {
    id = side,
    prompt = game:format("ask_" .. side, { fur = name, price = game.state.prices[name] }),
    help = game.text.help_trade,
    min = 0,
    max = most,
    choices = { "all" },
    default = 0,
    data = { fur = name },
    shortcuts = function()
      return { "half", "done", "buy", side == "sell" and "sell" or nil }
    end,
    after = function(word)
      return require("ui.orders").after(game, word)
    end,
  }
  return count == "all" and most or count
end

return asking
