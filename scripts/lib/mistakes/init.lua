-- Finding and explaining a script's mistakes. Loaded only when there is one.
local host = require("lib.host")
local names = require("lib.mistakes.names")

local mistakes = {}

---@param file integer
---@return string # its text without line comments, whose words would mislead a search
function mistakes.code_of(file)
  return (("\n" .. host.source(file)):gsub("\n[ \t]*%-%-[^\n]*", "\n"))
end
local code_of = mistakes.code_of

---@param code string
---@param key any
---@param from integer
---@return integer?
local function find_key(code, key, from)
  local name = tostring(key):sub(1, 100):gsub("%p", "%%%0")
  name = name .. "[\"'%]]*%s*=[^=]"
  return code:find("[^%w_.]" .. name, from) or (code:find("%." .. name, from))
end

---Lua keeps no line for a table's field, so this looks in the text for each key in turn.
---@param package lib.Package
---@param ... any
---@return integer file
---@return integer line
function mistakes.locate(package, ...)
  local file, last = package.main, select("#", ...) > 0 and select(-1, ...)
  for _, other in pairs(package.files) do
    if last and not find_key(code_of(file), last, 1) and find_key(code_of(other), last, 1) then
      file = other
    end
  end
  local code, at = code_of(file), nil
  for _, key in ipairs { ... } do
    at = find_key(code, key, at or 1) or at
  end
  at = at or code:find("%f[%w]return%s*{") or 1
  return file, select(2, code:sub(1, at):gsub("\n", ""))
end

---@param package lib.Package
---@param known table<string, true>
---@param name any the one that has been missed already
---@return string
function mistakes.others_missing(package, known, name)
  local missing, files = {}, host.shallow_copy(package.files)
  files[""] = package.main
  for path, file in pairs(files) do
    local library = path:match("^lib/([^/]+)/")
    for other in code_of(file):gmatch("%f[%w]require[ (]*[\"']([%w_./-]+)[\"'] *[^ .]") do
      local module = other:gsub("%.lua$", ""):gsub("/", ".")
      local inner = library and library .. "." .. module or module
      local there = known[module]
        or known[module .. ".init"]
        or known[inner]
        or known[inner .. ".init"]
      missing[other] = not there and other ~= name or nil
    end
  end
  local all = table.concat(names.of(missing), '", "')
  return all ~= "" and (' These are missing too: "%s".'):format(all) or ""
end

---@param package lib.Package
---@param name any
---@param modules table typein's own
---@return string
function mistakes.no_module(package, name, modules)
  local known = {}
  for module in pairs(modules) do
    known[module] = true
  end
  for path in pairs(package.files) do
    known[path:gsub("^lib/", ""):gsub("%.lua$", ""):gsub("/", ".")] = true
  end
  return names.unknown("there is no module", name, known)
    .. mistakes.others_missing(package, known, name)
    .. " `require` reaches only typein.*, the files of the script's own folder if it has an "
    .. "init.lua, and a library in mods/lib/ whose name stands in quotes on that line."
end

---@param definition lib.Definition
---@param values table the settings so far
---@param name any
---@return string
function mistakes.no_setting(definition, values, name)
  local lead = definition.name .. " has no setting"
  for setting, value in pairs(values) do
    if type(name) == "string" and type(value) == "table" and value[name] ~= nil then
      local message = '%s "%s". It is inside `%s`: %s.%s, or in a file %s = { %s = ... }'
      return message:format(lead, name, setting, setting, name, setting, name)
    end
  end
  return names.unknown(lead, name, definition.settings)
end

---@param id string
---@param name string
---@param values any
---@return string
function mistakes.no_value(id, name, values)
  local near = type(values) == "table" and names.nearest(name, values)
  local advice = near and ('It was given "%s": is one of them misspelt?'):format(near)
    or ('Pass it in a table, as in: game:tell("%s", { %s = 3 })'):format(id, name)
  return ("the text `%s` was given no value for {%s}. %s"):format(id, name, advice)
end

---@param result any what `play` returned
---@param outcomes table<string, true>
---@return string
function mistakes.bad_result(result, outcomes)
  local fields = { outcome = true, reason = true, score = true }
  if type(result) ~= "table" then
    return 'play must end with a result, as in: return { outcome = "win", score = 1 }'
  elseif not outcomes[result.outcome] then
    for key in pairs(result) do
      if not fields[key] then
        return names.unknown("a result has no field", key, fields)
      end
    end
    return names.unknown("there is no outcome", result.outcome, outcomes)
  elseif result.reason ~= nil and type(result.reason) ~= "string" then
    return "a result's `reason` must be a string."
  end
  return "a result's `score` must be a finite number."
end

---Ends the script over a file that returns no table.
---@param package lib.Package
---@param result any
---@param example string
function mistakes.no_table(package, result, example)
  local got = result == nil and "nothing. Did you forget `return`?" or "a " .. type(result) .. "."
  local message = "this file returns %s It must end with a table, as in: return %s"
  if type(result) == "function" then
    message = message .. "\nIf it is a bot, it goes after --bot."
  end
  local _, lines = (host.source(package.main):match("^.*%S") or ""):gsub("\n", "")
  host.fail(message:format(got, example), package.main, lines + 1)
end

return mistakes
