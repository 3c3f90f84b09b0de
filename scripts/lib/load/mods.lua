-- Applies mods to a game's definition. There is one way to combine: a mod's function gets `base`,
-- the function as the game and earlier mods left it, and stands in its place.
local declare = require("lib.load.declare")
local definitions = require("lib.load.definition")
local host = require("lib.host")
local names = require("lib.mistakes.names")
local packages = require("lib.load.packages")
local phrases = require("lib.text.host")
local text = require("lib.text")
local wrap = require("lib.load.wrap")

---@class lib.Mod
---@field public package lib.Package
---@field script typein.Mod

local mods = {}

local FIELDS = definitions.with_common_fields {
  game = "string",
  needs = "table",
  conflicts = "table",
  excludes = "table",
  declare = "table",
  filter = "function",
  words = "table",
  host_text = "table",
}

---@param definition lib.Definition
---@param package lib.Package
---@param kind "rules"|"text"
---@param name string
local function check_exists(definition, package, kind, name)
  if definition[kind][name] == nil and FIELDS[name] then
    packages.fail(package, ("`%s` goes beside `%s`, not inside it."):format(name, kind), kind, name)
  elseif definition[kind][name] == nil then
    local lead = ("%s has no %s"):format(definition.name, kind == "rules" and "rule" or "text")
    local message = names.unknown(lead, name, definition[kind])
    packages.fail(package, message .. " A new one goes under `declare`.", kind, name)
  end
end

---@param package lib.Package
---@param field "text"|"host_text"
---@param texts table<string, string>
---@param first table<string, string> those that have been replaced, as they were
---@param name string
---@param template string
local function replace_text(package, field, texts, first, name, template)
  first[name] = first[name] or texts[name]
  local known = {}
  for _, placeholder in ipairs(text.placeholders(first[name])) do
    known[placeholder] = true
  end
  for _, placeholder in ipairs(text.placeholders(template)) do
    if not known[placeholder] then
      local lead = ("the text `%s` has no placeholder"):format(name)
      packages.fail(package, names.unknown(lead, placeholder, known), field, name)
    end
  end
  texts[name] = template
end

---@param definition lib.Definition
---@param mod lib.Mod
local function translate(definition, mod)
  local package, missed = mod.package, {}
  for name, word in pairs(mod.script.words or {}) do
    if type(name) ~= "string" or type(word) ~= "string" or not word:find("^[^%s/,][^%c]*$") then
      local message = 'each of `words` is what to type for a name, with no slash: move = "aller"'
      packages.fail(package, message, "words", name)
    end
    definition.words[name] = word
  end
  for name, template in pairs(mod.script.host_text or {}) do
    if not phrases[name] or type(template) ~= "string" then
      local message = phrases[name] and ("host_text.%s must be a string."):format(name)
      message = message or names.unknown("the host has no text", name, phrases)
      packages.fail(package, message, "host_text", name)
    end
    definitions.check_template(package, "host_text", name, template)
    replace_text(package, "host_text", phrases, definition.first_phrases, name, template)
  end
  definition.missed_words = missed
  setmetatable(definition.words, {
    __index = function(_, name)
      missed[name] = true
    end,
  })
end

---Of two fields with one name, Lua keeps the second and says nothing. Only the text shows it, and
---this reading of it is rough, so it is a warning.
---@param package lib.Package
local function warn_of_doubles(package)
  local code = ("\n" .. host.source(package.main)):gsub("%-%-[^\n]*", "")
  local start = code:match("\nreturn%s*(){")
  local inside = start and code:match("^%b{}", start)
  local outline = inside and "," .. inside:sub(2, -2):gsub("%b{}", "{}") or ""
  local seen = {}
  for name in outline:gmatch("[,;]%s*(%l+)%s*=%s*{}") do
    if seen[name] and FIELDS[name] then
      local message = "The mod %s has `%s` twice, and only the last counts. Make them one."
      print(message:format(package.name, name))
    end
    seen[name] = true
  end
end

