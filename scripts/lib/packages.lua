-- Runs a game, a mod, a bot or the config file, each with its own globals and its own `require`.
local host = require("lib.host")
local names = require("lib.names")

local packages = {}

local WITHHELD =
  " os io debug package load loadfile loadstring dofile collectgarbage coroutine warn "

local MODULES = {
  ["typein.cave"] = host.cave,
  ["typein.list"] = host.list,
  ["typein.solver"] = host.solver,
  ["typein.style"] = false, -- loaded when first wanted
}

---@param globals table
---@param name any
local function undeclared(globals, name)
  if WITHHELD:find((" %s "):format(name), 1, true) then
    local why = "they get no files, processes, clock or code loading, so any mod is safe to run"
    error(("`%s` is not available to scripts: %s."):format(name, why), 0)
  end
  error(require("lib.mistakes").undeclared(globals, name), 0)
end

---@param package lib.Package
---@param globals table
---@return fun(name: string): any
local function new_require(package, globals)
  local loaded, loading = {}, {}
  return function(name)
    if MODULES[name] ~= nil then
      return MODULES[name] or require("lib.style")
    elseif loaded[name] == nil then
      local path = tostring(name):gsub("%.lua$", ""):gsub("%.", "/")
      local file = package.files[path .. ".lua"] or package.files[path .. "/init.lua"]
      if not file then
        error(require("lib.mistakes").no_module(package, name, MODULES), 0)
      elseif loading[file] then
        error(('"%s" requires itself, directly or through another file.'):format(name), 0)
      end
      loading[file] = true
      loaded[name] = host.load(file, globals)(name) or true
      loading[file] = nil
    end
    return loaded[name]
  end
end

---@param package lib.Package
---@return any # what its first file returns
function packages.run(package)
  local globals = {}
  for name, value in pairs(_G) do
    globals[name] = value
  end
  globals._G = globals
  globals.require = new_require(package, globals)
  setmetatable(globals, { __index = undeclared, __newindex = undeclared })
  return (host.load(package.main, globals)())
end

---Ends the script with an error at the line where the keys `...` lead.
---@param package lib.Package
---@param message string
---@param ... any
function packages.fail(package, message, ...)
  host.fail(message, require("lib.mistakes").locate(package, ...))
end

---@param package lib.Package
---@param example string the smallest table that would do
---@return table
function packages.run_table(package, example)
  local result = packages.run(package)
  if type(result) ~= "table" then
    local got = result == nil and "nothing. Did you forget `return`?" or "a " .. type(result) .. "."
    local message = "this file returns %s It must end with a table, as in: return %s"
    local _, lines = host.source(package.main):gsub("\n+$", ""):gsub("\n", "\n")
    host.fail(message:format(got, example), package.main, lines + 1)
  end
  return result
end

---Checks that each field of `t` is among `types`, and has the type that is named there.
---@param package lib.Package
---@param t table
---@param types table<string, string>
---@param what string
---@param ... any the keys that lead to `t`
function packages.check_fields(package, t, types, what, ...)
  for key, value in pairs(t) do
    local message = not types[key] and names.unknown(what .. " has no field", key, types)
      or not types[key]:find(type(value), 1, true)
        and ("`%s` must be a %s, not a %s."):format(key, types[key], type(value))
    if message then
      local keys = { ... }
      keys[#keys + 1] = key
      packages.fail(package, message, table.unpack(keys))
    end
  end
end

return packages
