-- The world of a --classic program in a save of format 1, with no files and a calendar that stands
-- still. All that such a program printed is checked in a replay, so nothing here may change.
local classic = require("lib.classic")
local host = require("lib.host")
local packages = require("lib.load.packages")
local style = require("lib.text.style")

local TAB = 8

---@param line string
---@return string
local function without_tabs(line)
  local done = ""
  for before in line:gmatch("([^\t]*)\t") do
    done = done .. before
    done = done .. (" "):rep(TAB - style.width(done) % TAB)
  end
  return done .. line:match("[^\t]*$")
end

---@param line string
---@return string
local function plain(line)
  line = line:gsub("\27%[[%d;?]*%a", ""):gsub("[\a\r]", "")
  return line:find("\t", 1, true) and without_tabs(line) or line
end

---@param game typein.Game
---@return { io: table, print: function, close: fun() }
local function new_console(game)
  local written, unread, stuck_at = {}, "", nil
  local io, file = {}, {}

  ---@return string
  local function take_written()
    local line = plain(table.concat(written))
    written = {}
    return line
  end

  function io.write(...)
    for i = 1, select("#", ...) do
      local value = select(i, ...)
      if type(value) ~= "string" and type(value) ~= "number" then
        error(("bad argument #%d to 'write' (string expected, got %s)"):format(i, type(value)), 2)
      end
      for part, newline in tostring(value):gmatch("([^\n]*)(\n?)") do
        written[#written + 1] = part
        if newline ~= "" then
          game:say(take_written())
        end
      end
    end
    return file
  end

  local function print(...)
    for i = 1, select("#", ...) do
      io.write(i > 1 and "\t" or "", tostring((select(i, ...))))
    end
    io.write("\n")
  end

  local function fill()
    local prompt = take_written():match("^(.*%S)") or ">"
    unread = game:ask { id = "line", prompt = prompt, kind = "text", default = "" } .. "\n"
  end

  ---@param count integer
  ---@return string
  local function take(count)
    local taken = unread:sub(1, count)
    unread, stuck_at = unread:sub(count + 1), nil
    return taken
  end

  ---As in Lua, what is no number gives nil and stays unread. But a second try drops it, where Lua
  ---would fail for ever.
  ---@return number?
  local function read_number()
    unread = stuck_at == unread and "" or unread
    while not unread:find("%S") do
      fill()
    end
    local numeral = unread:match("^%s*[+-]?0[xX]%x+")
      or unread:match("^%s*[+-]?[%d.]+[eE][+-]?%d+")
      or unread:match("^%s*[+-]?%d*%.?%d*")
    local number = tonumber(take(#numeral))
    stuck_at = not number and unread or nil
    return number
  end

  ---@param format any
  ---@return string|number|nil
  local function read(format)
    local letter = math.type(format) and "count" or tostring(format):match("^%*?([nlLa])")
    if not letter then
      error("bad argument to 'read' (invalid format)", 3)
    elseif letter == "n" then
      return read_number()
    elseif unread == "" then
      fill()
    end
    local text = take(letter == "count" and format or #unread)
    return letter == "l" and text:sub(1, -2) or text
  end

  function io.read(...)
    local values = {}
    for i, format in ipairs(... and { ... } or { "l" }) do
      values[i] = read(format)
      if not values[i] then
        return table.unpack(values, 1, i)
      end
    end
    return table.unpack(values)
  end

  function io.open(name)
    return nil, tostring(name) .. ": typein gives a program no files"
  end

  function io.lines(name, format)
    if name ~= nil then
      error("[typein]classic/console.lua:122: " .. select(2, io.open(name)), 0)
    end
    return function()
      return io.read(format)
    end
  end

  local function itself()
    return file
  end
  io.stdin, io.stdout, io.stderr = file, file, file
  io.flush, io.input, io.output, file.flush, file.setvbuf = itself, itself, itself, itself, itself

  function file.write(_, ...)
    return io.write(...)
  end

  function file.read(_, ...)
    return io.read(...)
  end

  function file.lines(_, format)
    return io.lines(nil, format)
  end

  local function close()
    local line = take_written()
    if line ~= "" then
      game:say(line)
    end
  end

  return { io = io, print = print, close = close }
end

local EPOCH = 94694400 -- 1 January 1973

local function nothing() end

---Each look at the clock moves it on, so that a loop which waits for it comes to an end.
---@return table
local function new_os()
  local seconds, hundredths = 0, 0
  return {
    time = function()
      seconds = seconds + 1
      return EPOCH + seconds
    end,
    clock = function()
      hundredths = hundredths + 1
      return hundredths / 100
    end,
    difftime = function(later, earlier)
      return later - earlier + 0.0
    end,
    date = function(format)
      local day =
        { year = 1973, month = 1, day = 1, hour = 0, min = 0, sec = 0, wday = 2, yday = 1 }
      return tostring(format):find("^!?%*t") and day or "Mon Jan  1 00:00:00 1973"
    end,
    getenv = nothing,
    execute = nothing, -- programs call it to clear the screen or to sleep
  }
end

---@param package lib.Package
---@return fun(game: typein.Game): typein.Result
function classic.open(package) ---@diagnostic disable-line: duplicate-set-field
  local modules = {}
  local program, globals = packages.open(package, modules)
  return function(game)
    local console, standard = new_console(game), host.shallow_copy(globals)
    for name in pairs(standard) do
      globals[name] = nil
    end
    standard.io, standard.os, standard.print = console.io, new_os(), console.print
    standard.arg = { [0] = package.name }
    standard.math.randomseed = nothing -- --seed does that
    function standard.os.exit()
      console.close()
      host.exit(classic.ENDED)
    end
    for _, name in ipairs { "io", "os", "math", "string", "table", "utf8" } do
      modules[name] = standard[name]
    end
    game.state = setmetatable(globals, {
      __index = function(_, name)
        return standard[name] or require("lib.mistakes.globals").read(globals, name, true)
      end,
    })
    program()
    console.close()
    return classic.ENDED
  end
end
