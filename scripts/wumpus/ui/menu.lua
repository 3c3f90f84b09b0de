-- Turns the array of commands into the question that is asked each turn.
local naming = require("naming")

local menu = {}

local USUAL_PROMPT = require("text").ask_action

---@class wumpus.Command
---@field name string
---@field aliases (string|integer)[]? a number among them is passed over, since that is a cave
---@field run fun(game: typein.Game)
---@field refusal (fun(game: typein.Game): string?)? why it can't be done just now
---@field tunnels boolean? it asks for an exit, which Tab then offers
---@field asks integer? 0, or 1 with `tunnels`; otherwise any words may follow it on a line
---@field help string? a paragraph for /rules

---A mod's own prompt stands, unless it names some of the commands and hides others.
---@param game typein.Game
---@param commands wumpus.Command[]
---@return string
local function prompt(game, commands)
  local own, shown, unnamed, named = game.text.ask_action, {}, {}, 0
  for i, command in ipairs(commands) do
    shown[i], unnamed[command.name] = game.words[command.name] or command.name, true
  end
  for word in own:gmatch("[^%s%c,.:;!?()]+") do
    local name, whole = game:match(word, unnamed)
    if name and whole then
      unnamed[name], named = nil, named + 1
    end
  end
  if #shown == 1 or named == #shown or named == 0 and own ~= USUAL_PROMPT then
    return own
  end
  local last = table.remove(shown)
  return (game:format("ask_commands", { others = shown, last = last }):gsub("^%l", string.upper))
end

---@param commands wumpus.Command[]
---@param name string
---@return wumpus.Command? # the last of that name
local function find(commands, name)
  for i = #commands, 1, -1 do
    if commands[i].name == name then
      return commands[i]
    end
  end
end

---Returns the question's `check` and `legal`, for commands that may refuse.
---@param game typein.Game
---@param commands wumpus.Command[]
---@return fun(name: string): boolean, string?
---@return fun(): string[]
local function refusals(game, commands)
  local function check(name)
    local refusal = assert(find(commands, name)).refusal
    local reason = refusal and refusal(game)
    return not reason, reason
  end
  return check,
    function()
      local allowed = {}
      for _, command in ipairs(commands) do
        allowed[#allowed + 1] = check(command.name) and command.name or nil
      end
      return allowed
    end
end

---@param game typein.Game
---@return wumpus.Command # the one that the player picks
function menu.ask(game)
  local commands, modded = game.state.commands, game.modded.commands
  local choices, aliases, check, legal = {}, {}, nil, nil
  for i = 1, #commands do
    local command = commands[i]
    local name, own = command.name, command.aliases or {}
    choices[i] = name
    for j = 1, #own do
      aliases[own[j]] = not tonumber(own[j]) and name or nil
    end
    if command.refusal then
      check, legal = refusals(game, commands)
    end
  end
  local chosen = game:ask {
    id = "action",
    prompt = modded and prompt(game, commands) or game.text.ask_action,
    help = game.text.help_action,
    choices = choices,
    aliases = aliases,
    check = check,
    legal = legal,
    shortcuts = function()
      return naming.of(game, game.state.map:ways(game.state.cave))
    end,
    after = function(name)
      local command, state = find(commands, name), game.state
      return command and command.tunnels and naming.of(game, state.map:exits(state.cave)) or nil
    end,
  }
  return find(commands, chosen) --[[@as wumpus.Command]]
end

return menu
