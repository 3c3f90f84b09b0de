-- Works out the settings in force. Weakest first: the game, the config file, each mod in order,
-- the command line.
local host = require("lib.host")
local phrases = require("lib.text.host")
local text = require("lib.text")
local types = require("lib.settings.types")

local settings = {}

local CONFIG_STRENGTH = 1

---@class lib.Layer
---@field origin string
---@field values table
---@field strength integer? 0 for the defaults; the words of a command line share one
---@field public package lib.Package? nil for the command line
---@field key string? the field of that package which holds the values
---@field readings table<string, lib.Reading>? of the values that are files or drawings

---@class lib.Ruling
---@field cause string as on a command line, such as "map=mobius" or "--mod ladder"
---@field setting string? nil if it is a mod

---@class lib.Settings
---@field values table<string, any>
---@field origins table<string, lib.Layer[]> the layers that each value is made from
---@field config table? this game's part of the config file
---@field ruled_out table<string, lib.Ruling> the settings that have no effect; each has its default

---Arrays replace and maps merge; `false` takes an entry out of a map. Changes neither argument.
---@param old any
---@param new any
---@param entries table<string, typein.Setting>? the fields of each entry, if `new` is such a map
---@param fields table<string, typein.Setting>? if `new` is such an entry: false may be a value
---@return any
local function merge(old, new, entries, fields)
  local adds_nothing = type(new) == "table" and next(new) == nil and types.is_map(old)
  if not types.is_map(new) and not adds_nothing then
    return new
  end
  local merged = {}
  for key, value in pairs(types.is_map(old) and old or {}) do
    merged[key] = value
  end
  for key, value in pairs(new) do
    if value then
      merged[key] = merge(merged[key], value, nil, entries)
    else
      merged[key] = fields and fields[key] and types.fit(fields[key], false)
    end
  end
  return merged
end

---Stops the run over a wrong setting, and points at the layer that gave it.
---@param layer lib.Layer?
---@param message string
---@param ... any the keys that lead to the value
function settings.reject(layer, message, ...)
  if layer and layer.package then
    host.reject(message, require("lib.mistakes").locate(layer.package, layer.key, ...))
  end
  host.reject(message)
end

---@param resolved lib.Settings
---@param name string
---@return integer # that of the layer which gave its value; 0 for a default
function settings.strength_of(resolved, name)
  local origins = resolved.origins[name]
  return origins and origins[#origins].strength or 0
end

---@param position integer among the mods
---@return integer
function settings.strength_of_mod(position)
  return CONFIG_STRENGTH + position
end

---@param declaration typein.Setting
---@param given any
---@return boolean # whether it may be a file or a drawing
function settings.is_source(declaration, given)
  return type(given) == "string"
    and (given:find("^@") or given:find("\n")) ~= nil
    and types.fit(declaration, {}) ~= nil
end

---@param resolved lib.Settings
---@param name string
---@return lib.Reading? # the file or drawing that its value is made from
function settings.reading_of(resolved, name)
  local first = resolved.origins[name] and resolved.origins[name][1]
  return first and first.readings and first.readings[name]
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param layer lib.Layer
---@param strength integer
local function apply(definition, resolved, layer, strength)
  layer.strength = strength
  for name, given in pairs(layer.values) do
    local declaration = definition.settings[name]
    if not declaration then
      local message = require("lib.mistakes").no_setting(definition, resolved.values, name)
      local declare = layer.key == "settings" and " A new one goes under `declare`." or ""
      settings.reject(layer, message .. declare, name)
    end
    local value, trouble = host.copy(given)
    if trouble then
      settings.reject(layer, ("%s %s."):format(name, trouble), name)
    end
    local old = resolved.values[name]
    local reading = settings.is_source(declaration, given)
      and require("lib.data").read(name, declaration, given, old, layer)
    if reading then -- which replaces, and does not merge
      layer.readings = layer.readings or {}
      layer.readings[name], old, value = reading, nil, host.copy(reading.value)
    end
    local merged = types.fit(declaration, merge(old, value, declaration.entries))
    if merged == nil then
      settings.reject(
        layer,
        require("lib.settings.complaints").of_value(name, declaration, value),
        name
      )
    elseif declaration.entries and type(merged) == "table" then
      require("lib.settings.records")(name, declaration, merged, layer, false)
    end
    local merges = types.is_map(old) and types.is_map(merged)
    local origins = merges and host.shallow_copy(resolved.origins[name]) or {}
    origins[#origins + 1] = layer
    resolved.values[name], resolved.origins[name] = merged, origins
  end
end

---@param definition lib.Definition
---@param without { config: boolean?, words: boolean? }? which of the player's layers to leave out
---@return lib.Settings
function settings.resolve(definition, without)
  local whole = not without
  without = without or {}
  local resolved = { values = {}, origins = {}, ruled_out = {} } ---@type lib.Settings
  local declared = { origin = phrases.from_game, values = {} }
  for name, declaration in pairs(definition.settings) do
    declared.values[name] = declaration.default
  end
  apply(definition, resolved, declared, 0)
  local copy = host.shallow_copy
  local defaults = { values = copy(resolved.values), origins = copy(resolved.origins) }
  local file = not without.config and not host.setup.daily and host.setup.config
  local config = file and require("lib.settings.config")(definition, file)
  if config then
    apply(definition, resolved, config, CONFIG_STRENGTH)
    resolved.config = config.values
  end
  for i, mod in ipairs(definition.mods) do
    local origin = text.fill("from_mod", phrases.from_mod, mod.package, {})
    local values = mod.script.settings or {}
    local layer = { origin = origin, values = values, package = mod.package, key = "settings" }
    apply(definition, resolved, layer, settings.strength_of_mod(i))
  end
  local strength = settings.strength_of_mod(#definition.mods)
  for _, of in ipairs(host.setup.daily and { definition, table.unpack(definition.mods) } or {}) do
    local values = of.script.daily or {}
    local layer =
      { origin = phrases.from_daily, values = values, package = of.package, key = "daily" }
    strength = strength + 1
    apply(definition, resolved, layer, strength)
  end
  if host.setup.test > 0 then
    apply(definition, resolved, require("lib.describe.tests").settings(definition), strength + 1)
  end
  local words = without.words and {} or host.setup.words
  for _, word in ipairs(next(host.setup.data) and require("lib.data").in_order(words) or words) do
    local values = require("lib.settings.words").read(definition, resolved.values, word)
    apply(definition, resolved, { origin = phrases.from_command, values = values }, strength + 2)
  end
  require("lib.settings.exclusions").settle(definition, resolved, defaults, whole)
  for name, declaration in pairs(whole and definition.settings or {}) do
    local value, origins = resolved.values[name], resolved.origins[name]
    if declaration.entries and type(value) == "table" then
      require("lib.settings.records")(name, declaration, value, origins[#origins], true)
    end
  end
  return resolved
end

return settings
