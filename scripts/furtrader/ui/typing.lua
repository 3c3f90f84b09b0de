-- What people type, brought to the plain answers: "search", "sell all rabbit, then sleep".
--
-- A line is commands and deals, and a word that fits neither refuses it all. The patterns are in
-- the letters of ui.vocabulary. A reading answers one question; the rest is read again at the next.
local orders = require("ui.orders")
local vocabulary = require("ui.vocabulary") --[[@as furtrader.Vocabulary]]

local typing = {}

---A deal is a list of amounts, one for each question; or a verb by itself; or else orders.
local DEAL = "^[0nAaqEfsb]*"
local LISTS = { "^[0nAa]*$", "^[0AqE]*$" } -- "5 max" and "skip 2" are neither
local ORDERS = { "^[sb]?[0nAaqE]f", "^[sb]?f[0nAqE]", "^sE" }
local SOLE_ORDER = "^[sb]?[0nAqE]$" -- of the fur that is asked about; at the menu, "sell all"

local OWN = { search = true, sleep = true, eat = true, status = true, rates = true, retire = true }
local COUNTABLE = { sleep = true, eat = true } -- "sleep 3" is not "sleep, eat"

---@class furtrader.Line
---@field text string
---@field words furtrader.Word[]
---@field letters string
---@field first boolean none of it has been used
---@field asked furtrader.Order? the open question, in a deal; its amount is the most that it takes

---@param game typein.Game
---@param text string
---@param word furtrader.Word
---@return typein.Reading
local function refuse(game, text, word)
  local values = { word = word.text, fur = word.fur, name = word.command and word.command.name }
  return { refusal = game:format(text, values) }
end

---@param line furtrader.Line
---@param at integer
---@return string # what follows that word
local function after(line, at)
  return line.text:sub(at > 0 and line.words[at].after or 1)
end

---@param line furtrader.Line
---@param from integer
---@param letters string
---@return boolean
local function is_list(line, from, letters)
  for at = from + 1, from + #letters - 1 do
    if not line.words[at].joined then
      return false -- "1 to 3", "half of 50"
    end
  end
  return (letters:find(LISTS[1]) or letters:find(LISTS[2])) ~= nil
end

