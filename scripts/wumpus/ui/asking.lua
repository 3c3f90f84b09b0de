-- The questions about a cave.
local asking = {}

---@param game typein.Game
---@param ways integer[]
---@return integer # one of them
function asking.to(game, ways)
  return game:ask {
    id = "to",
    prompt = game.text.ask_to,
    choices = ways,
    labels = game.labels.cave,
    refusal = function(given)
      local values = { to = given, exits = game.state.map:exits(game.state.cave) }
      return type(given) == "number" and game:format("no_way", values) or nil
    end,
  }
end

---@param game typein.Game
---@param targets any[] an array that this may change
---@param at integer where the arrow is
---@param behind integer? where it came from, once it is in the air
---@return integer? # one of the targets, or nil to stop
function asking.arrow(game, targets, at, behind)
  targets[#targets + 1] = "stop"
  local cave = game:ask {
    id = "arrow",
    prompt = behind and game.text.ask_onward or game.text.ask_arrow,
    help = game.text.help_arrow,
    choices = targets,
    labels = game.labels.cave,
    at_line_end = behind and "stop",
    refusal = function(given)
      local why = given == behind and "too_crooked" or "no_tunnel"
      return type(given) == "number" and game:format(why, { from = at, to = given }) or nil
    end,
  }
  return cave ~= "stop" and cave or nil
end

return asking