---@param definition lib.Definition
---@param package lib.Package
---@return lib.Mod
local function load_mod(definition, package)
  local script =
    packages.run_table(package, ('{ game = "%s", settings = { ... } }'):format(definition.name))
  if script.play and not script.game then
    local how = host.has_shell and "Play it with: typein %s" or "Play %s by itself."
    local message = "this is a whole game, not a mod. " .. how
    packages.fail(package, message:format(package.word), "play")
  end
  definitions.check_api(package, script)
  return { package = package, script = script }
end

---@param definition lib.Definition
---@param mod lib.Mod
local function check_mod(definition, mod)
  local package, script = mod.package, mod.script
  for key in pairs(script) do
    for _, kind in ipairs(FIELDS[key] and {} or { "settings", "rules", "text" }) do
      if definition[kind][key] then
        local message = "`%s` belongs under `%s`, as in: %s = { %s = ... }"
        packages.fail(package, message:format(key, kind, kind, key), key)
      end
    end
  end
  packages.check_fields(package, script, FIELDS, "a mod")
  if not script.game then
    packages.fail(package, ('a mod must name its game, as in: game = "%s"'):format(definition.name))
  elseif script.game ~= "*" and script.game:lower() ~= definition.name:lower() then
    local message = 'this mod is for the game "%s", and the game being played is "%s".'
    packages.fail(package, message:format(script.game, definition.name), "game")
  end
  for _, field in ipairs { "needs", "conflicts" } do
    for position, name in pairs(script[field] or {}) do
      if type(position) ~= "number" or type(name) ~= "string" then
        local message = '`%s` is an array of the names of mods, as in: %s = { "canary" }'
        packages.fail(package, message:format(field, field), field)
      end
      local trouble = packages.name_trouble(name)
      if trouble then
        packages.fail(package, ('"%s" in `%s` %s'):format(name, field, trouble), field)
      end
    end
  end
  definitions.check_members(package, script)
  warn_of_doubles(package)
end

---@param mod lib.Mod
---@param all lib.Mod[]
local function check_conflicts(mod, all)
  local conflicts = mod.script.conflicts
  for _, name in ipairs(type(conflicts) == "table" and conflicts or {}) do
    for _, other in ipairs(all) do
      if other ~= mod and other.package.name:lower() == tostring(name):lower() then
        local message =
          "the mod %s can't be combined with %s: they conflict. Leave one of them out."
        host.fail(message:format(mod.package.name, other.package.name))
      end
    end
  end
end

---@param definition lib.Definition
---@param mod lib.Mod
local function apply(definition, mod)
  local package, script = mod.package, mod.script
  declare(definition, mod)
  for name, own in pairs(script.rules or {}) do
    check_exists(definition, package, "rules", name)
    wrap.rule(definition, name, mod, own)
  end
  for name, template in pairs(script.text or {}) do
    if not definition.text[name] and not FIELDS[name] and packages.is_translation(script) then
      local nearest = names.nearest(name, definition.text) -- or else it lags behind its game
      local advice = nearest and ('Did you mean "%s"?'):format(nearest) or "Delete it."
      local message = '%s translates the text "%s", which %s does not have. %s'
      host.warn(message:format(package.name, name, definition.name, advice))
    else
      check_exists(definition, package, "text", name)
      replace_text(package, "text", definition.text, definition.first_text, name, template)
    end
  end
  if script.words or script.host_text then
    translate(definition, mod)
  end
  for name in pairs(wrap.HOOKS) do
    if script[name] then
      wrap.hook(definition, name, script[name])
    end
  end
  for name, bot in pairs(script.bots or {}) do
    definition.bots[name], definition.bot_package[name] = bot, package
  end
  definition.modded.play = script.play and package.name or definition.modded.play
  definition.title = script.title or definition.title
  definition.filters[#definition.filters + 1] = script.filter
end

---@param definition lib.Definition
---@param all lib.Package[] each after those that it needs
function mods.load(definition, all)
  for i, package in ipairs(all) do
    definition.mods[i] = load_mod(definition, package)
  end
end

---@param definition lib.Definition
function mods.apply(definition)
  for _, mod in ipairs(definition.mods) do
    check_conflicts(mod, definition.mods)
  end
  for _, mod in ipairs(definition.mods) do
    check_mod(definition, mod)
    apply(definition, mod)
  end
end

return mods
