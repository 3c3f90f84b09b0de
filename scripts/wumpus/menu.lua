-- Turns the array of commands into the question that is asked each turn.
local menu = {}

local question ---@type typein.Question
local by_name ---@type table<string, wumpus.Command>
local built_from, built_count ---@type wumpus.Command[]?, integer?

---Lets commands refuse. Only a menu that needs it pays for it.
---@param game typein.Game
---@param choices string[]
local function add_refusals(game, choices)
  ---@param name string
  ---@return boolean, string?
  local function check(name)
    local refusal = by_name[name].refusal
    local reason = refusal and refusal(game)
    return not reason, reason
  end

  question.check = check
  function question.legal()
    local legal = {}
    for _, name in ipairs(choices) do
      legal[#legal + 1] = check(name) and name or nil
    end
    return legal
  end
end

---@param game typein.Game
local function build(game)
  local state, choices, aliases, refusing = game.state, {}, {}, false
  by_name, built_from, built_count = {}, state.commands, #state.commands
  for i, command in ipairs(state.commands) do
    choices[i], by_name[command.name] = command.name, command
    refusing = refusing or command.refusal ~= nil
    for _, alias in ipairs(command.aliases or {}) do
      aliases[alias] = command.name
    end
  end
  question = {
    id = "action",
    prompt = game.text.ask_action,
    help = game.text.help_action,
    choices = choices,
    aliases = aliases,
    after = function(name)
      return by_name[name].tunnels and state.map:exits(state.cave) or nil
    end,
  }
  if refusing then
    add_refusals(game, choices)
  end
end

---@param game typein.Game
---@return wumpus.Command # the one that the player picks
function menu.ask(game)
  local commands = game.state.commands
  if commands ~= built_from or #commands ~= built_count then
    build(game)
  end
  return by_name[game:ask(question)]
end

return menu
