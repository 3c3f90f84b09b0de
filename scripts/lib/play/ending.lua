-- The rest of a result, which is worked out only when somebody will see it.
local host = require("lib.host")
local literal = require("lib.settings.literal")
local names = require("lib.mistakes.names")

local ending = {}

local THINKING_FOR_BEST = 2 -- calls of the solver that run off the clock

---@param definition lib.Definition
---@param message string
function ending.refuse(definition, message)
  local advice = " If that field is for the game's own use, rename it."
  host.fail("the result's " .. message .. advice, host.where(definition.culprit.play))
end

---@param definition lib.Definition
---@param result typein.Result
---@return number?
local function best_of(definition, result)
  local best = result.best or nil
  if best == nil then
    return nil
  elseif type(best) ~= "number" or best ~= best or math.abs(best) == math.huge then
    return ending.refuse(definition, "`best` must be a finite number: the best possible score.")
  end
  return best >= result.score and best or nil -- a mod that raises the score may not know of it
end

---@param definition lib.Definition
---@param following any
---@return string[]? # KEY=VALUE
local function words_of(definition, following)
  if following == nil then
    return nil
  elseif type(following) ~= "table" then
    return ending.refuse(definition, "`next` must be a table of settings, as in { level = 2 }.")
  end
  local words = {}
  for name, value in pairs(following) do
    if not definition.settings[name] then
      local message = names.unknown("`next` names no setting", name, definition.settings)
      return ending.refuse(definition, message)
    end
    words[#words + 1] = name .. "=" .. literal.typed(value)
  end
  return words[1] and words
end

---@param definition lib.Definition
---@param result typein.Result
---@return { best: number?, verdict: string?, next: table?, words: string[]? }
function ending.of(definition, result)
  host.thinking(THINKING_FOR_BEST)
  local following = result.next or nil
  local words = words_of(definition, following)
  return {
    best = best_of(definition, result),
    verdict = type(result.verdict) == "string" and result.verdict or nil,
    next = words and host.copy(following),
    words = words,
  }
end

return ending
