-- Loads a game's script and checks its shape. Mods then change the definition that this makes.
local host = require("lib.host")
local packages = require("lib.load.packages")
local records = require("lib.load.records")
local text = require("lib.text")
local types = require("lib.settings.types")

local definition = {}

local API = 3

---@class lib.Definition: typein.Definition
---@field public package lib.Package
---@field settings table<string, typein.Setting>
---@field rules table<string, function>
---@field text table<string, string>
---@field script table as it was returned
---@field first_text table<string, string> each text that a mod has replaced, as it was
---@field first_phrases table<string, string> the same for the host's
---@field words table<string, string>
---@field missed_words table<string, true>? those that a translation has been found to lack
---@field mods lib.Mod[]
---@field last_hand table<string, function> for each rule that a mod wraps, its outermost function
---@field modded table<string, string> for each rule that a mod wraps, the last such mod
---@field filters fun(line: string)[]
---@field written table<string, function> each rule as it was first written
---@field bot_package table<string, lib.Package> for each bot that a mod brings, that mod
---@field culprit table<string, function> for `view`, `draw` and the like, the last hand in it

---Fields that are taken, and that no message lists. `_board` is private to the shipped games (see
---lib.play.page), and `since`, which the scripts in saves have, is passed over.
local UNLISTED = { __index = { _board = "function", since = "table" } }

---@param fields table<string, string>
---@return table<string, string> # with those that a game and a mod both have
function definition.with_common_fields(fields)
  for kind, common in pairs {
    number = "api",
    string = "name title summary author version license",
    table = "daily settings rules text bots tests",
    ["function"] = "play instructions view draw narrate read review",
  } do
    for field in common:gmatch("%S+") do
      fields[field] = kind
    end
  end
  return setmetatable(fields, UNLISTED)
end

local FIELDS =
  definition.with_common_fields { returns = "table", map = "function", labels = "function" }

local MEMBERS = {
  rules = "function",
  text = "string",
  bots = "function or table",
  returns = "string, table or function",
}

---@param package lib.Package
---@param script table
function definition.check_api(package, script)
  if type(script.api) == "number" and script.api > API then
    local message = "this script is written for API %s, and this typein has API %d. Upgrade typein."
    packages.fail(package, message:format(script.api, API), "api")
  end
end

---@param package lib.Package
---@param field string
---@param name string
---@param template string
function definition.check_template(package, field, name, template)
  local trouble = text.trouble(template)
  if trouble then
    packages.fail(package, ("the text `%s` %s"):format(name, trouble), field, name)
  end
end

---Checks the types of the rules, texts and bots in `script`.
---@param package lib.Package
---@param script table
function definition.check_members(package, script)
  for field, wanted in pairs(MEMBERS) do
    for name, value in pairs(script[field] or {}) do
      if type(name) ~= "string" then
        packages.fail(package, ("each entry of `%s` needs a name: name = ..."):format(field), field)
      elseif not wanted:find(type(value), 1, true) then
        local message = ("%s.%s must be a %s, not a %s."):format(field, name, wanted, type(value))
        packages.fail(package, message, field, name)
      elseif field == "text" then
        definition.check_template(package, field, name, value)
      end
    end
  end
end

---@param package lib.Package
---@return lib.Definition
function definition.load(package)
  local script = host.setup.classic and require("lib.classic").define(package)
    or packages.run_table(package, '{ name = "mine", play = function(game) ... end }')
  if type(script.game) == "string" then
    local how = host.has_shell and "Play it with: typein %s --mod %s" or "Its game is %s."
    local message = "this is a mod, not a game. " .. how
    packages.fail(package, message:format(script.game, package.word), "game")
  end
  definition.check_api(package, script)
  packages.check_fields(package, script, FIELDS, "a game")
  if not script.play then
    packages.fail(package, "a game needs a function `play`, as in: play = function(game) ... end")
  end
  definition.check_members(package, script)

  local game = {} ---@type table
  game.package, game.mods, game.modded, game.filters = package, {}, {}, {}
  game.script, game.bot_package, game.culprit = script, {}, {}
  game.first_text, game.first_phrases, game.last_hand, game.words = {}, {}, {}, {}
  for field, wanted in pairs(FIELDS) do
    game[field] = script[field]
    if wanted == "function" then
      game.culprit[field] = script[field]
    elseif wanted == "table" then -- a copy, so that mods leave the script's own tables alone
      game[field] = host.shallow_copy(script[field] or {})
    end
  end
  game.name = game.name or package.name
  game.written = host.shallow_copy(game.rules)
  for name, shape in pairs(game.returns) do
    local rule = game.rules[name]
    game.rules[name] = rule and type(shape) == "table" and records.from(rule) or rule
  end
  for name, declaration in pairs(game.settings) do
    types.check_declaration(package, name, declaration)
  end
  return game
end

return definition
