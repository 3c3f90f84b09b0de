-- Writes the mods and the typed settings in force as one mod, for the menu's `keep`.
local host = require("lib.host")
local literal = require("lib.settings.literal")
local resolve = require("lib.settings")
local types = require("lib.settings.types")
local words = require("lib.settings.words")

local SKELETON = [[
-- Play it with: typein %s --mod %s
return {
  api = 3,
  game = %s,
  summary = %s,
  needs = %s,
  settings = %s,
}
]]

---@param into table
---@param values table
local function merge(into, values)
  for key, value in pairs(values) do
    if types.is_map(value) and types.is_map(into[key]) then
      merge(into[key], value)
    else
      into[key] = value
    end
  end
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param key string
---@return table # which replaces that setting's entries, as a file does
local function in_full(definition, resolved, key)
  local all = host.copy(resolved.values[key])
  local before = resolve.resolve(definition, { words = true }).values[key]
  for entry in pairs(types.is_map(before) and types.is_map(all) and before or {}) do
    all[entry] = all[entry] or false
  end
  return all
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param name string
---@return string
return function(definition, resolved, name)
  local needs, settings = {}, {}
  for i, mod in ipairs(definition.mods) do
    needs[i] = mod.package.name
  end
  for _, word in ipairs(require("lib.data").in_order(host.setup.words)) do
    merge(settings, words.read(definition, resolved.values, word))
  end
  for _, word in ipairs(host.setup.words) do
    local typed, ending = word:match("^([%w_]+) *= *@.*(%.%a+) *$")
    local key = typed and next(words.read(definition, resolved.values, word))
    if key and resolve.reading_of(resolved, key) then -- src/cli/new.c makes that copy of the file
      local changed = type(settings[key]) == "table"
      settings[key] = changed and in_full(definition, resolved, key)
        or ("@%s-%s%s"):format(name, typed, ending)
    end
  end
  local parts = table.move(host.setup.words, 1, #host.setup.words, #needs + 1, host.copy(needs))
  return SKELETON:format(
    definition.name:gsub("%c", " "),
    name,
    literal.lua(definition.name),
    literal.lua(table.concat(parts, " ")),
    literal.lua(needs, " "),
    literal.lua(settings, " ")
  )
end
