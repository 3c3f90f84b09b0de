-- Answers a question that the advisor knows nothing about, such as a mod's own.

local TRIES = 100000

---@param question typein.BotQuestion
---@param rng typein.Rng
---@param legal any[]
---@return any # one value, which `check` has yet to see
local function guess(question, rng, legal)
  if legal[1] ~= nil then
    return rng:pick(legal)
  elseif question.kind == "text" then
    return rng:pick { "hello", "xyzzy", "wumpus" }
  end
  local low = question.min or (question.max or 100) - 100
  return rng:int(low, question.max or low + 100)
end

---@param question typein.BotQuestion
---@param rng typein.Rng
---@param wander boolean whether to pass over the default, which has been leading nowhere
---@return typein.Answer
return function(question, rng, wander)
  if question.default ~= nil and not wander and question.check(question.default) then
    return question.default
  end
  local legal, answer = question.legal(), nil
  for _ = 1, TRIES do
    answer = guess(question, rng, legal)
    if question.count and type(answer) ~= "table" then
      answer = { answer }
      for i = 2, question.count do
        answer[i] = guess(question, rng, legal)
      end
    end
    if question.check(answer) then
      return answer
    end
  end
  return question.default or answer
end
