-- The words of a typed line, each with a letter for its part in the grammar of ui.typing:
--
--   c  a cave                m  move, go           s  shoot, fire      a  arrow       x  stop
--   f  to, the               t  at, wumpus         v  via              _  please, then
--   n  no, cancel            ?  anything else
--   k  a mod's command that asks for a cave, z one that asks nothing, o any other

local LETTERS = {
  move = "m",
  shoot = "s",
  arrow = "a",
  stop = "x",
  filler = "f",
  target = "t",
  via = "v",
  courtesy = "_",
  negation = "n",
}

---@class wumpus.Vocabulary
local vocabulary = {}

---@param command wumpus.Command
---@return string
function vocabulary.letter(command)
  local own = (command.name == "move" or command.name == "shoot") and LETTERS[command.name]
  return own or command.asks == 0 and "z" or command.asks == 1 and command.tunnels and "k" or "o"
end

---A cave may be called Fire, and "s" may be short for Swamp. Where a cave is wanted, it is one.
---@param word typein.Word
---@param turn string the letters since the last command
---@param last boolean
---@return boolean
local function is_cave(word, turn, last)
  if word.number or not word.name then
    return word.number ~= nil
  end
  local due = turn:find("^[mMsak][ftv_]*$") ~= nil
  local wanted = due or turn:find("^[sa]") ~= nil
  if word.meaning or word.command and not word.begun then
    local alone = last and turn == "" and not word.command
    return word.name == "whole" and (wanted or alone) or due and last and word.meaning ~= "negation"
  end
  return wanted or not word.command
end

---@param game typein.Game
---@param word typein.Word
---@param turn string
---@param following typein.Word?
---@return string
local function letter_of(game, word, turn, following)
  local shooting = turn:find("^[sa]")
  local aims = word.command and following and not following.command -- "s 5", and not "5 s"
  if is_cave(word, turn, not following) then
    return "c"
  elseif shooting and not aims and game:match(word.text, { stop = true }) then
    return "x"
  elseif
    word.text:lower() == (game.words.move or ""):sub(1, 1)
    and not (word.command or turn:find("^[sakM]"))
  then
    word.command = game.state.commands.move -- "a" is a filler too, and short for "aller"
  end
  return word.command and vocabulary.letter(word.command) or LETTERS[word.meaning] or "?"
end

---@param game typein.Game
---@param line string
---@param given string the letter of the command that is under way, if one is
---@return typein.Word[] # after a stand-in for that command
---@return string # their letters, as far as they are the game's to read
function vocabulary.scan(game, line, given)
  local text, modded = game.text, game.modded
  local words = game:scan(line, {
    commands = game.state.commands,
    names = game.labels.cave,
    words = {
      move = text.word_move,
      shoot = text.word_shoot,
      arrow = text.word_arrow,
      stop = text.word_stop,
      filler = text.word_filler,
      target = text.word_target,
      via = text.word_via,
    },
  })
  if given ~= "" then
    table.insert(words, 1, { text = "", after = 1 })
  end
  local letters, turn = given, given
  for at = #given + 1, #words do
    local letter = letter_of(game, words[at], turn, words[at + 1])
    local changed = modded.move and turn:find("^[mM]") or modded.shoot and turn:find("^[sax]")
    if turn == "o" or changed and letter:find("[n?]") then
      break -- a mod may ask for any word
    end
    letters, turn = letters .. letter, letter:find("[msaxkzo]") and letter or turn .. letter
  end
  return words, letters
end

return vocabulary
