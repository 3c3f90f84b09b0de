-- The types of settings: what a declaration may say, and which values fit one.
local names = require("lib.mistakes.names")
local packages = require("lib.load.packages")

local types = {}

local FIELDS = {
  type = "string or table",
  help = "string",
  default = "string, number, boolean or table",
  min = "number",
  max = "number",
  choices = "table",
  entries = "table",
  required = "boolean",
  excludes = "table or function",
}

---@param declaration typein.Setting
---@param value number?
---@return number?
local function in_range(declaration, value)
  local fits = value and value >= (declaration.min or value) and value <= (declaration.max or value)
  return fits and value or nil
end

---@param declaration typein.Setting
---@param value any
---@return number?
local function integer(declaration, value)
  return type(value) == "number" and in_range(declaration, math.tointeger(value)) or nil
end

---For each type, a function that returns the value in its proper form, or nil if it doesn't fit.
---@type table<string, fun(declaration: typein.Setting, value: any): any>
local FIT = {
  integer = integer,
  number = function(declaration, value)
    local finite = type(value) == "number" and math.abs(value) < math.huge
    return finite and in_range(declaration, value) or nil
  end,
  boolean = function(_, value)
    if type(value) == "boolean" then
      return value
    end
  end,
  string = function(declaration, value)
    for _, choice in ipairs(type(value) == "string" and declaration.choices or {}) do
      if tostring(choice):lower() == value:lower() then
        return choice
      end
    end
    return type(value) == "string" and not declaration.choices and value or nil
  end,
  integers = function(declaration, value)
    value = type(value) == "table" and value or { value }
    local numbers = {}
    for i = 1, #value do
      numbers[i] = integer(declaration, value[i])
      if not numbers[i] then
        return nil
      end
    end
    return not types.stray_key(value) and numbers or nil
  end,
  table = function(_, value)
    return type(value) == "table" and value or nil
  end,
}

---@param value any
---@return boolean # whether it is a table with named entries
function types.is_map(value)
  return type(value) == "table" and #value == 0 and next(value) ~= nil
end

---@param list table
---@return any # a key that has no place in an array, if it has one
function types.stray_key(list)
  local count = #list
  for key in pairs(list) do
    if math.type(key) ~= "integer" or key < 1 or key > count then
      return key
    end
  end
end

---@param declaration typein.Setting
---@return string[]
function types.of(declaration)
  local kind = declaration.type
  return type(kind) == "table" and kind or { kind }
end

---@param declaration typein.Setting
---@param value any
---@return any # the value in its proper form, or nil
function types.fit(declaration, value)
  for _, kind in ipairs(types.of(declaration)) do
    local proper = FIT[kind](declaration, value)
    if proper ~= nil then
      return proper
    end
  end
end

---@param package lib.Package
---@param name any
---@param declaration any
function types.check_declaration(package, name, declaration)
  if
    type(declaration) ~= "table"
    or not types.of(declaration)[1]
    or not tostring(name):find("^[%a_][%w_]*$")
  then
    local example = '%s = { type = "integer", default = 3, help = "What it does" }'
    local message = "declare a setting with a plain name and a type, as in: " .. example
    packages.fail(package, message:format(name), "settings", name)
  end
  packages.check_fields(package, declaration, FIELDS, "a setting", "settings", name)
  for _, kind in ipairs(types.of(declaration)) do
    if not FIT[kind] then
      packages.fail(
        package,
        names.unknown("there is no type of setting", kind, FIT),
        "settings",
        name
      )
    end
  end
  if declaration.min and declaration.max and declaration.min > declaration.max then
    packages.fail(package, ("the `min` of %s is above its `max`."):format(name), "settings", name)
  end
  for field, inner in pairs(declaration.entries or {}) do
    types.check_declaration(package, field, inner)
    if inner.excludes then
      packages.fail(package, "only a whole setting can have `excludes`.", "entries", "excludes")
    end
  end
  local default = declaration.default
  if default ~= nil and types.fit(declaration, default) == nil then
    local complaint = require("lib.settings.complaints").of_value(name, declaration, default)
    packages.fail(package, "the default of " .. complaint, "settings", name)
  end
end

return types
