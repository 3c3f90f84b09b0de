-- The settings as the fields of a form, for the page. What is typed in one follows its KEY=.
local complaints = require("lib.settings.complaints")
local literal = require("lib.settings.literal")
local settings = require("lib.settings")
local types = require("lib.settings.types")

---@param fields table[]
---@param key string
---@param declaration typein.Setting
---@param value any
local function add(fields, key, declaration, value)
  if declaration.entries and types.is_map(value) then
    for name, entry in pairs(value) do
      for field, inner in pairs(type(entry) == "table" and declaration.entries or {}) do
        add(fields, ("%s.%s.%s"):format(key, name, field), inner, entry[field])
      end
    end
  end
  local takes_file = not key:find(".", 1, true) and types.fit(declaration, {}) ~= nil
  local kinds, choices = types.of(declaration), {}
  for i, choice in ipairs(kinds[1] == "boolean" and { true, false } or declaration.choices or {}) do
    choices[i] = literal.typed(choice)
  end
  fields[#fields + 1] = {
    key = key,
    help = declaration.help or "",
    wanted = complaints.wanted(declaration),
    value = value ~= nil and not declaration.entries and literal.shown(value, declaration) or "",
    endings = takes_file and require("lib.data").endings(key) or nil,
    -- The order in which a file that is dropped on the game is tried. A map is the least choosy.
    drop = declaration.entries and 1
      or declaration.type == "table" and key ~= "map" and 2
      or key == "map" and 3
      or nil,
    choices = choices,
    numeric = #kinds == 1 and (kinds[1] == "integer" or kinds[1] == "number"),
  }
end

---@param declarations table<string, typein.Setting>
---@param resolved lib.Settings
---@return table[]
return function(declarations, resolved)
  local fields = {}
  for name, declaration in pairs(declarations) do
    local ruling = resolved.ruled_out[name]
    if not ruling or ruling.setting then -- no other field could bring back what a mod excludes
      add(fields, name, declaration, resolved.values[name])
      local reading = settings.reading_of(resolved, name)
      fields[#fields].value = reading and reading.brief or fields[#fields].value
    end
  end
  return fields
end
