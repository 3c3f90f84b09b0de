-- Works out the settings in force. Weakest first: the game, the config file, each mod in order,
-- the command line.
local host = require("lib.host")
local names = require("lib.names")
local packages = require("lib.packages")
local types = require("lib.types")

local settings = {}

---@class lib.Layer
---@field origin string
---@field values table
---@field public package lib.Package? nil for the command line
---@field key string? the field of that package which holds the values

---@class lib.Settings
---@field values table<string, any>
---@field origins table<string, lib.Layer[]> the layers that each value is made from
---@field config table? this game's part of the config file

---Arrays replace and maps merge; `false` takes an entry out of a map. Changes neither argument.
---@param old any
---@param new any
---@return any
function settings.merge(old, new)
  local adds_nothing = type(new) == "table" and next(new) == nil and types.is_map(old)
  if not types.is_map(new) and not adds_nothing then
    return new
  end
  local merged = {}
  for key, value in pairs(types.is_map(old) and old or {}) do
    merged[key] = value
  end
  for key, value in pairs(new) do
    merged[key] = value and settings.merge(merged[key], value) or nil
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

---@param definition lib.Definition
---@return lib.Layer?
local function config_layer(definition)
  local package = host.setup.config
  if not package then
    return nil
  end
  local config = packages.run(package) or {}
  local values = type(config) == "table" and config[definition.name]
  if type(values) == "table" then
    return { origin = "config", values = values, package = package, key = definition.name }
  elseif values ~= nil then
    local message = "the config file holds a table for each game, as in: return { %s = { ... } }"
    host.reject(message:format(definition.name), package.main, 1)
  end
  local near = names.nearest(definition.name, config)
  if near and #near <= #definition.name then
    print(
      ('The config file has settings for "%s". Did you mean "%s"?'):format(near, definition.name)
    )
  end
end

---Checks each entry of a map such as `furs` against the fields that its declaration gives.
---@param name string
---@param declaration typein.Setting
---@param map table
---@param layer lib.Layer?
---@param last boolean whether no layer is left to fill a gap
local function check_entries(name, declaration, map, layer, last)
  for key, entry in pairs(map) do
    local path = ("%s.%s"):format(name, key)
    if type(key) ~= "string" or type(entry) ~= "table" then
      local fields = table.concat(names.of(declaration.entries), ", ")
      settings.reject(
        layer,
        ("%s must be a named table of %s, or false."):format(path, fields),
        name,
        key
      )
    end
    for field, value in pairs(entry) do
      local inner = declaration.entries[field]
      entry[field] = inner and types.fit(inner, value)
      if entry[field] == nil then
        local message = inner and types.complaint(path .. "." .. field, inner, value)
          or names.unknown(path .. " has no field", field, declaration.entries)
        settings.reject(layer, message, name, key, field)
      end
    end
    for field, inner in pairs(last and declaration.entries or {}) do
      if entry[field] == nil and inner.required then
        local near = not (declaration.default or {})[key]
          and names.nearest(key, declaration.default or {})
        local suggestion = near and (' Did you mean "%s"?'):format(near) or ""
        settings.reject(layer, ("%s needs a `%s`.%s"):format(path, field, suggestion), name, key)
      elseif entry[field] == nil then
        entry[field] = inner.default
      end
    end
  end
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param layer lib.Layer
local function apply(definition, resolved, layer)
  for name, given in pairs(layer.values) do
    local declaration = definition.settings[name]
    if not declaration then
      local lead = definition.name .. " has no setting"
      settings.reject(layer, names.unknown(lead, name, definition.settings), name)
    end
    local value, trouble = host.copy(given)
    if trouble then
      settings.reject(layer, ("%s %s."):format(name, trouble), name)
    end
    local old = resolved.values[name]
    local merged = types.fit(declaration, settings.merge(old, value))
    if merged == nil then
      settings.reject(layer, types.complaint(name, declaration, value), name)
    elseif declaration.entries and type(merged) == "table" then
      check_entries(name, declaration, merged, layer, false)
    end
    local origins = types.is_map(old) and types.is_map(merged) and resolved.origins[name] or {}
    origins[#origins + 1] = layer
    resolved.values[name], resolved.origins[name] = merged, origins
  end
end

---@param definition lib.Definition
---@param own boolean? true to leave out the player's layers: the config file and the command line
---@return lib.Settings
function settings.resolve(definition, own)
  local resolved = { values = {}, origins = {} } ---@type lib.Settings
  local defaults = { origin = "game", values = {} }
  for name, declaration in pairs(definition.settings) do
    defaults.values[name] = declaration.default
  end
  apply(definition, resolved, defaults)
  local config = not own and config_layer(definition)
  if config then
    apply(definition, resolved, config)
    resolved.config = config.values
  end
  for _, mod in ipairs(definition.mods) do
    local origin = "mod " .. mod.package.name
    local layer =
      { origin = origin, values = mod.settings, package = mod.package, key = "settings" }
    apply(definition, resolved, layer)
  end
  for _, word in ipairs(own and {} or host.setup.words) do
    local values = require("lib.words").read(definition, word)
    apply(definition, resolved, { origin = "command line", values = values })
  end
  for name, declaration in pairs(own and {} or definition.settings) do
    local value, origins = resolved.values[name], resolved.origins[name]
    if declaration.entries and type(value) == "table" then
      check_entries(name, declaration, value, origins[#origins], true)
    end
  end
  return resolved
end

return settings
