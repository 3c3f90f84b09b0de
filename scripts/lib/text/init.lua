-- Text templates: {name} is a value, {name:,} has thousands marks, {name|one|many} is a plural.
local phrases = require("lib.text.host")

local text = {}

local PLACEHOLDER = "(){([%a_][%w_]*)([^{}]*)}()"

---@class lib.Slot a placeholder, with the words before it
---@field before string
---@field name string
---@field grouped boolean
---@field one string?
---@field many string?

---@class lib.Template: { [integer]: lib.Slot }
---@field source string
---@field rest string the words after the last placeholder

---@param source string
---@return lib.Template
local function parse(source)
  local template, from = { source = source }, 1
  local first = source:find("{", 1, true) or #source + 1 -- a pattern is far slower
  for start, name, form, after in source:gmatch(PLACEHOLDER, first) do
    local one, many = form:match("^|([^|]*)|(.*)$")
    if one or form == "" or form == ":," then
      local before = source:sub(from, start - 1)
      template[#template + 1] =
        { before = before, name = name, grouped = form == ":,", one = one, many = many }
      from = after
    end
  end
  template.rest = source:sub(from)
  return template
end

---@type table<string, lib.Template> by name; a resumed game fills the same few many times
local parsed = {}

---@param value any
---@return string # an array as "1, 2, 3", and 5.0 as "5"
function text.show(value)
  if type(value) ~= "table" or getmetatable(value) then
    return tostring(math.type(value) == "float" and math.tointeger(value) or value)
  elseif #value == 0 and next(value) ~= nil then
    return require("lib.text.inspect")(value)
  end
  local parts = {}
  for i = 1, #value do
    parts[i] = tostring(value[i])
  end
  return table.concat(parts, ", ")
end

---@param value any
---@return string
function text.grouped(value)
  local sign, digits = text.show(value):match("^(%-?)(%d+)$")
  if not digits then
    return text.show(value)
  end
  local grouped = digits:reverse():gsub("(%d%d%d)", "%1,"):gsub(",$", ""):reverse()
  return sign .. grouped:gsub(",", { [","] = phrases.word_thousands })
end

---@param template string
---@return string[] # each name once
function text.placeholders(template)
  local found, seen = {}, {}
  for _, slot in ipairs(parse(template)) do
    found[#found + 1], seen[slot.name] = not seen[slot.name] and slot.name or nil, true
  end
  return found
end

---@param template string
---@return string? # what is wrong with it
function text.trouble(template)
  if not template:find("|", 1, true) then -- most have no plural, and a pattern is far slower
    return nil
  end
  local name, one, rest = template:match("{([%a_][%w_]*)|([^|{}]*)|([^|{}]*|[^{}]*)}")
  if name then
    local message = "gives {%s} more than two forms. A plural has one for 1 and one for the rest, "
      .. 'as in {%s|%s|%s}. Where that won\'t do, put the count after the word: "%s: {%s}".'
    local many = rest:match("[^|]*")
    return message:format(name, name, one, many, many, name)
  end
end

---@param value any one value, or an array of them
---@param labels table
---@return any # the same, with a label in place of each that has one
local function labelled(value, labels)
  if type(value) ~= "table" or getmetatable(value) then
    return labels[value] or value
  end
  local all = {}
  for i, item in ipairs(value) do
    all[i] = labels[item] or item
  end
  return all
end

---@param id string the template's name
---@param source string
---@param values table?
---@param labels table<string, table> by placeholder
---@return string
function text.fill(id, source, values, labels)
  local template = parsed[id]
  if not template or template.source ~= source then
    template = parse(source)
    parsed[id] = template
  end
  local filled, given = "", type(values) == "table" and values or {}
  for i = 1, #template do
    local slot = template[i]
    local value = given[slot.name]
    if value == nil then
      error(require("lib.mistakes").no_value(id, slot.name, values), 0)
    elseif slot.one then
      value = (type(value) == "table" and #value or value) == 1 and slot.one or slot.many
    elseif slot.grouped then
      value = text.grouped(value)
    elseif labels[slot.name] then
      value = text.show(labelled(value, labels[slot.name]))
    elseif math.type(value) ~= "integer" then
      value = text.show(value)
    end
    filled = filled .. slot.before .. value
  end
  return filled .. template.rest
end

return text
