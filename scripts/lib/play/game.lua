-- Makes the `game` object that `play` and the rules are given.
local host = require("lib.host")
local names = require("lib.mistakes.names")
local settings = require("lib.settings")
local text = require("lib.text")

local games = {}

local STATE_ROOM = 32 -- so that a simulation need not grow it in every game

---A copy of `value`, which must be plain data.
---@param value any
---@param what string
---@param author function whose fault it is otherwise
---@return any
function games.plain(value, what, author)
  local copy, trouble = host.copy(value)
  if trouble then
    host.fail(("%s %s."):format(what, trouble), host.where(author))
  end
  return copy
end

---@param method string
local function needs_colon(method)
  error(("call it with a colon, as in game:%s(...)"):format(method), 0)
end

---Adds say, tell, show and format.
---@param game table
---@param definition lib.Definition
local function add_speech(game, definition)
  local templates, labels, filters, say = game.text, game.labels, definition.filters, host.say

  ---@type fun(output: string?, id: string?, picture: boolean?)
  local emit = #filters == 0 and say
    or function(output, id, picture)
      output = output and require("lib.text.filters")(filters, output)
      if output or picture then
        say(output, id, picture)
      end
    end

  function game.say(self, ...)
    if self ~= game then
      needs_colon("say")
    end
    local parts = table.pack(...)
    for i = 1, parts.n do
      parts[i] = type(parts[i]) == "string" and parts[i] or text.show(parts[i])
    end
    emit(table.concat(parts, " "))
  end

  function game.tell(self, id, values)
    if self ~= game then
      needs_colon("tell")
    end
    emit(text.fill(id, templates[id], values, labels), id)
  end

  function game.show(self, id, values)
    if self ~= game then
      needs_colon("show")
    end
    emit(id and text.fill(id, templates[id], values, labels), id, true)
  end

  function game.format(self, id, values)
    if self ~= game then
      needs_colon("format")
    end
    return text.fill(id, templates[id], values, labels)
  end
end

---Another call gives the same settings, rules and text with none of the secrets, as bots need.
---@param definition lib.Definition
---@param resolved lib.Settings
---@return typein.Game
function games.new(definition, resolved)
  local has_no = definition.name .. " has no "
  local map = settings.reading_of(resolved, "map")
  local game = {
    settings = names.strict(host.copy(resolved.values), has_no .. "setting", definition.settings),
    rules = names.strict(host.shallow_copy(definition.rules), has_no .. "rule"),
    text = names.strict(host.shallow_copy(definition.text), has_no .. "text"),
    modded = host.shallow_copy(definition.modded),
    state = host.shallow_copy({}, STATE_ROOM),
    labels = {},
    layout = map and map.layout or {},
    words = definition.words,
    rng = host.rng,
    ask = host.ask,
    flush = host.flush,
  }

  function game.match(self, typed, meanings)
    if self ~= game then
      needs_colon("match")
    end
    return require("lib.text.match")(definition.words, typed, meanings)
  end

  function game.scan(self, line, vocabulary)
    if self ~= game then
      needs_colon("scan")
    end
    return require("lib.text.scan")(definition.words, line, vocabulary)
  end

  function game.reject(self, setting, message)
    if self ~= game then
      needs_colon("reject")
    end
    local origins = resolved.origins[setting] or {}
    settings.reject(origins[#origins], tostring(message), setting)
  end

  add_speech(game, definition)
  if host.setup.unheard and #definition.filters == 0 then
    require("lib.text.silence")(game)
  end
  names.strict(game, "the game has no field", nil, " Keep your own values in game.state.")
  for placeholder, labels in pairs(definition.labels and definition.labels(game) or {}) do
    game.labels[placeholder] = labels
  end
  return game
end

return games
