-- --classic: makes a game of an ordinary Lua program, by giving it a make-believe machine.
local clock = require("lib.classic.clock")
local host = require("lib.host")
local modules = require("lib.classic.modules")
local new_console = require("lib.classic.console")
local new_disk = require("lib.classic.disk")
local new_io = require("lib.classic.io")
local packages = require("lib.load.packages")

local classic = { ENDED = { outcome = "draw", reason = "ended", score = 0 } }

local function nothing() end

---Adds what stock Lua has besides, where that is harmless or can be left undone.
---@param globals table
local function add_odds(globals)
  globals.warn, globals.math.randomseed = nothing, nothing -- --seed does the second
  function globals.os.execute()
    return true, "exit", 0
  end
  function globals.os.getenv(name)
    return name == "HOME" and "." or nil
  end
  function globals.math.pow(x, y)
    return x ^ y
  end
  function globals.math.log10(x)
    return math.log(x, 10)
  end
  function globals.os.setlocale(name)
    return (name == nil or name == "" or name == "C") and "C" or nil
  end
  function globals.collectgarbage()
    return 0
  end
end

---Enough for a program to report an error, find its own folder, and learn that it is the main one.
---@param package lib.Package
---@return table
local function new_debug(package)
  local debug, names = {}, { [package.main] = package.main_name }
  for name, file in pairs(package.files) do
    names[file] = name
  end
  function debug.traceback(message)
    return message or ""
  end
  function debug.getinfo(level)
    local file, line = host.caller()
    local name = "./" .. (names[file] or package.main_name)
    local above_main = file == package.main and type(level) == "number" and level > 2
    return not above_main and { source = "@" .. name, short_src = name, currentline = line } or nil
  end
  return debug
end

---@param globals table
---@param standard table the globals as they were at the start
---@return table # those that the program has set, which is what /state shows
local function own_globals(globals, standard)
  local own = host.shallow_copy(globals)
  for name, value in pairs(standard) do
    if own[name] == value then
      own[name] = nil
    end
  end
  return own
end

---@param package lib.Package
---@return fun(game: typein.Game): typein.Result
function classic.open(package)
  local program, globals = packages.open(package, modules.missing(package))
  local disk, console = new_disk(package), nil
  host.advise_with(function(...)
    local lines = { (require("lib.mistakes.advice").on_error(...)) }
    lines[#lines + 1] = disk.explain()
    local written = console and console.unfinished() or ""
    lines[#lines + 1] = written:find("%S") and "It had just written: " .. written or nil
    return table.concat(lines, "\n")
  end)

  return function(game)
    local standard, asked
    console = new_console(game, function()
      game.state, asked = own_globals(globals, standard), true
      disk.forget_missed() -- it has got by without
    end)
    local function finish()
      console.close()
      game.state = own_globals(globals, standard)
      local missed = not asked and disk.explain()
      if missed then -- it has probably given up for want of that file
        host.warn(missed)
      end
      return classic.ENDED
    end

    globals.io, globals.print = new_io(console, disk), console.print
    globals.os, globals.arg = clock.new(), { [0] = package.main_name }
    globals.os.remove, globals.os.rename = disk.remove, disk.rename
    globals.os.tmpname = disk.unused_name
    function globals.os.exit()
      host.exit(finish())
    end
    globals.debug = new_debug(package)
    add_odds(globals)
    modules.add(globals, disk)
    standard = host.shallow_copy(globals)
    setmetatable(globals, {
      __index = function(_, name)
        return require("lib.mistakes.globals").read(globals, name, true)
      end,
    })
    program()
    return finish()
  end
end

---Nothing says what such a program wants, so this tries what they usually do.
---@type typein.BotFunction
local function guess(_, _, rng)
  return rng:pick {
    tostring(rng:int(0, 9)),
    tostring(rng:int(0, 100)),
    rng:pick { "yes", "no", "y", "n", "YES", "NO", "Y", "N" },
  }
end

---@param package lib.Package
---@return typein.Definition
function classic.define(package)
  return { name = package.name, play = classic.open(package), bots = { random = guess } }
end

return classic
