-- Reads KEY=VALUE from the command line, by the type that the setting declares.
local host = require("lib.host")
local types = require("lib.settings.types")

local words = {}

local BOOLEANS = {
  ["true"] = true,
  yes = true,
  y = true,
  on = true,
  ["1"] = true,
  ["false"] = false,
  no = false,
  n = false,
  off = false,
  ["0"] = false,
}

---@param typed string
---@return number?
local function number(typed)
  local above, below = typed:match("^(%d+)/([1-9]%d*)$")
  if above then
    return tonumber(above) / tonumber(below)
  end
  return host.integer(typed) or typed:find("^[%d.eE+-]+$") and tonumber(typed) or nil
end

---@param typed string Lua for a table or a quoted string, run with no globals at all
---@return any
local function literal(typed)
  local chunk = typed:find('^[{"]') and host.load("return " .. typed, {})
  if chunk then
    local ok, value = pcall(chunk)
    return ok and value or nil
  end
end

---@type table<string, fun(typed: string): any>
local READERS = {
  integer = number,
  number = number,
  table = literal,
  boolean = function(typed)
    return BOOLEANS[typed:lower()]
  end,
  string = function(typed)
    return literal(typed) or typed
  end,
  integers = function(typed)
    if typed:find("^@") then
      return nil -- a file
    end
    local numbers = {}
    for item in typed:gmatch("[^,%s]+") do
      if item:find("^0%d%d$") then -- "1,000" is not the list 1, 0
        return nil
      end
      numbers[#numbers + 1] = host.integer(item) or item
    end
    return literal(typed) or numbers
  end,
}

---@param declaration typein.Setting
---@param typed string
---@return any # if it fits no type, something for the complaint to quote
local function read_declared(declaration, typed)
  for _, kind in ipairs(types.of(declaration)) do
    local value = READERS[kind](typed)
    if value ~= nil and types.fit(declaration, value) ~= nil then
      return value
    end
  end
  return host.integer(typed) or literal(typed) or typed
end

words.value = read_declared

---@param typed string
---@return any
local function read_undeclared(typed)
  if typed:lower() == "true" or typed:lower() == "false" then
    return typed:lower() == "true"
  end
  return number(typed) or literal(typed) or typed
end

---@param key string
---@param known any
---@return string # the key in lower case, unless it exists as typed
local function proper(key, known)
  return type(known) == "table" and known[key] ~= nil and key or key:lower()
end

---@param definition lib.Definition
---@param values table the settings so far
---@param word string such as "furs.rabbit.high=20"
---@return table # the same as a mod would write it
function words.read(definition, values, word)
  local path, typed = word:match("^%s*(.-)%s*=%s*(.-)%s*$")
  local keys = {}
  for key in ((path or word) .. "."):gmatch("(.-)%.") do
    keys[#keys + 1] = key
  end
  keys[1] = proper(keys[1], definition.settings)
  local declaration = definition.settings[keys[1]] ---@type typein.Setting?
  local known = values[keys[1]]
  for i = 2, #keys do
    keys[i] = proper(keys[i], known)
    known = type(known) == "table" and known[keys[i]]
  end
  if declaration and #keys > 1 then
    declaration = #keys == 3 and typed ~= "false" and (declaration.entries or {})[keys[3]] or nil
  end
  local value
  if declaration then
    value = read_declared(declaration, typed or "")
  else
    value = read_undeclared(typed or "")
  end
  for i = #keys, 1, -1 do
    value = { [keys[i]] = value }
  end
  return value
end

return words
