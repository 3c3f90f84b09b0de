-- What happens when a script uses a global that does not exist.
local host = require("lib.host")
local mistakes = require("lib.mistakes")
local names = require("lib.mistakes.names")

local undeclared = {}

local WITHHELD =
  " os io debug package load loadfile loadstring dofile collectgarbage coroutine warn "

---What portable code looks for, to learn which Lua it is in.
local FOREIGN = " unpack setfenv getfenv module newproxy bit bit32 jit ffi love ngx arg "

---@param list string
---@param name any
---@return boolean
local function is_among(list, name)
  return list:find((" %s "):format(name), 1, true) ~= nil
end

---@type table<string, true> the names that the files loaded so far declare
local locals = {}

---@param package lib.Package?
local function add_locals(package)
  if not package then
    return
  end
  local files = { package.main }
  for _, file in pairs(package.files) do
    files[#files + 1] = file
  end
  for _, file in ipairs(files) do
    local code = mistakes.code_of(file):sub(1, 200000):gsub("local%s+function", "local")
    for _, pattern in ipairs { "%f[%w]local%s([%w_, ]+)", "%f[%w]function[%w_.: ]*%(([%w_, ]*)" } do
      for list in code:gmatch(pattern) do
        for name in list:gmatch("[%w_]+") do
          locals[name] = true
        end
      end
    end
  end
end

---@param globals table
---@param name any
---@param value any what it was to be set to
---@return string
local function explain(globals, name, value)
  if name == "unpack" then
    return '"unpack" is not declared. Lua 5.4 calls it table.unpack.'
  elseif name == "coroutine" then
    return "`coroutine` is not available to scripts, since typein runs each game as one."
  elseif is_among(WITHHELD, name) then
    local why = "they get no files, processes, clock or code loading, so any mod is safe to run"
    local instead = name == "io" and " Use game:say and game:ask." or ""
    return ("`%s` is not available to scripts: %s.%s"):format(name, why, instead)
  end
  for _, package in ipairs(#host.setup.mods > 0 and host.setup.mods or { host.setup.game }) do
    add_locals(package)
  end
  for known in pairs(_G) do
    locals[known] = true
  end
  for known in pairs(globals) do
    locals[known] = true
  end
  locals["true"], locals["false"], locals["nil"], locals[name] = true, true, true, nil
  local nearest = names.nearest(name, locals)
  local advice = "A new variable needs `local` before it, and text needs quotes."
  if type(value) == "function" then
    advice, nearest = ("Write: local function %s(...)"):format(name), nil
  elseif name == "base" then
    advice, nearest = "A mod's rule takes `base` first: function(base, game, ...)", nil
  elseif name == "game" then
    advice = "It exists only in a function that is given it, such as a mod's function(base, game). "
      .. "A script's fields go inside: return { ... }"
    nearest = nil
  end
  local suggestion = nearest and (' Did you mean "%s"?'):format(nearest) or ""
  return ('"%s" is not declared.%s %s'):format(name, suggestion, advice)
end

---@param globals table
---@param name any
---@param value any what it was to be set to
function undeclared.refuse(globals, name, value)
  error(explain(globals, name, value), 0)
end

---@type table<integer, string[]> by file
local lines = {}

---@param name string
---@return boolean # whether the running line only asks if there is such a thing
local function is_tested(name)
  local file, number = host.caller()
  if file and not lines[file] then
    lines[file] = {}
    for line in host.source(file):gmatch("[^\n]*") do
      table.insert(lines[file], " " .. line .. " ")
    end
  end
  for _, test in ipairs { "%s+or%W", "%s+and%W", "%s+then%W", "%s*[=~]=", "%s*%)%s*[=~]=" } do
    if file and lines[file][number]:find("[^%w_.]" .. name .. test) then
      return true
    end
  end
  return file ~= nil and lines[file][number]:find("%Wor%s+" .. name .. "[^%w_.(:]") ~= nil
end

---`unpack or table.unpack` gets its nil, and any other reading is a mistake.
---@param globals table
---@param name any
---@param lenient boolean? true if that goes only for what the sandbox withholds
---@return nil
function undeclared.read(globals, name, lenient)
  local withheld = is_among(WITHHELD, name)
  if lenient and not withheld or (withheld or is_among(FOREIGN, name)) and is_tested(name) then
    return nil
  end
  undeclared.refuse(globals, name)
end

return undeclared
