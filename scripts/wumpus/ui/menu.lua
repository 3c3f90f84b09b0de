-- Turns the array of commands into the question that is asked each turn.
local naming = require("naming")

local menu = {}

local USUAL_PROMPT = require("text").ask_action

---@class wumpus.Command
---@field name string
---@field aliases (string|integer)[]?
---@field run fun(game: typein.Game)
---@field refusal (fun(game: typein.Game): string?)? why it can't be done just now
---@field tunnels boolean? whether Tab should offer the exits after it
---@field help string? a paragraph for /rules

---@param commands wumpus.Command[]
---@return integer[] # for each, the number among its aliases, or else the first that is free
function menu.numbers(commands)
  local numbers, taken, free = {}, {}, 1
  for i = 1, #commands do
    for _, alias in ipairs(commands[i].aliases or {}) do
      local number = math.tointeger(alias)
      if number then
        numbers[i], taken[number] = number, true
      end
    end
  end
  for i = 1, #commands do
    while taken[free] and not numbers[i] do
      free = free + 1
    end
    numbers[i] = numbers[i] or free
    taken[numbers[i]] = true
  end
  return numbers
end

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

---A number that is a command's can't also mean a move.
---@param game typein.Game
---@param aliases table
---@return string?
local function tip(game, aliases)
  local state, tips = game.state, {}
  for _, cave in ipairs(game.labels.cave and {} or state.map:ways(state.cave)) do
    tips[#tips + 1] = aliases[cave]
      and game:format("number_taken", { cave = cave, name = aliases[cave] })
  end
  return tips[1] and table.concat(tips, "\n")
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
  local numbers = modded and menu.numbers(commands)
  for i = 1, #commands do
    local command = commands[i]
    local name, own = command.name, command.aliases or {}
    choices[i], aliases[numbers and numbers[i] or i] = name, name
    for j = 1, #own do
      aliases[own[j]] = name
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
    understand = function(line)
      return require("ui.typing").action(game, line)
    end,
    tip = function()
      return tip(game, aliases)
    end,
    shortcuts = function()
      local caves = {}
      for _, cave in ipairs(naming.of(game, game.state.map:ways(game.state.cave))) do
        caves[#caves + 1] = not aliases[cave] and cave or nil
      end
      return caves
    end,
    after = function(name)
      local command, state = find(commands, name), game.state
      return command and command.tunnels and naming.of(game, state.map:exits(state.cave)) or nil
    end,
  }
  return find(commands, chosen) --[[@as wumpus.Command]]
end

return menu
