-- Adds the names under a mod's `declare` to a game's definition.
local definitions = require("lib.load.definition")
local packages = require("lib.load.packages")
local types = require("lib.settings.types")

local DECLARABLE = { settings = "table", rules = "table", text = "table" }

local TAKEN = "%s exists already in %s. If yours is something else, rename it wherever this "
  .. "mod uses it, as to `my_%s`. To change the game's, put it under `%s`, not under `declare`."

---@type table<string, lib.Package> for each "KIND.NAME" that a mod has declared, that mod
local declarers = {}

---@param definition lib.Definition
---@param package lib.Package
---@param kind string
---@param name string
local function refuse(definition, package, kind, name)
  local full = kind .. "." .. name
  local rival, message = declarers[full], TAKEN:format(full, definition.name, name, kind)
  if rival then
    message = rival.name == package.name and "the mod %s is given twice."
      or "this mod can't be combined with %s, since both declare %s. Rename it in one of them."
    message = message:format(rival.name, full)
  end
  packages.fail(package, message, "declare", name)
end

---@param definition lib.Definition
---@param mod lib.Mod
return function(definition, mod)
  local declare, package = mod.script.declare or {}, mod.package
  packages.check_fields(package, declare, DECLARABLE, "`declare`", "declare")
  definitions.check_members(package, declare)
  for kind, entries in pairs(declare) do
    for name, value in pairs(entries) do
      if kind == "settings" then
        types.check_declaration(package, name, value)
      end
      if definition[kind][name] ~= nil then
        refuse(definition, package, kind, name)
      end
      definition[kind][name], declarers[kind .. "." .. name] = value, package
      if kind == "rules" then
        definition.written[name] = value --[[@as function]]
      end
    end
  end
end
