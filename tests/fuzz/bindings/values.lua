-- Turns bytes into arguments: mostly of the kind that a call wants, sometimes of any kind at all.
local cave = require("typein.cave")
local list = require("typein.list")

-- stylua: ignore start
local EDGES = {
  -1, 63, 64, 65, 127, 128, 1000, 100001, 735134400, 999999999, 1000000000, 1000000001,
  1 << 31, 1 << 32, (1 << 32) + 1, 1 << 53, math.maxinteger, math.mininteger, math.maxinteger - 1,
  0.5, 2.0, -0.0, 1e308, 2 ^ 63, -2 ^ 63, math.huge, -math.huge, 0 / 0,
}
local WORDS = {
  "", "a", "A", "b", "move", "two words", "/x", "1", "2.5", "text", "yesno", "line", "\0", "a\0b",
  "\xff", "é", "漢字", "\x11a\x10", "\x1b[2J", "a\nb", "%s", "%5.2s %d", "%q", "%p", "%-+ #0", "%",
  "%%%s", "__gc", "__mode", "__index", "__name", "__tostring", "__pairs", "__len", "__lt",
  "__metatable", ("long"):rep(80),
}
local FIELDS = {
  "id:s", "prompt:s", "help:s", "choices:w", "choices:l", "choices:a", "aliases:t", "exact:w",
  "min:i", "max:i", "count:i", "kind:s", "check:f", "refusal:f", "legal:f", "after:f", "default:?",
  "setup:b", "cosmetic:b", "at_line_end:?", "data:?", "chioces:w",
}
-- stylua: ignore end
local KINDS = "ibswaetlcrfk0q"
local DEEPEST = 3

local function functions(game, source, depth)
  local fixed = source.make("?", depth)
  -- stylua: ignore
  return {
    function() return fixed end,
    function() return true end,
    function() return false, fixed end,
    function() error(fixed) end,
    function(a, b) return a < b end,
    function(a, b) return tostring(a) > tostring(b) end,
    function(n) return source.list:divisors(n) end,
    function(n) return source.list:remove(n) and {} end,
    function(n) return source.list:add(n + 64) and {} end,
    function(n) return { n - 1 } end,
    function() return game.rng:chance(0.5) end,
    function() return game:ask { kind = "yesno" } end,
    function() return game:say("said") end,
    function(key) fixed[key or 1] = nil end,
    function() return #("garbage"):rep(20000) > 0 end,
  }
end

local function makers(game, source)
  local byte, make = source.byte, source.make
  local function one_of(items)
    return items[byte() % #items + 1]
  end
  local function array(kind)
    return function(depth)
      local items = {}
      for i = 1, byte() % 12 do
        items[i] = make(kind, depth)
      end
      return items
    end
  end
  local function map(entry)
    return function(depth)
      local t = {}
      for _ = 1, byte() % 6 do
        local key, value = entry(depth)
        if key ~= nil and key == key then
          t[key] = value
        end
      end
      return t
    end
  end
  -- stylua: ignore
  return {
    ["0"] = function() end,
    b = function() return byte() % 2 == 0 end,
    i = function() return byte() < 208 and byte() % 24 or one_of(EDGES) end,
    s = function() return one_of(WORDS) end,
    w = array("s"),
    a = array("i"),
    e = array("a"),
    t = map(function(depth) return make("?", depth), make("?", depth) end),
    q = map(function(depth)
      local name, kind = one_of(FIELDS):match("(.*):(.)")
      return name, make(kind, depth)
    end),
    l = function() return source.list end,
    c = function() return source.cave end,
    r = function() return game.rng end,
    g = function() return game end,
    f = function(depth) return one_of(functions(game, source, depth)) end,
    k = function() return source.kept end,
  }
end

local function new(game, hex)
  local source = { list = list.range(1, 12), cave = cave.new { { 2, 3 }, { 1 }, { 1, 2 }, { 1 } } }
  local at, made = 1, nil

  function source.more()
    return at < #hex
  end

  function source.byte()
    at = at + 2
    return tonumber(hex:sub(at - 2, at - 1), 16) or 0
  end

  function source.make(kind, depth)
    if kind == "?" or source.byte() >= 240 then
      local pick = source.byte() % #KINDS + 1
      kind = KINDS:sub(pick, pick)
    end
    if depth > DEEPEST then
      return 1
    end
    return made[kind](depth + 1)
  end

  function source.arguments(kinds)
    local arguments = { n = #kinds }
    for i = 1, #kinds do
      arguments[i] = source.make(kinds:sub(i, i), 1)
    end
    while arguments.n > 0 and arguments[arguments.n] == nil do
      arguments.n = arguments.n - 1
    end
    return arguments
  end

  ---Later calls work on what earlier ones returned.
  function source.keep(value)
    source.kept = value
    if type(value) == "userdata" then
      source.list = pcall(source.list.count, value) and value or source.list
      source.cave = pcall(source.cave.size, value) and value or source.cave
    end
  end

  made = makers(game, source)
  return source
end

return { new = new }
