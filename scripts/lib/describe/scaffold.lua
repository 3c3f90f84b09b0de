-- Writes the mod that `typein new` starts people on. It is made from the game's declarations, so
-- it suits any game, and each line that is commented out works once its dashes are removed.
local literal = require("lib.settings.literal")

local SKELETON = [[
-- $name, a mod for $title.
--   Play it:      typein $game --mod $name
--   Test it:      typein check mods/$name.lua
--   See the rest: typein help $game
-- While you play, /reload picks up your edits and keeps your place.

---@type typein.Mod
return {
  api = 3,
  game = $quoted,
  summary = $summary,

  -- Remove the dashes before a setting, and change its value.
  settings = {
$settings  },

  -- Any sentence can be replaced. It may use the {placeholders} of the original.
  text = {
$text  },

  -- A rule gets `base` first: the rule as it was. Call it or not, and return what it should.
  rules = {
$rules  },

  -- A new setting, text or rule is declared here, and then used like the game's own.
  -- declare = {
  --   settings = { my_luck = { type = "integer", default = 1, help = "How lucky you are" } },
  --   text = { my_greeting = "Your luck is {luck}." },
  -- },

  -- The view is what the player knows. Pictures and bots see it, and never game.state.
  -- view = function(base, game)
  --   local view = base(game)
  --   view.motto = "Good luck!"
  --   return view
  -- end,

  -- The picture that /look shows, as an array of lines.
  -- draw = function(base, view, width, game)
  --   local lines = base(view, width, game)
  --   table.insert(lines, view.motto or "")
  --   return lines
  -- end,

  -- `typein check` types each test's answers, and then calls `expect`. /state shows what is there
  -- to look at in game.state.
  tests = {
    {
      name = "the game begins",
      seed = 1,
      answers = {},
      expect = function(game, text, result)
        assert(result == nil, "the game is over before its first question")
      end,
    },
  },
}
]]

local WIDTH = 92
local MOST_TEXTS = 3

---The game may be a stranger's, and its words must stay comments in the user's file.
---@param words string
---@return string
local function one_line(words)
  return (words:gsub("%c", " "):gsub(utf8.len(words) and "\194[\128-\159]" or "[\128-\255]", "?"))
end

---@param words string
---@return string # as comment lines
local function comment(words)
  local lines = { "    --" }
  for word in one_line(words):gmatch("%S+") do
    if #lines[#lines] + #word > WIDTH then
      lines[#lines + 1] = "    --"
    end
    lines[#lines] = lines[#lines] .. " " .. word
  end
  return #lines[1] > #"    --" and table.concat(lines, "\n") .. "\n" or ""
end

---@param name string
---@param value any
---@param help string?
---@return string
local function field(name, value, help)
  local note = help and help ~= "" and " -- " .. one_line(help) or ""
  return ("    -- %s = %s,%s\n"):format(literal.key(name), literal.lua(value, " "), note)
end

---@param settings table[]
---@param declarations table<string, typein.Setting>
---@return string
local function setting_lines(settings, declarations)
  local lines, unset = {}, {}
  for _, setting in ipairs(settings) do
    local value = setting.default
    if type(value) == "table" and next(value) and #value == 0 then -- one entry is example enough
      value = { [next(value)] = select(2, next(value)) }
    end
    if declarations[setting.name] and value ~= nil then
      lines[#lines + 1] = field(setting.name, value, setting.help)
    elseif declarations[setting.name] then
      unset[#unset + 1] = setting
    end
  end
  local names = {}
  for _, setting in ipairs(unset) do
    local declared = declarations[setting.name]
    if #lines == 0 and declared.type == "integer" then -- there must be something to try
      local example = math.min(math.max(20, declared.min or 20), declared.max or math.huge)
      lines[1] = field(setting.name, example, setting.help)
    else
      names[#names + 1] = setting.name
    end
  end
  local rest = names[1] and "With no default: " .. table.concat(names, ", ") .. "." or ""
  return table.concat(lines) .. comment(rest)
end

---@param all table what lib.reports' `declarations` returns
---@param declarations table<string, typein.Setting>
---@param name string
---@return string
return function(all, declarations, name)
  local text, rules = {}, {}
  for _, names in ipairs { "^[^_]*$", "_" } do -- one word names what is seen most
    for _, entry in ipairs(all.text) do
      local sentence = #entry.template < 70 and entry.template:find("^%u.*{.*[.!]$")
      if #text < MOST_TEXTS and sentence and entry.name:find(names) then
        text[#text + 1] = field(entry.name, entry.template)
      end
    end
  end
  for i, rule in ipairs(all.rules) do
    local parameters = one_line(rule.parameters)
    parameters = parameters:find("%S") and parameters or "game"
    rules[i] = comment(rule.help)
      .. ("    -- %s = function(base, %s)\n"):format(literal.key(rule.name), parameters)
      .. ("    --   return base(%s)\n    -- end,\n"):format(parameters)
  end
  return (
    SKELETON:gsub("%$(%l+)", {
      name = name,
      title = one_line(all.title),
      game = one_line(all.name),
      quoted = literal.lua(all.name),
      summary = literal.lua("My changes to " .. all.title),
      settings = setting_lines(all.settings, declarations),
      text = table.concat(text),
      rules = table.concat(rules, "\n"),
    })
  )
end
