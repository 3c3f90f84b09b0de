-- Puts a mod's function in the place of another, and holds it to what that one returns. A wrong
-- result would otherwise fail later, in the game's code, and the game would get the blame.
local host = require("lib.host")
local records = require("lib.load.records")

local wrap = {}

---What a mod may wrap besides rules, and the type that each returns.
wrap.HOOKS = {
  play = "table",
  instructions = "string",
  view = "table",
  draw = "table",
  narrate = "table",
  read = "table",
  review = "string or nil",
}

---@param what string
---@param wanted string?
---@param own function the mod's
---@param result any
local function check_type(what, wanted, own, result)
  if wanted and not wanted:find(type(result), 1, true) then
    local got = result == nil and "nothing. Did you forget `return`?" or "a " .. type(result) .. "."
    host.fail(("%s must return a %s, and returned %s"):format(what, wanted, got), host.where(own))
  end
end

---@param game any
---@return boolean
local function is_game(game)
  return type(game) == "table" and (rawget(game, "rules") or rawget(game, "state")) ~= nil
end

---@type table<string, function?> by rule, the mod's function that has just spoilt its result
local spoilers = {}

---@param definition lib.Definition
---@param name string
---@param mod lib.Mod
---@param own function
---@return fun(game: typein.Game, result: any, ...): ...
local function result_check(definition, name, mod, own)
  local what, declared = ("the rule `%s`"):format(name), definition.returns[name]
  if type(declared) == "function" then
    return function(game, result, ...)
      local proper, trouble = declared(result, game)
      spoilers[name] = trouble and (spoilers[name] or own)
      if trouble and definition.last_hand[name] == own then -- or a later mod may yet mend it
        host.fail(what .. " " .. trouble, host.where(spoilers[name]))
      end
      return proper or result, ...
    end
  elseif type(declared) == "table" then
    local vet = require("lib.load.vet_records").new(definition, name, declared, mod, own)
    return function(_, result, ...)
      check_type(what, "table", own, result)
      vet(result)
      return records.by_name(result), ...
    end
  end
  return function(_, result, ...)
    check_type(what, declared, own, result)
    return result, ...
  end
end

---@param definition lib.Definition
---@param name string
---@param mod lib.Mod
---@param own function
function wrap.rule(definition, name, mod, own)
  local checked = result_check(definition, name, mod, own)
  local base = definition.rules[name]
  local function guarded_base(game, ...)
    if not is_game(game) then
      error("`base` needs the game first, as in base(game, ...)", 0)
    end
    return base(game, ...)
  end
  definition.modded[name], definition.last_hand[name] = mod.package.name, own
  definition.rules[name] = function(...)
    return checked((...), own(guarded_base, ...))
  end
end

---@param definition lib.Definition
---@param name string
---@param own function
function wrap.hook(definition, name, own)
  local base, wanted = definition[name], wrap.HOOKS[name]
  definition.culprit[name] = own
  definition[name] = function(first, second, third, fourth)
    local function filled_base(a, b, c) -- what the mod leaves out is passed on as it came
      if base then
        return base(a or first, b or second, c or third, fourth)
      end
      return wanted == "table" and {} or ""
    end
    local result = own(filled_base, first, second, third, fourth)
    check_type(("`%s`"):format(name), wanted, own, result)
    return result
  end
end

return wrap
