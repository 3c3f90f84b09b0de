-- Text templates: {name} is a value, {name:,} has thousands marks, {name|one|many} is a plural.
local text = {}

local PLACEHOLDER = "{([%a_][%w_]*)([^{}]*)}"

---@param form string what follows the name
---@return boolean
local function is_form(form)
  return form == "" or form == ":," or form:find("^|[^|]*|") ~= nil
end

---@param value any
---@return string # an array as "1, 2, 3", and 5.0 as "5"
function text.show(value)
  if type(value) ~= "table" or getmetatable(value) then
    return tostring(math.type(value) == "float" and math.tointeger(value) or value)
  elseif #value == 0 and next(value) ~= nil then
    return require("lib.inspect")(value)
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
  return sign .. digits:reverse():gsub("(%d%d%d)", "%1,"):gsub(",$", ""):reverse()
end

---@param template string
---@return string[]
function text.placeholders(template)
  local found = {}
  for name, form in template:gmatch(PLACEHOLDER) do
    found[#found + 1] = is_form(form) and name or nil
  end
  return found
end

---@param id string
---@param name string
---@param values any
function text.missing(id, name, values)
  error(require("lib.mistakes").no_value(id, name, values), 0)
end

---@param id string the template's name, for an error
---@param template string
---@param values table?
---@return string
function text.fill(id, template, values)
  if not template:find("{", 1, true) then
    return template
  end
  return (
    template:gsub(PLACEHOLDER, function(name, form)
      if not is_form(form) then
        return nil
      end
      local value
      if type(values) == "table" then
        value = values[name]
      end
      if value == nil then
        text.missing(id, name, values)
      elseif form == "" then
        return text.show(value)
      elseif form == ":," then
        return text.grouped(value)
      end
      local one, many = form:match("^|([^|]*)|(.*)$")
      return (type(value) == "table" and #value or value) == 1 and one or many
    end)
  )
end

return text
