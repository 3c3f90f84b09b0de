-- The questions.
local legal = require("legal")

local asking = {}

local DEFAULT_SIZE = 20

---@param game typein.Game
---@return boolean # whether the player wants to read them
function asking.regulations(game)
  return game:ask {
    id = "regulations",
    prompt = game.text.ask_regulations,
    kind = "yesno",
    default = false,
    setup = true,
    cosmetic = true,
  }
end

---@param game typein.Game
---@param most integer
---@return integer
function asking.size(game, most)
  return game:ask {
    id = "size",
    prompt = game.text.ask_size,
    min = game.settings.missing + 1,
    max = most,
    default = math.min(DEFAULT_SIZE + game.settings.missing, most),
    setup = true,
  }
end

---@param game typein.Game
---@return integer # a number that can be taken
function asking.take(game)
  local state = game.state
  local least = math.min(state.first_list:after(), state.list:after()) -- a mod may add numbers
  local most = math.max(state.first_list:before(), state.list:before())
  return game:ask {
    id = "take",
    prompt = game.text.ask_take,
    help = game.text.help_take,
    min = least,
    max = most,
    refusal = function(given)
      if type(given) == "number" then
        return game:format("out_of_range", { n = given, least = least, most = most })
      end
    end,
    check = function(given)
      if legal.is(game, given) then
        return true
      end
      local why = state.list:has(given) and "no_factors" or state.first_list:has(given) and "gone"
      return false, game:format(why or "never_there", { n = given })
    end,
    legal = function()
      return legal.all(game)
    end,
  }
end

return asking
