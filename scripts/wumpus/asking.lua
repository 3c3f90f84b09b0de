-- The questions about a cave. Each is made once and filled in, since a simulation asks millions.
local asking = {}

local asker ---@type typein.Game
local from, behind ---@type integer, integer?

---@type typein.Question
local TO = {
  id = "to",
  refusal = function(given)
    local values = { to = given, exits = asker.state.map:exits(asker.state.cave) }
    return type(given) == "number" and asker:format("no_way", values) or nil
  end,
}

---@type typein.Question
local ARROW = {
  id = "arrow",
  refusal = function(given)
    local why = given == behind and "too_crooked" or "no_tunnel"
    return type(given) == "number" and asker:format(why, { from = from, to = given }) or nil
  end,
}

---@param game typein.Game
---@param ways integer[]
---@return integer # one of them
function asking.to(game, ways)
  asker, TO.prompt, TO.choices = game, game.text.ask_to, ways
  return game:ask(TO)
end

---@param game typein.Game
---@param targets any[] an array that this may change
---@param at integer where the arrow is
---@param last integer? where it came from, once it is in the air
---@return integer? # one of the targets, or nil to stop
function asking.arrow(game, targets, at, last)
  local text = game.text
  targets[#targets + 1] = "stop"
  asker, from, behind = game, at, last
  ARROW.prompt, ARROW.help = last and text.ask_onward or text.ask_arrow, text.help_arrow
  ARROW.choices, ARROW.at_line_end = targets, last and "stop"
  local cave = game:ask(ARROW)
  return cave ~= "stop" and cave or nil
end

return asking