---A verb holds for the orders that follow it.
---@param game typein.Game
---@param line furtrader.Line
---@param from integer
---@param letters string
---@return furtrader.Order[]?
---@return typein.Reading? refusal
local function read_orders(game, line, from, letters)
  local all, at, side = {}, 1, nil
  while at <= #letters do
    local form = letters:match(ORDERS[1], at)
      or letters:match(ORDERS[2], at)
      or letters:match(ORDERS[3], at)
      or letters:match(SOLE_ORDER)
    if not form then
      local place = letters:match("^[sb]?()[^sb]", at)
      local word = line.words[from + (place or at) - 1]
      return nil,
        refuse(game, word.fur and "order_vague" or place and "order_which" or "order_no_fur", word)
    end
    side = ({ s = "sell", b = "buy" })[form:sub(1, 1)] or side
    local order = { side = side, every = form == "sE" }
    for place = from + at - 1, from + at + #form - 2 do
      local word = line.words[place]
      if word.text:find("$", 1, true) then
        return nil, word:refusal() -- a sum of money is not a count
      end
      order.fur, order.amount = word.fur or order.fur, not word.fur and word.amount or order.amount
    end
    all[#all + 1], at = order, at + #form
  end
  return all
end

---What answers the open question of a deal, when its first word is not part of an order.
---@param line furtrader.Line
---@param from integer
---@return typein.Reading
local function one_answer(line, from)
  local asked, word, letter = assert(line.asked), line.words[from], line.letters:sub(from, from)
  local name = word and word.command and word.command.name
  if letter:find("[0nAaqE]") then
    local amount = letter == "a" and "all"
      or word.amount == "half" and asked.amount // 2
      or word.amount
    return { answers = tostring(amount), rest = after(line, from) }
  elseif letter == "" or letter == asked.side:sub(1, 1) then
    return { rest = after(line, #line.words) }
  elseif letter == "s" then
    return word:refusal() -- the selling is over
  elseif letter == "c" and (name == "status" or name == "rates") then
    return { answers = "/look", rest = after(line, from) }
  end
  return { answers = "0", rest = line.text } -- none, until the buying or the end of the deal
end

---@param game typein.Game
---@param line furtrader.Line
---@param from integer its first word, after any word for the command `deal`
---@param now boolean whether it is the next thing to be done
---@param opened boolean whether a deal is under way by then, whose question names a fur
---@return typein.Reading
---@return integer? # where the line goes on
local function read_deal(game, line, from, now, opened)
  local letters, asked = line.letters:match(DEAL, from), now and line.asked or nil
  local to = from + #letters - 1
  local ending, listed = line.letters:sub(to + 1, to + 1), is_list(line, from, letters)
  local stuck, zeros = line.words[to + 1], #letters:match("^0*") - (letters:find("^0+f") and 1 or 0)
  local verb = letters:find("^0*[sb]$") and ending == ""
  if ending == "?" or ending:find("[pD]") and (stuck.synonym or not listed or letters == "") then
    local known = stuck.meaning or stuck.command
    return stuck:refusal(not known and refuse(game, "order_unknown", stuck).refusal or nil)
  elseif ending == "d" and line.letters:find("^[0n]", to + 2) then
    return refuse(game, "once_only", line.words[to + 2]) -- "leave 2"
  end
  local all, refusal = nil, nil
  if not (listed or verb) then
    all, refusal = read_orders(game, line, from + zeros, letters:sub(zeros + 1))
  end
  local furless = all and not (all[2] or all[1].fur)
  if refusal or furless and not (opened or orders.sweeps(assert(all)[1])) then
    return refusal or { refusal = game.text.order_no_fur }
  end
  local ready = now and game.state.at_post and game.state.rates_seen
  local reading = all
      and zeros == 0
      and (asked or ready and not (furless and opened))
      and orders.place(game, all, asked, line.first or not asked, after(line, to))
    or asked and one_answer(line, from)
    or { answers = "deal", rest = after(line, verb and not opened and to or from - 1) }
  return reading, to + (ending == "d" and 2 or 1)
end

---"find the prices" names what is looked for, and is not a search and then the rates.
---@param word furtrader.Word
---@param following furtrader.Word
---@return boolean?
local function is_sought(word, following)
  local loose = following.joined and (word.synonym or following.synonym) or not following.bare
  return following.command and following.command.name ~= "search" and loose
end

---@param game typein.Game
---@param line furtrader.Line
---@param at integer
---@param command furtrader.Command
---@return typein.Reading
---@return integer? # where the line goes on; nil if a mod may ask for any words
local function read_command(game, line, at, command)
  local name, word, following = command.name, line.words[at], line.words[at + 1] or {}
  local asks = OWN[name] and (command.final or not game.modded[name]) and 0 or command.asks
  local alone, last = line.first and #line.words == 1, not asks or at + asks >= #line.words
  word.command = command
  if command.final and not (word.bare and (alone or last and not word.number)) then
    return refuse(game, "final_alone", word)
  elseif name == "search" and is_sought(word, following) then
    return following:refusal()
  elseif not word.bare and (word.number or COUNTABLE[name]) then
    return word.number and refuse(game, "once_only", word) or word:refusal()
  elseif asks == 0 and word.number and following.command == command then
    return refuse(game, "once_only", word) -- "3. eat"
  elseif
    asks == 0
    and following.number
    and (word.synonym or COUNTABLE[name] and not word.number)
  then
    return refuse(game, "once_only", following)
  end
  return { answers = word.synonym and name or word.text, rest = after(line, at) },
    asks and at + asks + 1
end

---@param game typein.Game
---@param line furtrader.Line
---@param at integer
---@param now boolean
---@return typein.Reading? # nil for a word that says nothing
---@return integer?
local function read_at_menu(game, line, at, now)
  local word, letter, commands = line.words[at], line.letters:sub(at, at), game.state.commands
  local command, fur =
    word.command or commands[word.number], line.letters:match("^[0nAaqE]?()f", at)
  if letter == "d" and not line.first then -- the deal has ended by itself
    return nil, line.letters:match("^dD?()", at)
  elseif command and (command.name ~= "deal" or word.number and not word.bare) then
    return read_command(game, line, at, command)
  elseif command or commands.deal and letter:find("[sb]") then
    return read_deal(game, line, command and at + 1 or at, now, command ~= nil)
  elseif fur or letter:find("[AqE]") then
    return refuse(game, fur and "order_side" or "order_no_fur", line.words[fur or at])
  end
  return #line.letters == 1 and { answers = word.text } or word:refusal()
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
  local words, letters, all = vocabulary.scan(game, text)
  local asked = trading and { side = id, fur = data.fur, amount = question.max } or nil
  local no = words[1] and select(2, game:match(words[1].text, { no = true }))
  if letters == "" then
    return first and (all[2] and all[1]:refusal() or {})
      or { rest = all[1] and text:sub(all[#all].after) or "" }
  elseif asked and first and no and (#words == 1 or #words == 2 and words[2].fur == asked.fur) then
    return { answers = "0" } -- "no thanks", "no haggis"
  elseif asked and letters == "?" and words[1].meaning ~= "negation" then
    return { answers = words[1].text } -- for the question to refuse, with what it would take
  end
  local line = { text = text, words = words, letters = letters, first = first, asked = asked }
  local reading, at = nil, 1 ---@type typein.Reading?, integer?
  if asked then
    reading, at = read_deal(game, line, letters:match("^D?()"), true, true)
  end
  local plain = not asked -- commands and nothing else so far, which can all be given at once
  while at and words[at] do
    local step, following = read_at_menu(game, line, at, not reading)
    plain = plain and step ~= nil and step.answers ~= "deal" and (at == 1 or words[at].joined)
    if step and (step.refusal or not reading) then
      reading = step
    elseif step and reading and plain then
      reading = { answers = reading.answers .. " " .. step.answers, rest = step.rest }
    end
    plain, at = plain and following == at + 1, following
  end
  return reading or { rest = after(line, #words) }
end

return typing
