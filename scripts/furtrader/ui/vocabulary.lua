-- The words of a typed line, each with a letter for its part in the grammar of ui.typing:
--
--   0  zero        n  any other number     A  all     a  "a", which is one or short for all
--   q  max, half, none, one                E  everything
--   f  a fur       s  sell       b  buy    d  done    D  deal
--   c  a command   p  what is a command only at the menu, as "rest" is and "the rest" is not
--   ?  anything else
--
-- Words such as "please" and "of" are left out.

---@class furtrader.Vocabulary
local vocabulary = {}

---@class furtrader.Word: typein.Word
---@field amount integer|"all"|"half"|nil
---@field fur string?
---@field synonym boolean? it is another word for its command
---@field bare boolean it is no sum of money, and has no filler beside it, as in "7 furs"
---@field joined boolean no word was left out before it

local MEANINGS = "sell buy all everything half one none done filler lead"
local COMMANDS =
  { search = true, sleep = true, eat = true, status = true, rates = true, deal = true }
local LETTERS = { sell = "s", buy = "b", done = "d", everything = "E" }
local AMOUNTS = { none = 0, one = 1, half = "half", all = "all", everything = "all" }
local IDLE = { filler = true, courtesy = true }
local PLURALS = { "", "s", "x", "es" }

---@param game typein.Game
---@return typein.Vocabulary
local function known(game)
  local meanings, names = { negation = game.text.word_doubt }, {}
  for meaning in MEANINGS:gmatch("%S+") do
    meanings[meaning] = game.text["word_" .. meaning]
  end
  for name in pairs(COMMANDS) do
    meanings[name] = game.text["word_" .. name]
  end
  for _, fur in ipairs(game.state.kinds) do
    for _, plural in ipairs(PLURALS) do
      names[#names + 1] = fur.name .. plural
      names[#names + 1] = game.words[fur.name] and game.words[fur.name] .. plural
    end
  end
  return { commands = game.state.commands, words = meanings, names = names, amounts = true }
end

---A whole word for something else beats the start of a fur, but a filler does not end a line.
---@param game typein.Game
---@param word typein.Word
---@param last boolean
---@return string?
local function fur_of(game, word, last)
  local other = word.meaning and not (last and word.meaning == "filler")
    or word.command and not word.begun
  if not word.name or word.name == "begun" and other then
    return nil
  end
  local furs = {}
  for _, fur in ipairs(game.state.kinds) do
    furs[fur.name] = true
  end
  return game:match(word.text, furs)
    or word.name == "whole" and (game:match(word.text:sub(1, -2), furs) or game:match(
      word.text:sub(1, -3),
      furs
    ))
    or nil
end

---@param all typein.Word[]
---@param at integer
---@return boolean # whether that word says nothing
local function is_idle(all, at)
  local word, following = all[at], all[at + 1]
  if word.meaning == "lead" then -- "see the prices", but not "see all" or "I want 5 rabbits"
    following = following and following.meaning == "filler" and all[at + 2] or following or {}
    local meaning = following.meaning or ""
    return (following.command or COMMANDS[meaning] or LETTERS[meaning]) ~= nil
      and not (following.begun or meaning == "everything")
  end
  return IDLE[word.meaning]
    or following ~= nil
      and not following.number
      and word.meaning == "status"
      and #word.text == 1 -- "I sell"
    or following ~= nil and word.meaning == "one" and following.meaning == "half" -- "a half"
end

---@param game typein.Game
---@param all furtrader.Word[]
---@param at integer a word, which gains its fur, its amount or its command
---@return string? # nil for one that says nothing
local function letter_of(game, all, at)
  local word, before, following = all[at], all[at - 1] or {}, all[at + 1] or {}
  local meaning, named = word.meaning, word.command and not word.begun
  local spelt = (meaning == "all" or not word.name) and game:match(word.text, { all = true })
  word.fur = fur_of(game, word, at == #all)
  word.amount = word.number or AMOUNTS[meaning] or spelt or nil
  word.bare = before.meaning ~= "filler"
    and following.meaning ~= "filler"
    and not word.text:find("$", 1, true)
  word.synonym = not named and COMMANDS[meaning]
  word.command = word.synonym and game.state.commands[meaning] or word.command
  if word.fur or word.number then
    return word.fur and "f" or word.number == 0 and "0" or "n"
  elseif is_idle(all, at) and not named then
    return nil
  elseif meaning == "one" then -- "a fur" is one
    return spelt and not (IDLE[before.meaning] or IDLE[following.meaning]) and "a" or "q"
  elseif LETTERS[meaning] or word.amount then
    return LETTERS[meaning] or spelt and "A" or "q"
  elseif not word.command or word.begun then
    return word.command and "p" or "?"
  end
  local apart = at == 1 or before.meaning == "courtesy" or before.meaning == "done"
  return word.command.name == "deal" and "D" or (named or apart) and "c" or "p"
end

---@param game typein.Game
---@param line string
---@return furtrader.Word[] # those that say something
---@return string # their letters
---@return typein.Word[] # all of them
function vocabulary.scan(game, line)
  local all = game:scan(line, known(game)) --[=[@as furtrader.Word[] ]=]
  local words, letters = {}, {}
  for at, word in ipairs(all) do
    local letter = letter_of(game, all, at)
    word.joined = all[at - 1] == words[#words]
    words[#words + 1], letters[#letters + 1] = letter and word, letter
  end
  return words, table.concat(letters), all
end

return vocabulary
