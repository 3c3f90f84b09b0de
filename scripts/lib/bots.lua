-- Bots: finding one, and handing it a question with nothing hidden in it.
local host = require("lib.host")
local names = require("lib.names")
local packages = require("lib.packages")

local bots = {}

local MOST_LISTED = 100000

---@param bot any
---@param blank fun(): typein.Game
---@param package lib.Package where to point if it is no bot
---@return typein.BotFunction
function bots.prepare(bot, blank, package)
  if type(bot) == "table" and type(bot.prepare) == "function" then
    bot = host.barred("a bot", bot.prepare, blank())
  end
  if type(bot) ~= "function" then
    local forms = "a function(question, view, rng, memory), or a table whose `prepare` returns one"
    packages.fail(package, ("a bot must be %s. Did you forget `return`?"):format(forms), "bots")
  end
  return bot
end

---The bot that --bot asks for.
---@param definition lib.Definition
---@param blank fun(): typein.Game
---@return typein.BotFunction? # nil for `random`, which is the host's
function bots.chosen(definition, blank)
  local file, name = host.setup.bot_file, host.setup.bot
  if file then
    return bots.prepare(packages.run(file), blank, file)
  end
  local bot = definition.bots[name] or name and definition.bots[name:lower()]
  if bot then
    return bots.prepare(bot, blank, definition.package)
  elseif name and name:lower() ~= "random" then
    definition.bots.random = definition.bots.random or print
    host.reject(names.unknown(definition.name .. " has no bot", name, definition.bots))
  end
end

---@param question typein.Question
---@return any[] # every single value that the question would take, for one without `legal`
local function list_legal(question)
  local all = question.kind == "yesno" and { true, false } or {} ---@type any[]
  local choices, min, max = question.choices or {}, question.min, question.max
  if type(choices) == "table" then
    table.move(choices, 1, #choices, #all + 1, all)
  else
    for number in choices:each() do
      all[#all + 1] = number
    end
  end
  if min and max then
    for number = min, max - min >= 0 and max - min < MOST_LISTED and max or min + MOST_LISTED - 1 do
      all[#all + 1] = number
    end
  end
  local legal = {}
  for _, value in ipairs(all) do
    if question.count or not question.check or question.check(value) then
      legal[#legal + 1] = value
    end
  end
  return legal
end

---@return true
local function accept()
  return true
end

---@param question typein.Question
---@return typein.BotQuestion
function bots.question(question)
  local legal = question.legal
  return {
    id = question.id or "answer",
    prompt = question.prompt,
    kind = question.kind,
    min = question.min,
    max = question.max,
    count = question.count,
    setup = question.setup,
    choices = host.copy(question.choices),
    default = host.copy(question.default),
    data = host.copy(question.data),
    check = question.check or accept,
    legal = function()
      return legal and host.copy(legal()) or list_legal(question)
    end,
  }
end

return bots
