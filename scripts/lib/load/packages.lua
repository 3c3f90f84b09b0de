-- Runs a game, a mod, a bot or the config file, each with its own globals and its own `require`.
local host = require("lib.host")
local names = require("lib.mistakes.names")

local packages = {}

local MODULES = {
  ["typein.cave"] = host.cave,
  ["typein.list"] = host.list,
  ["typein.solver"] = host.solver,
  ["typein.style"] = false, -- loaded when first wanted
}

---@type table<integer, lib.Package> by file
local owners = {}

local STRICT = {
  __index = function(globals, name)
    return require("lib.mistakes.globals").read(globals, name)
  end,
  __newindex = function(globals, name, value)
    require("lib.mistakes.globals").refuse(globals, name, value)
  end,
  __metatable = false,
}

---`print` is for debugging, so it shows what is in a table.
---@param ... any
local function print_all(...)
  local values = table.pack(...)
  for i = 1, values.n do
    values[i] = type(values[i]) == "string" and values[i] or require("lib.text.inspect")(values[i])
  end
  print(table.unpack(values, 1, values.n))
end

---@type table<string, any> by name, what was first added to any script's `string`
local methods = {}

---@param name string
---@return any
local function find_method(_, name)
  local package = owners[host.caller()]
  return package and package.string and rawget(package.string, name) or methods[name]
end

---What a script adds to `string` is a method of all strings, as Lua's manual has it. Where two
---scripts add one name, each gets its own.
local STRING_METHODS = {
  __newindex = function(copy, name, value)
    rawset(copy, name, value)
    methods[name] = methods[name] or value
    setmetatable(string, { __index = find_method })
  end,
}

---@param file integer
---@param globals table
---@return function
local function compile(file, globals)
  local chunk, message = host.load(file, globals)
  if message then
    local advised, line = require("lib.mistakes.advice").on_syntax(message, host.source(file))
    host.fail(advised, file, line)
  end
  return assert(chunk)
end

---@param package lib.Package
---@param name any
---@param folder string of the library that asks, or ""
---@return string? # the file's name in the package, where libraries are under lib/
local function find_module(package, name, folder)
  local path = tostring(name):gsub("%.lua$", ""):gsub("%.", "/")
  for _, start in ipairs { folder, "", "lib/" } do
    for _, ending in ipairs { ".lua", "/init.lua" } do
      if package.files[start .. path .. ending] then
        return start .. path .. ending
      end
    end
  end
end

---@param package lib.Package
---@param globals table
---@param builtin table? modules that need no file
---@return fun(name: string): any
local function new_require(package, globals, builtin)
  local loaded, loading, copies = {}, {}, {}

  ---@param folder string
  ---@return fun(name: string): any
  local function require_from(folder)
    return function(name)
      if MODULES[name] ~= nil then
        local module = MODULES[name] or require("lib.text.style")
        if package == host.setup.bot_file then -- or it could listen in on the game's calls
          copies[name] = copies[name] or host.shallow_copy(module)
        end
        return copies[name] or module
      end
      local path = find_module(package, name, folder)
      if not path then
        return builtin and builtin[name]
          or error(require("lib.mistakes").no_module(package, name, MODULES), 0)
      elseif loading[path] then
        error(('"%s" requires itself, directly or through another file.'):format(name), 0)
      elseif loaded[path] == nil then
        local library = path:match("^lib/[^/]+/")
        local own = library
          and setmetatable(
            { require = require_from(library) },
            { __index = globals, __newindex = globals }
          )
        loading[path] = true
        local _ <close> = setmetatable({}, {
          __close = function()
            loading[path] = nil
          end,
        })
        local module = compile(package.files[path], own or globals)(name)
        loaded[path] = module == nil or module
      end
      return loaded[path]
    end
  end
  return require_from("")
end

---A script gets its own copy of each standard library, so that what it changes there reaches
---neither another mod nor this library.
---@param package lib.Package
---@param builtin table?
---@return function chunk its first file
---@return table globals
function packages.open(package, builtin)
  local globals, copy = host.shallow_copy(_G), host.shallow_copy
  globals.string = setmetatable(copy(string), STRING_METHODS)
  globals.table, globals.math, globals.utf8 = copy(table), copy(math), copy(utf8)
  globals._G, globals.print = globals, print_all
  globals.require = new_require(package, globals, builtin)
  package.string, owners[package.main] = globals.string, package
  for _, file in pairs(package.files) do
    owners[file] = package
  end
  return compile(package.main, globals), globals
end

---@param package lib.Package
---@return any # what its first file returns
function packages.run(package)
  local chunk, globals = packages.open(package)
  setmetatable(globals, STRICT)
  return (chunk())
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
    require("lib.mistakes").no_table(package, result, example)
  end
  return result
end

---@param script table
---@return boolean # whether it is a mod that changes words, and nothing else
function packages.is_translation(script)
  local reworded = script.words ~= nil or script.host_text ~= nil
  for field in ("settings excludes daily rules declare play view bots"):gmatch("%S+") do
    reworded = reworded and script[field] == nil
  end
  return reworded
end

---@param name string of a mod, in `needs` or `conflicts`
---@return string? # why no mod could be meant by it
function packages.name_trouble(name)
  local version = name:find("[<>=@~]") or (" " .. name):find("%sv?%d+%.%d")
  local cause = (name:find("/") or name:find("%.lua$")) and "is a path"
    or version and "has a version, and versions are not compared"
    or name:find(",") and "is several names in one"
    or not (name:find("^%S") and name:find("%S$")) and "is empty, or has a space at one end"
  if cause then
    local stem = name:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/$", ""):match("[^/]*$")
    local bare = stem:match("^%s*(%a[^%s,<>=@~]*)") or "canary"
    return ('%s. Give a mod\'s bare name, as in "%s".'):format(cause, bare)
  end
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
