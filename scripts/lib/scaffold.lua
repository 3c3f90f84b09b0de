-- Writes the mod that `typein new` starts people on. It is made from the game's declarations, so
-- it suits any game, and each line that is commented out works once its dashes are removed.
local literal = require("lib.literal")

local SKELETON = [[
-- $name, a mod for $title.
--   Play it:      typein $game --mod $name
--   Test it:      typein check mods/$name.lua
--   See the rest: typein help $game
-- While you play, /reload picks up your edits and keeps your place.

---@type typein.Mod
return {
  api = 1,
  game = $quoted,
  summary = "My changes to " .. $quoted,

  -- Remove the dashes before a setting, and change its value.
  settings = {
$settings  },

  -- Any sentence can be replaced. It may use the {placeholders} of the original.
  text = {
$text  },

  -- A rule gets `base` first: the rule as it was. Call it or not, and return what it should.
  rules = {
$rules  },
}
]]

local WIDTH = 92

---@param words string
---@return string # as comment lines
local function comment(words)
  local lines = { "    --" }
  for word in words:gmatch("%S+") do
    if #lines[#lines] + #word > WIDTH then
      lines[#lines + 1] = "    --"
    end
    lines[#lines] = lines[#lines] .. " " .. word
  end
  return #lines[1] > #"    --" and table.concat(lines, "\n") .. "\n" or ""
end

---@param all table what lib.reports' `declarations` returns
---@param name string
---@return string
return function(all, name)
  local parts = { name = name, game = all.name, quoted = literal.lua(all.name), title = all.title }
  local settings, text, rules = {}, {}, {}
  for _, setting in ipairs(all.settings) do
    local value = setting.default
    if type(value) == "table" and next(value) and #value == 0 then
      value = { [next(value)] = select(2, next(value)) }
    end
    if value ~= nil and not setting.name:find(".", 1, true) then
      local lua = literal.lua(value):gsub("[={,]", { ["="] = " = ", ["{"] = "{ ", [","] = ", " })
      lua = type(value) == "table" and lua:gsub("}", " }") or literal.lua(value)
      settings[#settings + 1] = ("    -- %s = %s, -- %s\n"):format(setting.name, lua, setting.help)
    end
  end
  for _, entry in ipairs(all.text) do
    if #text < 3 and #entry.template < 70 and entry.template:find("^%u.*{.*%.$") then
      text[#text + 1] = ("    -- %s = %s,\n"):format(entry.name, literal.lua(entry.template))
    end
  end
  for i, rule in ipairs(all.rules) do
    rules[i] = comment(rule.help)
      .. ("    -- %s = function(base, %s)\n"):format(rule.name, rule.parameters)
      .. ("    --   return base(%s)\n    -- end,\n"):format(rule.parameters)
  end
  parts.settings, parts.text = table.concat(settings), table.concat(text)
  parts.rules = table.concat(rules, "\n")
  return (SKELETON:gsub("%$(%l+)", parts))
end
