-- What the scores and a shared command need to know of the settings.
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

---@param start lib.Settings by fewer layers
---@param resolved lib.Settings
---@return table<string, true> # what must be said even at its value there, to overrule another
local function decisive(start, resolved)
  local names = {}
  for name, ruling in pairs(resolved.ruled_out) do
    if ruling.setting and not start.ruled_out[name] and settings.strength_of(start, name) > 0 then
      names[ruling.setting] = true
    end
  end
  for name in pairs(start.ruled_out) do
    names[name] = names[name] or settings.strength_of(resolved, name) > 0 or nil
  end
  return names
end

---@param start lib.Settings
---@param resolved lib.Settings
---@param old table<string, any> the values of `start`; this makes them what the words leave
---@return string[] # a word for each file or drawing that only `resolved` has
local function name_sources(start, resolved, old)
  local words = {}
  for name in pairs(resolved.values) do
    local was, reading = settings.reading_of(start, name), settings.reading_of(resolved, name)
    if reading and reading.typed ~= (was and was.typed) then
      words[#words + 1], old[name] = name .. "=" .. reading.typed, host.copy(reading.value)
    elseif was and not reading then
      old[name] = nil -- the same tunnels would not have the same names
    end
  end
  return words
end

---@param definition lib.Definition
---@param start lib.Settings
---@param resolved lib.Settings
---@return string[] # the fewest words that lead from the one to the other
local function words_between(definition, start, resolved)
  local old, new, needed = host.shallow_copy(start.values), {}, decisive(start, resolved)
  local words = name_sources(start, resolved, old)
  fill_entries(definition, old)
  for name, value in pairs(resolved.values) do
    if not resolved.ruled_out[name] then
      new[name] = value
    end
    if
      needed[name]
      and not settings.reading_of(resolved, name)
      and literal.lua(old[name]) == literal.lua(value)
    then
      old[name] = nil
    end
  end
  local rest = literal.differences(definition.settings, old, new)
  return table.move(rest, 1, #rest, #words + 1, words)
end

---@class lib.Record
---@field words string[] which give these settings to somebody with the same scripts and no config
---@field restated string[] what else it takes, to give them in spite of the player's config file
---@field unset table<string, true> the settings that a question's answer could be given as

---@param definition lib.Definition
---@param resolved lib.Settings
---@return lib.Record
return function(definition, resolved)
  local record, typed, said = { words = {}, restated = {}, unset = {} }, host.setup.words[1], {}
  if resolved.config or typed then
    local own = settings.resolve(definition, { config = true, words = true })
    record.words = words_between(definition, own, resolved)
  end
  for _, word in ipairs(record.words) do
    said[word] = true
  end
  local usual = resolved.config and typed and settings.resolve(definition, { words = true })
  for _, word in ipairs(usual and words_between(definition, usual, resolved) or {}) do
    record.restated[#record.restated + 1] = not said[word] and word or nil
  end
  for name in pairs(definition.settings) do
    record.unset[name] = resolved.values[name] == nil and not resolved.ruled_out[name] or nil
  end
  return record
end
