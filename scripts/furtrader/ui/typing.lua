-- What people type, brought to the plain answers: "search", "sell all rabbit, then sleep".
--
-- A line is commands and deals, and a deal is orders (see ui.orders). A word that fits nowhere
-- refuses it all. Each reading answers one question, and what is left is read again at the next.
local orders = require("ui.orders")

local typing = {}

---@class furtrader.Line
---@field text string
---@field words typein.Word[]
---@field first boolean none of it has been used
---@field asked furtrader.Order? the open question, in a deal; its amount is the most that it takes

local MEANINGS =
  "sell buy all everything half one none done filler search sleep eat status rates deal"
local OWN = { search = true, sleep = true, eat = true, status = true, rates = true, retire = true }

---@param game typein.Game
---@param text string
---@return typein.Word[]
local function scan(game, text)
  local meanings, commands = {}, game.state.commands
  for meaning in MEANINGS:gmatch("%S+") do
    meanings[meaning] = game.text["word_" .. meaning]
  end
  local words = game:scan(
    text,
    { commands = commands, words = meanings, names = orders.names(game), amounts = true }
  )
  for at, word in ipairs(words) do
    if word.meaning == "status" and #word.text == 1 and words[at + 1] then
      word.meaning = "courtesy" -- as in "I sell"
    end
  end
  return words
end

---@param game typein.Game
---@param id string
---@param values table
---@return typein.Reading
local function refuse(game, id, values)
  return { refusal = game:format(id, values) }
end

---@param line furtrader.Line
---@param at integer
---@return string # what follows that word
local function after(line, at)
  return line.text:sub(at > 0 and line.words[at].after or 1)
end

---@param line furtrader.Line
---@param from integer
---@param to integer
---@return boolean # whether those words say nothing
local function idle(line, from, to)
  for at = from, to do
    if line.words[at].meaning ~= "courtesy" then
      return false
    end
  end
  return true
end

---Each order needs its amount and its fur, but for one by itself, or "sell everything".
---@param game typein.Game
---@param deal furtrader.Deal
---@param dealing boolean whether a question will say which fur
---@return typein.Reading? # the refusal
local function vet(game, deal, dealing)
  local sole = #deal == deal.zeros + 1
  for i = deal.zeros + 1, deal.plain and 0 or #deal do
    local order = deal[i]
    local word, lone = order.word, sole and (dealing or orders.sweeps(order))
    if not word then
      local refusal = order.fur and "order_vague" or not sole and "order_no_fur"
      return refusal and refuse(game, refusal, order) or nil
    elseif word.text:find("$", 1, true) or word.meaning == "one" and not order.fur then
      return word:refusal() -- a sum of money is not a count
    elseif not (order.fur or lone or orders.sweeps(order) and word.meaning == "everything") then
      return refuse(game, sole and "order_no_fur" or "order_which", { word = word.text })
    end
  end
end

---Answers the open question by orders that have been vetted, and hands on the others.
---@param game typein.Game
---@param line furtrader.Line
---@param deal furtrader.Deal
---@return typein.Reading
local function place(game, line, deal)
  local asked, answer = line.asked, line.asked and 0 or "deal"
  local all = orders.in_full(game, deal, asked)
  local trouble = not all and game.text.order_no_fur or orders.trouble(game, all or {}, asked)
  if trouble or not all then
    return { refusal = trouble }
  end
  for i, order in ipairs(asked and all or {}) do
    if order.side == asked.side and order.fur == asked.fur then
      answer = order.amount == "all" and "all" or orders.count(order, asked.amount)
      table.remove(all, i)
      break
    end
  end
  local whole = deal[2] and deal[1].side and (line.first or not asked) -- several make a whole deal
  local rest =
    { orders.line(game, all), whole and (game.words.done or "done") or "", after(line, deal.last) }
  return { answers = tostring(answer), rest = table.concat(rest, " ") }
end

---@param game typein.Game
---@param line furtrader.Line
---@param deal furtrader.Deal
---@return typein.Reading
local function answer_in_deal(game, line, deal)
  local asked, order, ending = assert(line.asked), deal[1], line.words[deal.last + 1]
  local command = ending and orders.command(game, ending)
  if not order and command and (command.name == "status" or command.name == "rates") then
    return { answers = "/look", rest = after(line, deal.last + 1) }
  elseif not order and not ending or order and not order.amount and order.side == asked.side then
    return { rest = after(line, deal.last) }
  elseif not order or not order.amount and order.side == "buy" then
    return { answers = "0", rest = line.text } -- none, until that point is reached
  elseif deal.plain or deal.zeros > 0 then
    local answer = order.amount == "half" and asked.amount // 2 or order.amount
    return { answers = tostring(answer), rest = line.text:sub(order.word.after) }
  end
  return place(game, line, deal)
end

