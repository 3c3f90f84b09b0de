-- Writes the mods that `typein new` starts people on. They are made from the game's declarations,
-- so they suit any game, and each line that is commented out works once its dashes are removed.
local host = require("lib.host")
local literal = require("lib.settings.literal")
local phrases = require("lib.text.host")
local style = require("lib.text.style")

local scaffold = {}

local HEAD = [[
-- $name, a mod for $title. $playing
-- $advice

---@type $class.Mod
return {
  api = 3,
  game = $quoted,
  summary = $summary,

]]

local MOD = [[
  -- Remove the dashes before a line, and change it. While you play, /reload picks that up.
  settings = {
$settings  },
  text = {
$text  },
  rules = { -- Each gets `base` first: the rule as it was.
$rule  },

  tests = { { answers = {}, expect = function(_, _, result) assert(not result) end } },
}
]]

local TRANSLATION = [[
  -- What is typed for a command or a name, as in: yes = "ja",
  words = {},

  -- Under each original, remove the dashes and translate. Keep the {placeholders}.
  text = {
$text  },

  host_text = {
$phrases  },
}
]]

local MOST_SETTINGS = 2

---The game may be a stranger's, and its words must stay comments in the user's file.
---@param words string
---@return string
local function one_line(words)
  return (words:gsub("%c", " "):gsub(utf8.len(words) and "\194[\128-\159]" or "[\128-\255]", "?"))
end

---@param name string
---@param value any
---@param help string?
---@return string
local function field(name, value, help)
  local note = help and help ~= "" and " -- " .. one_line(help) or ""
  return ("    -- %s = %s,%s\n"):format(literal.key(name), literal.lua(value, " "), note)
end

---@param declarations table<string, typein.Setting>
---@return string # a few numbers, which are the plainest to change
local function setting_lines(declarations)
  local lines, unset = {}, nil
  for name, declared in pairs(declarations) do
    if type(declared.default) == "number" and #lines < MOST_SETTINGS then
      lines[#lines + 1] = field(name, declared.default, declared.help)
    elseif declared.type == "integer" then
      local example = math.min(math.max(20, declared.min or 20), declared.max or math.huge)
      unset = field(name, example, declared.help)
    end
  end
  return lines[1] and table.concat(lines) or unset or ""
end

---@param texts { name: string, template: string }[]
---@return string
local function text_line(texts)
  for _, names in ipairs { "^[^_]*$", "_" } do -- one word names what is seen most
    for _, entry in ipairs(texts) do
      if
        #entry.template < 70
        and entry.template:find("^%u.*{.*[.!]$")
        and entry.name:find(names)
      then
        return field(entry.name, entry.template)
      end
    end
  end
  return ""
end

---@param rules { name: string, parameters: string, help: string }[]
---@return string # the one with the shortest description
local function rule_lines(rules)
  local rule = rules[1]
  for _, other in ipairs(rules) do
    rule = other.help ~= "" and (rule.help == "" or #other.help < #rule.help) and other or rule
  end
  if not rule then
    return ""
  end
  local parameters = rule.parameters:find("%S") and one_line(rule.parameters) or "game"
  local note = rule.help ~= "" and " -- " .. one_line(rule.help) or ""
  return ("    -- %s = function(base, %s)%s\n"):format(literal.key(rule.name), parameters, note)
    .. ("    --   return base(%s)\n    -- end,\n"):format(parameters)
end

---@param texts table<string, string>
---@return string
local function originals(texts)
  local lines = {}
  for name, template in pairs(texts) do
    local plain = style.plain(template)
    lines[#lines + 1] = ("    --: %s\n"):format(literal.lua(plain)) .. field(name, plain)
  end
  return table.concat(lines, "\n")
end

---@param skeleton string
---@param definition lib.Definition
---@param values table<string, string> this adds to it
---@return string
local function fill(skeleton, definition, values)
  values.title = one_line(definition.title or definition.name)
  values.game, values.quoted = one_line(definition.name), literal.lua(definition.name)
  local playing = host.has_shell and "Play it with: typein $game --mod $name"
    or "Press Run to play it."
  values.playing = playing:gsub("%$(%l+)", values)
  values.advice = values.advice:gsub("%$(%l+)", values)
  -- Only the shipped games have boards, and only they have classes in scripts/types/games/.
  values.class = definition.script._board and values.game or "typein"
  return ((HEAD .. skeleton):gsub("%$(%l+)", values))
end

---@param definition lib.Definition
---@param name string
---@return string
function scaffold.mod(definition, name)
  local all = require("lib.describe.reports").declarations()
  return fill(MOD, definition, {
    name = name,
    advice = "For every setting, text and rule that it can change: "
      .. (host.has_shell and "typein help $game" or "Ctrl+Space, between its braces"),
    summary = literal.lua("My changes to " .. all.title),
    settings = setting_lines(definition.settings),
    text = text_line(all.text),
    rule = rule_lines(all.rules),
  })
end

---@param definition lib.Definition
---@param name string
---@return string
function scaffold.translation(definition, name)
  return fill(TRANSLATION, definition, {
    name = name,
    advice = "For what is still untranslated, the words among it: typein check $name",
    summary = literal.lua((definition.title or definition.name) .. " in another language"),
    text = originals(definition.text),
    phrases = originals(phrases),
  })
end

return scaffold
