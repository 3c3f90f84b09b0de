-- What the scores and a shared command need to know of the settings: the fewest words that give
-- these same values to somebody who has the same scripts, and no config file.
local host = require("lib.host")
local literal = require("lib.settings.literal")
local settings = require("lib.settings")

---@param definition lib.Definition
---@param values table<string, any>
local function fill_entries(definition, values)
  for name, declaration in pairs(definition.settings) do
    local map = declaration.entries and type(values[name]) == "table" and values[name]
    for _, entry in pairs(map or {}) do
      for field, inner in pairs(declaration.entries) do
        if entry[field] == nil then
          entry[field] = inner.default
        end
      end
    end
  end
end

---@param own lib.Settings by the scripts alone
---@param resolved lib.Settings
---@return table<string, true> # what must be said even at the scripts' value, to overrule another
local function decisive(own, resolved)
  local names = {}
  for name, ruling in pairs(resolved.ruled_out) do
    if ruling.setting and not own.ruled_out[name] and settings.strength_of(own, name) > 0 then
      names[ruling.setting] = true
    end
  end
  for name in pairs(own.ruled_out) do
    names[name] = names[name] or settings.strength_of(resolved, name) > 0 or nil
  end
  return names
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@return { unset: table<string, true>, words: string[] }
return function(definition, resolved)
  local touched = resolved.config or #host.setup.words > 0
  local own = touched and settings.resolve(definition, true) or resolved
  local old, new, unset, needed = host.shallow_copy(own.values), {}, {}, decisive(own, resolved)
  fill_entries(definition, old)
  for name in pairs(definition.settings) do
    if not resolved.ruled_out[name] then
      new[name], unset[name] = resolved.values[name], resolved.values[name] == nil or nil
    end
    if needed[name] and literal.lua(old[name]) == literal.lua(new[name]) then
      old[name] = nil
    end
  end
  return { unset = unset, words = literal.differences(definition.settings, old, new) }
end
