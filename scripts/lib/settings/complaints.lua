-- A setting's type and range in words, and what is wrong with a value that does not fit them.
local literal = require("lib.settings.literal")
local names = require("lib.mistakes.names")
local text = require("lib.text")
local types = require("lib.settings.types")

local complaints = {}

---@param declaration typein.Setting
---@return string # such as "an integer from 1 to 5"
function complaints.wanted(declaration)
  local min, max = declaration.min, declaration.max
  local range = min and max and (" from %s to %s"):format(text.grouped(min), text.grouped(max))
    or min and (" of at least %s"):format(text.grouped(min))
    or max and (" of at most %s"):format(text.grouped(max))
    or ""
  local words = {
    integer = "an integer" .. range,
    number = "a number" .. range,
    integers = "a list of integers" .. range,
    boolean = "true or false",
    string = declaration.choices and "one of " .. text.show(declaration.choices) or "a string",
    table = "a table",
  }
  local all = {}
  for i, kind in ipairs(types.of(declaration)) do
    all[i] = words[kind]
  end
  return table.concat(all, ", or ")
end

---@param name string
---@param declaration typein.Setting
---@param value any
---@return string
function complaints.of_value(name, declaration, value)
  local shown = literal.brief(value)
  local choices = {}
  for _, choice in ipairs(type(value) == "string" and declaration.choices or {}) do
    choices[choice] = true
  end
  local nearest = names.nearest(value, choices)
  local suggestion = nearest and (' Did you mean "%s"?'):format(nearest) or ""
  local wanted = complaints.wanted(declaration)
  local stray = wanted:find("a list") and type(value) == "table" and types.stray_key(value)
  if stray then
    suggestion = (" A list has no keys and no gaps: take out %s."):format(literal.key(stray))
  end
  return ("%s must be %s, not %s.%s"):format(name, wanted, shown, suggestion)
end

return complaints
