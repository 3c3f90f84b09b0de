-- Turns the array of commands into the numbered menu that is offered each turn.
local menu = {}

---@class furtrader.Command
---@field name string
---@field aliases string[]? besides its number in the menu
---@field run fun(game: typein.Game)
---@field refusal (fun(game: typein.Game): string?)? why it can't be done just now
---@field final boolean? typed only in full, and never offered to bots
---@field asks integer? how many answers it asks for; if left out, any words may follow it
---@field help string? a paragraph for /rules

---@type table<string, string> by the names in it: writing it out would double the work of a turn
local written = {}

---@param game typein.Game
---@param names string[]
---@return string
local function numbered(game, names)
  local items = {}
  for number, name in ipairs(names) do
    items[number] = game:format("menu_item", { number = number, name = name })
  end
  return table.concat(items, " ")
end

---@param game typein.Game
---@return furtrader.Command # the one that the player picks
function menu.ask(game)
  local choices, aliases, exact, by_name = {}, {}, {}, {}
  for number, command in ipairs(game.state.commands) do
    local name = command.name
    choices[number], aliases[number], by_name[name] = name, name, command
    exact[#exact + 1] = command.final and name or nil
    for _, alias in ipairs(command.aliases or {}) do
      aliases[alias] = name
    end
  end
  local names = table.concat(choices, " ")
  written[names] = written[names] or numbered(game, choices)
  game:tell("menu", { commands = written[names] })

  ---@param name string
  ---@return boolean, string?
  local function check(name)
    local refusal = by_name[name].refusal
    local reason = refusal and refusal(game)
    return not reason, reason
  end

  return by_name[game:ask {
    id = "command",
    prompt = game.text.ask_command,
    help = game.text.help_command,
    choices = choices,
    aliases = aliases,
    exact = exact,
    check = check,
    shortcuts = function()
      return by_name.deal and check("deal") and { "sell", "buy" } or {}
    end,
    after = function(side)
      return require("ui.orders").after(game, side)
    end,
    legal = function()
      local legal = {}
      for _, name in ipairs(choices) do
        legal[#legal + 1] = not by_name[name].final and check(name) and name or nil
      end
      return legal
    end,
  }]
end

return menu