---@param game typein.Game
---@param line furtrader.Line
---@param from integer its first word
---@param now boolean whether it is the next thing to be done
---@return typein.Reading
---@return integer? at where the line goes on
local function read_deal(game, line, from, now)
  local state, words = game.state, line.words
  local opener = orders.command(game, words[from]) or state.commands[words[from].number]
  local opened = opener
    and opener.name == "deal"
    and not (line.asked and now and words[from].number)
  local dealing = opened or now and line.asked ~= nil
  local deal, stuck = orders.read(game, words, opened and from + 1 or from)
  if not deal then
    local known = stuck.meaning or stuck.command
    return stuck:refusal(not known and game:format("order_unknown", { word = stuck.text }) or nil)
  end
  local ending = words[deal.last + 1]
  local step = vet(game, deal, dealing)
  if step then
    return step
  elseif now and line.asked then
    step = answer_in_deal(game, line, deal)
  elseif
    now
    and state.at_post
    and state.rates_seen
    and (deal.named or not opened and deal[1].amount)
    and deal.zeros == 0
  then
    step = place(game, line, deal)
  else
    step = {
      answers = "deal",
      rest = after(line, opened and from or deal[1].amount and from - 1 or deal.last),
    }
  end
  return step, deal.last + (ending and ending.meaning == "done" and 2 or 1)
end

---@param game typein.Game
---@param line furtrader.Line
---@param at integer
---@param command furtrader.Command
---@return typein.Reading
---@return integer? at where the line goes on; nil if a mod may ask for any words
local function read_command(game, line, at, command)
  local words, name = line.words, command.name
  local word, following = words[at], words[at + 1]
  local asks = OWN[name] and (command.final or not game.modded[name]) and 0 or command.asks
  local alone = line.first and idle(line, 1, at - 1) and idle(line, at + 1, #words)
  local last = not asks or idle(line, at + asks + 1, #words)
  if command.final and not (alone or last and not word.number) then
    return refuse(game, "final_alone", { word = word.text, name = name })
  elseif
    asks == 0
    and (name == "sleep" or name == "eat")
    and not word.number
    and following
    and following.number
  then
    return refuse(game, "once_only", { word = following.text })
  end
  return { answers = name, rest = after(line, at) }, asks and at + asks + 1
end

---@param game typein.Game
---@param line furtrader.Line
---@param at integer a word that has no place at the menu
---@return typein.Reading
local function misplaced(game, line, at)
  local word = line.words[at]
  local fur = orders.fur(game, word) or orders.fur(game, line.words[at + 1] or {})
  if fur and word.meaning ~= "negation" and (word.name or word.number or word.meaning) then
    return refuse(game, "order_side", { fur = fur })
  elseif word.meaning == "all" or word.meaning == "half" then
    return { refusal = game.text.order_no_fur }
  end
  return #line.words == 1 and { answers = word.text } or word:refusal()
end

---@param game typein.Game
---@param line furtrader.Line
---@param at integer
---@param now boolean
---@return typein.Reading? # nil for a word that says nothing
---@return integer? at
local function read_at_menu(game, line, at, now)
  local word, commands = line.words[at], game.state.commands
  local command, meaning = orders.command(game, word) or commands[word.number], word.meaning
  if command and command.name ~= "deal" then
    return read_command(game, line, at, command)
  elseif command or commands.deal and (meaning == "sell" or meaning == "buy") then
    return read_deal(game, line, at, now)
  elseif meaning == "courtesy" or meaning == "filler" or meaning == "done" and not line.first then
    return nil, at + 1
  end
  return misplaced(game, line, at)
end

---@param game typein.Game
---@param line furtrader.Line
---@return boolean # whether it is "no", "no thanks" or "no haggis", of the fur that is asked about
local function declines(game, line)
  local words = line.words
  local no, whole = game:match(words[1].text, { no = true })
  local named = words[2] and orders.fur(game, words[2]) == assert(line.asked).fur
  return no and whole and idle(line, named and 3 or 2, #words)
end

---@param game typein.Game
---@param text string
---@param question typein.Question
---@param first boolean
---@return typein.Reading
function typing.read(game, text, question, first)
  local id, data = question.id, question.data
  local trading = (id == "sell" or id == "buy") and type(data) == "table" and data.fur
  if question.understand or not (trading and question.max or id == "command") then
    return {}
  end
  local words = scan(game, text)
  local line = { text = text, words = words, first = first }
  line.asked = trading and { side = id, fur = data.fur, amount = question.max } or nil
  if not words[1] or first and idle(line, 1, #words) then
    return first and {} or { rest = "" }
  elseif line.asked and first and declines(game, line) then
    return { answers = "0" }
  elseif
    line.asked
    and #words == 1
    and not (words[1].meaning or words[1].name or words[1].command)
  then
    return { answers = words[1].text } -- for the question to take or refuse
  end
  local reading, at = nil, 1
  while at and words[at] do
    local step
    step, at = (line.asked and not reading and read_deal or read_at_menu)(
      game,
      line,
      at,
      not reading
    )
    if step and step.refusal then
      return step
    end
    reading = reading or step
  end
  return reading or first and words[1]:refusal() or { rest = after(line, #words) }
end

---@param game typein.Game
---@param side string
---@return string[]? # what Tab offers after "sell" or "buy"
function typing.after(game, side)
  local offers, all = {}, game.words.all or "all"
  for _, fur in ipairs((side == "sell" or side == "buy") and game.state.kinds or {}) do
    local held = side == "buy" or game.state.counted.furs[fur.name] > 0
    offers[#offers + 1] = held and all .. " " .. (game.words[fur.name] or fur.name) or nil
  end
  return offers[1] and offers
end

return typing
