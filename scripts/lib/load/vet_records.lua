-- Checks an array of records that a mod returns, such as commands: against the fields that the
-- game's `returns` gives, and for names and aliases that two of them claim.
local host = require("lib.host")
local names = require("lib.mistakes.names")

local vet = {}

local CLASH = '"%s" stands for both `%s`, from %s, and `%s`, from %s. Take it out of the '
  .. "`aliases` of one."

---@param record any
---@param fields table<string, string> a type for each; one that ends in ? may be left out
---@return string? # what is wrong with it
local function record_trouble(record, fields)
  if type(record) ~= "table" then
    return "must be a table."
  end
  for field in pairs(record) do
    if not fields[field] then
      return names.unknown("has no field", field, fields)
    end
  end
  for field, declared in pairs(fields) do
    local value, wanted, optional = record[field], tostring(declared):match("^(.-)(%??)$")
    if value == nil and optional == "" then
      return ("needs the %s `%s`."):format(wanted, field)
    elseif value ~= nil and type(value) ~= wanted and math.type(value) ~= wanted then
      return ("has a %s for `%s`, where the type must be %s."):format(type(value), field, wanted)
    end
  end
end

---@type table<string, table<string, string>> by rule, who first returned each name
local authors = {}

---Notes what the game's own rule returns, before any mod sees it.
---@param definition lib.Definition
---@param rule string
local function watch(definition, rule)
  local base, by = definition.rules[rule], {}
  authors[rule] = by
  definition.rules[rule] = function(...)
    local records = base(...)
    for _, record in ipairs(records) do
      by[record.name or false] = "the game"
    end
    return records
  end
end

---@param records table
---@param by table<string, string>
---@return string? # the last clash over a word that would be typed
function vet.alias_clash(records, by)
  local claimed, clash = {}, nil
  for _, record in ipairs(records) do
    claimed[tostring(record.name):lower()] = record.name
  end
  for _, record in ipairs(records) do
    for _, alias in ipairs(record.aliases or {}) do
      local word, name = tostring(alias):lower(), record.name
      local rival = claimed[word] or name
      claimed[word] = name
      if rival ~= name then
        clash = CLASH:format(alias, rival, by[rival], name, by[name])
      end
    end
  end
  return clash
end

---@param definition lib.Definition
---@param rule string
---@param fields table<string, string>
---@param mod lib.Mod
---@param own function the mod's
---@return fun(records: table)
function vet.new(definition, rule, fields, mod, own)
  if not authors[rule] then
    watch(definition, rule)
  end
  local by, author = authors[rule], "the mod " .. mod.package.name
  return function(records)
    local seen = {}
    for i, record in ipairs(records) do
      local name = type(record) == "table" and record.name or nil
      local trouble = record_trouble(record, fields)
      if not trouble and seen[name] then
        local twice = "is there twice: %s has it already. Give yours another name, or change the "
          .. "one that is there, as base(game).%s"
        trouble = twice:format(by[name], name)
      end
      if trouble then
        local message = "the rule `%s` returns an array, and its entry %s %s"
        host.fail(
          message:format(rule, name and ("`%s`"):format(name) or i, trouble),
          host.where(own)
        )
      elseif name then
        seen[name], by[name] = true, by[name] or author
      end
    end
    local clash = fields.aliases and vet.alias_clash(records, by)
    if clash then
      host.fail(clash, host.where(own))
    end
  end
end

return vet
