-- Turns the array of commands into the numbered menu that is offered each turn.
local menu = {}

local question ---@type typein.Question
local listed ---@type table
local by_name ---@type table<string, furtrader.Command>
local built_from, built_count ---@type furtrader.Command[]?, integer?

---@param game typein.Game
local function build(game)
  local commands, choices, aliases, exact, items = game.state.commands, {}, {}, {}, {}
  by_name, built_from, built_count = {}, commands, #commands
  for number, command in ipairs(commands) do
    local name = command.name
    choices[number], aliases[number], by_name[name] = name, name, command
    items[number] = game:format("menu_item", { number = number, name = name })
    exact[#exact + 1] = command.final and name or nil
    for _, alias in ipairs(command.aliases or {}) do
      aliases[alias] = name
    end
  end
  listed = { commands = table.concat(items, " ") }

  ---@param name string
  ---@return boolean, string?
  local function check(name)
    local refusal = by_name[name].refusal
    local reason = refusal and refusal(game)
    return not reason, reason
  end

  question = {
    id = "command",
    prompt = game.text.ask_command,
    help = game.text.help_command,
    choices = choices,
    aliases = aliases,
    exact = exact,
    check = check,
    legal = function()
      local legal = {}
      for _, name in ipairs(choices) do
        legal[#legal + 1] = not by_name[name].final and check(name) and name or nil
      end
      return legal
    end,
  }
end

---@param game typein.Game
---@return furtrader.Command # the one that the player picks
function menu.ask(game)
  if game.state.commands ~= built_from or #built_from ~= built_count then
    build(game)
  end
  game:tell("menu", listed)
  return by_name[game:ask(question)]
end

return menu
