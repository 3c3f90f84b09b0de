-- Settles what `excludes` says: that a setting, or a mod, leaves other settings with no effect.
-- The stronger source wins. What can neither win nor be said to have lost is refused.
local host = require("lib.host")
local literal = require("lib.settings.literal")
local packages = require("lib.load.packages")
local settings = require("lib.settings")

local exclusions = {}

local strength_of = settings.strength_of

local LONGEST_SHOWN = 16
local FORM = '`excludes` gives a reason for each setting, as in { size = "the list is fixed." }'

---Something in force that excludes: a mod, or a setting that has a value.
---@class lib.Excluder
---@field excludes typein.Excludes
---@field public package lib.Package which says so
---@field strength integer
---@field setting string? nil for a mod

---@param definition lib.Definition
---@param resolved lib.Settings
---@return lib.Excluder[] # strongest first, since one that is ruled out excludes nothing
local function list_excluders(definition, resolved)
  local all = {}

  ---@param declarations table<string, typein.Setting>?
  ---@param package lib.Package
  ---@param least integer a mod's own default is as strong as the mod
  local function add(declarations, package, least)
    for name, declaration in pairs(declarations or {}) do
      all[#all + 1] = declaration.excludes
        and {
          excludes = declaration.excludes,
          package = package,
          strength = math.max(strength_of(resolved, name), least),
          setting = name,
        }
    end
  end

  add(definition.script.settings, definition.package, 0)
  for i, mod in ipairs(definition.mods) do
    local script, strength = mod.script, settings.strength_of_mod(i)
    add(script.declare and script.declare.settings, mod.package, strength)
    all[#all + 1] = script.excludes
      and { excludes = script.excludes, package = mod.package, strength = strength }
  end
  table.sort(all, function(a, b)
    return a.strength > b.strength
  end)
  return all
end

---@param definition lib.Definition
---@param excluder lib.Excluder
---@param values table<string, any>
---@param value any of the excluder's setting, if it is one
---@return table<string, string|false>
local function reasons_of(definition, excluder, values, value)
  local reasons = (value or not excluder.setting) and excluder.excludes or {}
  if type(reasons) == "function" then
    reasons = reasons(value, values) or {}
  end
  for name, reason in pairs(type(reasons) == "table" and reasons or { true }) do
    if type(name) ~= "string" or reason and type(reason) ~= "string" then
      packages.fail(excluder.package, FORM, "excludes")
    elseif not definition.settings[name] or name == excluder.setting then
      local message = name == excluder.setting and name .. " can't exclude itself."
        or require("lib.mistakes").no_setting(definition, values, name)
      packages.fail(excluder.package, message, "excludes", name)
    end
  end
  return reasons
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param name string
---@return string # as KEY=VALUE, or the key alone if the value is long
local function as_word(definition, resolved, name)
  local shown = literal.shown(resolved.values[name], definition.settings[name])
  return #shown > LONGEST_SHOWN and ("`%s`"):format(name) or name .. "=" .. shown
end

---@param resolved lib.Settings
---@param defaults lib.Settings
---@param name string
---@param ruling lib.Ruling
local function rule_out(resolved, defaults, name, ruling)
  resolved.values[name], resolved.origins[name] = defaults.values[name], defaults.origins[name]
  resolved.ruled_out[name] = ruling
end

---A setting gives way to a stronger one that it excludes, if its default would leave that alone.
---@param definition lib.Definition
---@param resolved lib.Settings
---@param defaults lib.Settings
---@param excluder lib.Excluder
local function give_way(definition, resolved, defaults, excluder)
  local values, setting = resolved.values, assert(excluder.setting)
  for name in pairs(reasons_of(definition, excluder, values, values[setting])) do
    if
      strength_of(resolved, name) > excluder.strength
      and reasons_of(definition, excluder, values, defaults.values[setting])[name] == nil
    then
      local cause = as_word(definition, resolved, name)
      return rule_out(resolved, defaults, setting, { cause = cause, setting = name })
    end
  end
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param defaults lib.Settings
---@param excluder lib.Excluder
---@param whole boolean
local function overrule(definition, resolved, defaults, excluder, whole)
  local values, setting = resolved.values, excluder.setting
  for name, reason in pairs(reasons_of(definition, excluder, values, values[setting])) do
    local strength = strength_of(resolved, name)
    local loses = strength == 0 or strength < excluder.strength
    if reason or strength > 0 then
      local cause = setting and as_word(definition, resolved, setting)
        or (host.has_shell and "--mod " or "the variant ") .. excluder.package.name
      if loses or not reason then
        rule_out(resolved, defaults, name, { cause = cause, setting = setting })
      elseif whole then
        local origins, word = resolved.origins[name], as_word(definition, resolved, name)
        local message = ("%s would have no effect with %s: "):format(word, cause)
        settings.reject(origins[#origins], message .. (definition.text[reason] or reason), name)
      end
    end
  end
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@param defaults lib.Settings
---@param whole boolean false if layers are left out, which might have settled a clash
function exclusions.settle(definition, resolved, defaults, whole)
  for _, excluder in ipairs(list_excluders(definition, resolved)) do
    if excluder.setting then
      give_way(definition, resolved, defaults, excluder)
    end
    if not resolved.ruled_out[excluder.setting] then
      overrule(definition, resolved, defaults, excluder, whole)
    end
  end
end

return exclusions
