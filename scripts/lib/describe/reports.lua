-- A game described as data: its settings in force, and all that a mod can change.
local complaints = require("lib.settings.complaints")
local host = require("lib.host")
local literal = require("lib.settings.literal")
local loaded = require("lib.load")
local looks = require("lib.play.looks")
local names = require("lib.mistakes.names")
local style = require("lib.text.style")

local reports = {}

local definition, resolved = loaded.definition, loaded.resolved

---A rule's parameters and the comment above it, read from its source.
---@param rule function
---@return string parameters
---@return string help
local function read_rule(rule)
  local file, line = host.where(rule)
  local comment, number = {}, 0
  for text in (file and host.source(file) .. "\n" or ""):gmatch("(.-)\n") do
    number = number + 1
    local words = text:match("^%s*%-%-%-?%s*(.*)")
    if number == line then
      return text:match("function[^(]*%((.-)%)") or "game, ...", table.concat(comment, " ")
    elseif not words then
      comment = {}
    elseif not words:find("^@") then
      comment[#comment + 1] = words
    end
  end
  return "game, ...", ""
end

---@param rows table[]
---@param name string
---@param declaration typein.Setting
---@param value any
local function add_setting(rows, name, declaration, value)
  rows[#rows + 1] = {
    name = name,
    type = complaints.wanted(declaration),
    default = value,
    shown = declaration.entries and table.concat(names.of(value or {}), ", ")
      or declaration.required and "by entry"
      or literal.shown(value, declaration),
    help = declaration.help or "",
  }
  for field, inner in pairs(declaration.entries or {}) do
    add_setting(rows, name .. ".NAME." .. field, inner, inner.default)
  end
end

---@return table[] # the settings, with those in each entry of a map
function reports.settings()
  local rows = {}
  for name, declaration in pairs(definition.settings) do
    add_setting(rows, name, declaration, resolved.values[name])
  end
  return rows
end

---@return table[] # for the game and each mod that says who made it, or under what terms
local function credits()
  local all = {}
  for _, each in ipairs { definition, table.unpack(definition.mods) } do
    local author, version, license = each.script.author, each.script.version, each.script.license
    all[#all + 1] = (author or version or license)
      and { name = each.package.name, author = author, version = version, license = license }
  end
  return all
end

function reports.declarations()
  local all = {
    name = definition.name,
    title = definition.title or definition.name,
    summary = definition.summary,
    credits = credits(),
    instructions = style.plain(looks.instructions() or ""),
    settings = reports.settings(),
    rules = {},
    text = {},
    bots = names.of(definition.bots),
  }
  for name, rule in pairs(definition.written) do
    local parameters, help = read_rule(rule)
    all.rules[#all.rules + 1] = { name = name, parameters = parameters, help = help }
  end
  for name, template in pairs(definition.text) do
    all.text[#all.text + 1] = { name = name, template = style.plain(template) }
  end
  for _, name in ipairs { "think", "random" } do
    all.bots[#all.bots + 1] = not definition.bots[name] and name or nil
  end
  return all
end

return reports
