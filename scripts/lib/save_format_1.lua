-- Runs before the scripts of a save in format 1 are loaded, and for no other game but a link of
-- that time which would otherwise be refused (src/web/host/link_1.h).
--
-- Those scripts were held to fewer checks than today's, and a save must still play as it was
-- recorded. So this replaces parts of the library, which knows nothing of it.
---@diagnostic disable: duplicate-set-field
local host = require("lib.host")
local mods = require("lib.load.mods")

-- A later command could take an alias from an earlier one.
require("lib.load.vet_records").alias_clash = function() end

-- A result could have a `best` or a `next` that meant something else.
require("lib.play.ending").refuse = function() end

-- A list could have a stray key, a plural a third form, and `conflicts` a path.
local types = require("lib.settings.types")
function types.stray_key(list)
  return types.is_map(list) and next(list) or nil
end
require("lib.text").trouble = function() end
require("lib.load.packages").name_trouble = function() end

-- A setting could have no effect.
require("lib.settings.exclusions").settle = function() end

-- A string was never a file or a drawing.
require("lib.settings").is_source = function() end

-- A script may have shown what `require` said of a missing module.
require("lib.mistakes").others_missing = function()
  return ""
end

if host.setup.classic then
  require("lib.save_format_1_classic")
end

-- A board had fewer fields, and left its words and the look of its figures to the page.
local BOARDS = {}

function BOARDS.caves(board, view, game)
  local first = view.notebook[1] or {}
  for _, cave in ipairs(board.caves) do
    for _, signs in ipairs { cave.hazards, cave.warnings, { cave.odds and cave.odds.hazard } } do
      for _, sign in ipairs(signs) do
        sign.letter = sign.name:match(utf8.charpattern)
      end
    end
  end
  board.map = table.concat({ board.count, first.cave or 0, table.unpack(first.exits or {}) }, " ")
  return {
    cave = "Cave",
    you = board.you,
    visited = board.visited,
    stub = game.text.key_others,
    unexplored = "unexplored",
    pick = "pick one",
    arrows = "Arrows: " .. board.arrows,
    part = game:format("key_near", { caves = board.count }),
  }
end

function BOARDS.numbers(board)
  board.pages = {}
  return { take = "{n}: {taxes}", again = "Tap it again.", numbers = "Numbers", thousands = "," }
end

function BOARDS.market(board, _, game)
  local grouped = require("lib.text").grouped
  local chart = board.chart ---@type table
  local function dollars(amount)
    return game:format("label_cash", { cash = amount })
  end
  for _, fur in ipairs(board.furs) do
    fur.held, fur.low, fur.high = grouped(fur.held), grouped(fur.low), grouped(fur.high)
    if fur.offer then
      fur.offer.shown = dollars(fur.offer.price)
    end
    local trade = fur.trade
    if trade then
      trade.half, trade.all = "half", "all"
      trade.some = ("%s {count} for ${sum}"):format(trade.side)
      trade.none = ("%s no %s"):format(trade.side, fur.name)
    end
  end
  board.worth = dollars(game.state.counted.worth)
  local points = chart.points[1] and chart.points or { 0 }
  local least, most = math.min(table.unpack(points)), math.max(table.unpack(points))
  chart.least, chart.most, chart.log = dollars(least), dollars(most), false
  board.chart = least < most and chart or nil
  return {
    fur = "Fur",
    held = "Held",
    range = "Range",
    price = "Price",
    cash = "Cash",
    worth = "Worth",
  }
end

local definitions = require("lib.load.definition")
local load = definitions.load

function definitions.load(package)
  local definition = load(package)
  local author = definition.script._board
  definition.script._board = author
    and function(view, game, ...)
      local board = author(view, game, ...)
      if board and not board.words and BOARDS[board.kind] then
        board.words = BOARDS[board.kind](board, view, game)
      end
      return board
    end
  return definition
end

-- A mod could declare a name that its game had gained in a later API, and listed under `since`.
-- Both are then kept, the newer as NAME@API, and each script finds the one that its `api` knows.

---@alias lib.Kind "settings"|"rules"|"text"

---@type table<string, number> for each "KIND.NAME" that has two meanings, the API of the newer
local shared = {}

---@param script table
---@return number
local function api_of(script)
  return type(script.api) == "number" and script.api or 1
end

---@param script table
---@param kind lib.Kind
---@param name string
---@return number # the API in which that script gained the name; its own, if it does not say
local function since(script, kind, name)
  for api, gained in pairs(script.since or {}) do
    for _, each in ipairs(type(gained) == "table" and gained[kind] or {}) do
      if each == name and math.type(api) == "integer" then
        return api
      end
    end
  end
  return api_of(script)
