-- Bots: finding one, and handing it a question with nothing hidden in it.
local games = require("lib.play.game")
local host = require("lib.host")
local loaded = require("lib.load")
local looks = require("lib.play.looks")
local names = require("lib.mistakes.names")
local packages = require("lib.load.packages")

local bots = {}

local definition, resolved = loaded.definition, loaded.resolved

local MOST_LISTED = 100000
local THINKING_FOR_ANSWER = 2 -- calls of the solver that run off the clock

---@param bot any
---@param package lib.Package? where to point if it is no bot; the game if nil
---@return typein.BotFunction
function bots.prepare(bot, package)
  if type(bot) == "table" and type(bot.prepare) == "function" then
    bot = host.barred("a bot", bot.prepare, games.new(definition, resolved))
  end
  if type(bot) ~= "function" then
    local forms = "a function(question, view, rng, memory), or a table whose `prepare` returns one"
    local message = ("a bot must be %s. Did you forget `return`?"):format(forms)
    packages.fail(package or definition.package, message, "bots")
  end
  return bot
end

---The bot that --bot asks for.
---@return typein.BotFunction? # nil for `random` and `think`, which are the host's
---@return boolean? borrows never for a file's bot, which could cheat by changing the view
local function choose()
  local file, given = host.setup.bot_file, host.setup.bot or "random"
  if file then
    return bots.prepare(packages.run(file), file)
  end
  local name = definition.bots[given] and given or given:lower()
  local bot = definition.bots[name]
  if bot then
    return bots.prepare(bot, definition.bot_package[name]), type(bot) == "table" and bot.borrows
  elseif name == "think" then
    bots.thinks = true
  elseif name ~= "random" then
    definition.bots.random, definition.bots.think = print, print
    host.reject(names.unknown(definition.name .. " has no bot", given, definition.bots))
  end
end

---@param values any an array or a typein.list
---@return any[]
function bots.new_array(values)
  if type(values) ~= "userdata" then
    return (host.copy(values))
  end
  local all = {}
  for number in values:each() do
    all[#all + 1] = number
  end
  return all
end

---@param question typein.Question
---@return any[] # every single value that the question would take, for one without `legal`
local function list_legal(question)
  local all = question.kind == "yesno" and { true, false } or bots.new_array(question.choices or {})
  local min, max = question.min, question.max
  if question.kind == "number" and min and max then
    table.move({ min, min / 2 + max / 2, max }, 1, 3, #all + 1, all)
  elseif min and max then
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
local function for_bot(question)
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
    labels = question.labels and host.shallow_copy(question.labels),
    default = host.copy(question.default),
    data = host.copy(question.data),
    check = question.check or accept,
    legal = function()
      return legal and bots.new_array(legal()) or list_legal(question)
    end,
  }
end

---@param bot typein.BotFunction
---@param question typein.Question
---@param memory table
---@param borrows boolean?
---@return any answer
---@return any why
---@return any data
function bots.consult(bot, question, memory, borrows)
  host.thinking(THINKING_FOR_ANSWER)
  local asked, view = for_bot(question), looks.view(borrows)
  local answer, why, data = host.barred("a bot", bot, asked, view, host.bot_rng, memory)
  local kind = type(answer)
  if kind == "nil" then
    local message = 'the bot gave no answer to "%s". Did you forget `return`?'
    host.fail(message:format(asked.id), host.where(bot))
  elseif kind ~= "number" and kind ~= "string" then
    answer = games.plain(answer, "the bot's answer", bot)
  end
  return answer, why, data
end

local chosen, borrows
bots.thinks = false
if host.setup.bot or host.setup.bot_file then
  chosen, borrows = choose()
end

---The script that answers in place of the player; nil if that is a person, or one of the host's.
bots.chosen = chosen

local remembered = {}

---@param question typein.Question
function bots.answer(_, question)
  local answer, why = bots.consult(assert(bots.chosen), question, remembered, borrows)
  -- A reason may put itself into words only now, which a simulation need not wait for.
  return { answer = answer, why = why and not host.setup.unheard and tostring(why) or nil }
end

---@param message string
function bots.blame(message)
  host.fail(message, host.where(bots.chosen))
end

return bots
