-- Makes the `game` object that `play` and the rules are given.
local host = require("lib.host")
local names = require("lib.names")
local settings = require("lib.settings")
local text = require("lib.text")

local games = {}

---Passes each line through the mods' filters. A line that they leave alone keeps its styles.
---@param filters function[]
---@param output string
---@return string? # nil if every line was dropped
function games.filter(filters, output)
  local kept = {}
  for styled in (output .. "\n"):gmatch("(.-)\n") do
    local plain = require("lib.style").plain(styled)
    local line = plain ---@type string|false
    for _, filter in ipairs(filters) do
      local result = line and host.barred("a filter", filter, line)
      if result ~= false and type(result) ~= "string" then
        local message =
          "`filter` must return the line, or false to drop it. Did you forget `return`?"
        host.fail(message, host.where(filter))
      end
      line = result
    end
    kept[#kept + 1] = line == plain and styled or line or nil
  end
  return kept[1] and table.concat(kept, "\n")
end

---@param method string
local function needs_colon(method)
  error(("call it with a colon, as in game:%s(...)"):format(method), 0)
end

---Adds say, tell and show.
---@param game table
---@param definition lib.Definition
local function add_speech(game, definition)
  local templates, filters, say = game.text, definition.filters, host.say

  ---@type fun(output: string?, id: string?, picture: boolean?)
  local emit = #filters == 0 and say
    or function(output, id, picture)
      output = output and games.filter(filters, output)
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
    emit(text.fill(id, templates[id], values), id)
  end

  function game.show(self, id, values)
    if self ~= game then
      needs_colon("show")
    end
    emit(id and text.fill(id, templates[id], values), id, true)
  end
end

---In a simulation nobody reads the text, so a template is only checked for missing values.
---@param game table
local function silence(game)
  local needs, tell, show = {}, game.tell, game.show
  for id, template in pairs(game.text) do
    local placeholders = text.placeholders(template)
    needs[id] = #placeholders > 0 and placeholders
  end

  function game.tell(self, id, values)
    local needed = needs[id]
    if needed == nil or self ~= game then
      tell(self, id, values)
    elseif needed then
      for i = 1, #needed do
        if not values or values[needed[i]] == nil then
          text.missing(id, needed[i], values)
        end
      end
    end
  end

  function game.show(self, id, values)
    if self ~= game then
      show(self)
    elseif id then
      game:tell(id, values)
    end
  end
end

---@generic T: table
---@param t T
---@return T
local function shallow_copy(t)
  local copy = {}
  for key, value in pairs(t) do
    copy[key] = value
  end
  return copy
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@return typein.Game
function games.new(definition, resolved)
  local has_no = definition.name .. " has no "
  local game = {
    settings = names.strict(host.copy(resolved.values), has_no .. "setting", definition.settings),
    rules = names.strict(shallow_copy(definition.rules), has_no .. "rule"),
    text = names.strict(shallow_copy(definition.text), has_no .. "text"),
    modded = shallow_copy(definition.modded),
    state = {},
    rng = host.rng,
    ask = host.ask,
    flush = host.flush,
  }

  function game.format(self, id, values)
    if self ~= game then
      needs_colon("format")
    end
    return text.fill(id, game.text[id], values)
  end

  function game.reject(_, setting, message)
    local origins = resolved.origins[setting] or {}
    settings.reject(origins[#origins], tostring(message), setting)
  end

  add_speech(game, definition)
  if host.setup.unheard then
    silence(game)
  end
  return names.strict(game, "the game has no field", nil, " Keep your own values in game.state.")
end

return games