end

---@param kind lib.Kind
---@param name any
---@param api number of the script that uses the name
---@return any # what it is kept under
local function key(kind, name, api)
  local newer = type(name) == "string" and shared[kind .. "." .. name]
  return newer and api >= newer and name .. "@" .. newer or name
end

---Gives `holder[field]` the keys that a script for that API means.
---@param holder table
---@param field string
---@param kind lib.Kind
---@param api number
---@param only string? the one name to look at
local function rekey(holder, field, kind, api, only)
  local copy = {}
  for name, value in pairs(holder[field] or {}) do
    copy[(only or name) == name and key(kind, name, api) or name] = value
  end
  holder[field] = holder[field] and copy
end

---Moves the name aside in all that has been loaded before the mod that takes it.
---@param definition lib.Definition
---@param earlier table[] the scripts of the mods so far
---@param kind lib.Kind
---@param name string
local function move_aside(definition, earlier, kind, name)
  for _, field in ipairs(kind == "rules" and { "rules", "returns", "written" } or { kind }) do
    rekey(definition, field, kind, math.huge, name)
  end
  for _, script in ipairs(earlier) do
    rekey(script.declare, kind, kind, math.huge, name)
    if kind ~= "settings" then
      rekey(script, kind, kind, math.huge, name)
    end
  end
end

---@param definition lib.Definition
local function separate_names(definition)
  local declarers, earlier = {}, {}
  for _, mod in ipairs(definition.mods) do
    local script = host.shallow_copy(mod.script)
    script.declare = host.shallow_copy(script.declare or {})
    for kind, names in pairs(script.declare) do
      for name in pairs(names) do
        local full = kind .. "." .. name
        local rival = declarers[full]
        local owner = rival or definition[kind][name] ~= nil and definition.script
        if owner and since(owner, kind, name) > api_of(script) then
          shared[full] = since(owner, kind, name)
          move_aside(definition, earlier, kind, name)
        elseif rival and since(script, kind, name) > api_of(rival) then
          shared[full] = since(script, kind, name)
          rekey(script.declare, kind, kind, math.huge, name)
        end
        declarers[full] = script
      end
    end
    rekey(script, "rules", "rules", api_of(script))
    rekey(script, "text", "text", api_of(script))
    mod.script, earlier[#earlier + 1] = script, script
  end
  definition.script = host.shallow_copy(definition.script)
  rekey(definition.script, "daily", "settings", api_of(definition.script))
  for _, script in ipairs(earlier) do
    rekey(script, "settings", "settings", api_of(script))
    rekey(script, "daily", "settings", api_of(script))
  end
end

---@param kind lib.Kind
---@param all table
---@param api number
---@return table # a stand-in for `all`, as a script for that API knows it
local function window(kind, all, api)
  return setmetatable({}, {
    __index = function(_, name)
      return all[key(kind, name, api)]
    end,
    __newindex = function(_, name, value)
      all[key(kind, name, api)] = value
    end,
    __pairs = function()
      return pairs(all)
    end,
  })
end

---The members of the game object that lead to names.
local TABLES = { settings = "settings", rules = "rules", text = "text", modded = "rules" }
local METHODS = { tell = "text", show = "text", format = "text", reject = "settings" }

---Makes those members depend on which script reads them.
---@param game table
---@param apis table<integer, number> by file
local function divide(game, apis)
  local members, meta = {}, getmetatable(game)
  for _, names in ipairs { TABLES, METHODS } do
    for member in pairs(names) do
      members[member] = rawget(game, member)
      rawset(game, member, nil)
    end
  end
  local get, set = meta.__index, meta.__newindex

  function meta.__index(_, member)
    local api = apis[host.caller()] or 1
    if members[member] == nil then
      return get(game, member)
    elseif api == 1 then
      return members[member]
    elseif TABLES[member] then
      return window(TABLES[member], members[member], api)
    end
    return function(self, name, ...)
      return members[member](self, key(METHODS[member], name, api), ...)
    end
  end

  function meta.__newindex(_, member, value)
    if members[member] == nil then
      return set(game, member, value)
    end
    members[member] = value
  end
end

local apply = mods.apply

---@param definition lib.Definition
function mods.apply(definition)
  separate_names(definition)
  apply(definition)
  local apis, labels = {}, definition.labels
  for _, of in ipairs { definition, table.unpack(definition.mods) } do
    apis[of.package.main] = api_of(of.script)
    for _, file in pairs(of.package.files) do
      apis[file] = api_of(of.script)
    end
  end
  function definition.labels(game) -- which is the first to see each new game object
    if next(shared) then
      divide(game, apis)
    end
    return labels and labels(game) or {}
  end
end
