-- What a script says of itself, for `list`, `check` and the menu.
local host = require("lib.host")
local packages = require("lib.load.packages")

local script = packages.run(host.setup.game)
if
  type(script) == "function"
  or type(script) == "table" and rawget(script, "prepare") and not script.game
then
  return { is_bot = true }
elseif type(script) ~= "table" then
  local example = '{ game = "wumpus", settings = { pits = 3 } }'
  require("lib.mistakes").no_table(host.setup.game, script, example)
end

---@param value any
---@return string?
local function words(value)
  return type(value) == "string" and value or nil
end

---@param value any
---@param keys boolean? true for its keys in place of its items
---@return string[]
local function all_words(value, keys)
  local all = {}
  for key, item in pairs(type(value) == "table" and value or {}) do
    all[#all + 1] = words(keys and key or item)
  end
  return all
end

local is_game = not words(script.game) and (script.play or script.game == nil and script.name)
if not is_game and not words(script.game) then
  packages.fail(host.setup.game, 'a mod must name its game, as in: game = "wumpus"')
end

local needs = {} -- a malformed name is not looked for, and is explained when the mod is loaded
for _, name in ipairs(all_words(script.needs)) do
  needs[#needs + 1] = not packages.name_trouble(name) and name or nil
end

return {
  translation = packages.is_translation(script),
  game = not is_game and script.game or nil,
  map = is_game and script.map ~= nil,
  daily = script.daily ~= nil,
  tests = script.tests ~= nil,
  title = words(script.title),
  summary = words(script.summary),
  author = words(script.author),
  version = words(script.version),
  license = words(script.license),
  needs = needs,
  excluded = all_words(script.excludes, true),
  declared = all_words(type(script.declare) == "table" and script.declare.settings, true),
}
