-- What people type, brought to the plain answers: "6", "go to 6", "an arrow at 6 then 7".
--
-- A line is one turn after another, and a turn is a command and its caves. A cave with no command
-- is a move, if nothing on the line speaks of anything else. A word that fits nowhere refuses it all.
local naming = require("naming")

local typing = {}

---@class wumpus.Turn
---@field name string of its command
---@field caves typein.Word[]
---@field room number for how many caves
---@field verb typein.Word? none if the command is implied, or has been given already
---@field asked boolean? the open question is this turn's
---@field stopped boolean?
---@field after integer where its words end

---The command that asks each question for a cave.
local ASKERS = { to = "move", arrow = "shoot" }
local BUSY = { move = "moving_now", shoot = "shooting_now" }
local ROOM = { move = 1, shoot = math.huge }

---@param game typein.Game
---@return typein.Vocabulary
local function vocabulary(game)
  local text = game.text
  return {
    commands = game.state.commands,
    names = game.labels.cave,
    words = {
      move = text.word_move,
      shoot = text.word_shoot,
      arrow = text.word_arrow,
      stop = text.word_stop,
      target = text.word_target,
      via = text.word_via,
      filler = text.word_filler,
    },
  }
end

---@param game typein.Game
---@param name string
---@return wumpus.Turn # with no room if nobody knows what its command asks for
local function new_turn(game, name)
  local command = game.state.commands[name]
  return { name = name, caves = {}, room = ROOM[name] or command and command.asks, after = 1 }
end

---@param turn wumpus.Turn?
---@return boolean
local function has_room(turn)
  return turn ~= nil and not turn.stopped and #turn.caves < turn.room
end

---A word may be several things, as "s" is, or the name of a cave called Fire. Its place decides.
---@param game typein.Game
---@param words typein.Word[]
---@param at integer
---@param turn wumpus.Turn?
---@return string? # "cave", "command", or a meaning
---@return string? # the command's name
local function kind_of(game, words, at, turn)
  local word, following = words[at], words[at + 1]
  local wanted, meaning = has_room(turn), word.meaning
  local known = meaning or word.command and not word.begun
  local sole = not following
    and meaning ~= "negation"
    and (not turn or wanted and not turn.caves[1])
  if word.number or word.name and not (known or word.command) then
    return "cave"
  elseif word.name and wanted and (word.name == "whole" or sole or not known) then
    return "cave"
  elseif word.name == "whole" and #words == 1 and not word.command then
    return "cave"
  elseif wanted and assert(turn).name == "shoot" and game:match(word.text, { stop = true }) then
    local aims = word.command
      and following
      and (following.number or following.name or following.meaning)
    if not aims or following.command then
      return "stop"
    end
  elseif
    not wanted
    and meaning == "filler"
    and word.text:lower() == (game.words.move or ""):sub(1, 1)
  then
    return "command", "move" -- as "a 5" is short for "aller 5"
  end
  if word.command or game.state.commands[meaning or ""] then
    return "command", word.command and word.command.name or meaning
  end
  return meaning
end

---@param game typein.Game
---@param id string
---@param word typein.Word
---@return typein.Reading
local function refuse(game, id, word)
  return { refusal = game:format(id, { word = word.text }) }
end

---What each kind of word does to the turns so far. Each returns the refusal, if it doesn't fit.
---@type table<string, fun(game: typein.Game, turns: wumpus.Turn[], word: typein.Word, around: table): typein.Reading?>
local GRAMMAR = {}

function GRAMMAR.cave(game, turns, word, around)
  local turn = turns[#turns]
  if not has_room(turn) then
    if not (turn and turn.name == "move" or not turn and around.first and not around.aimed) then
      return refuse(game, "say_which", word)
    end
    turn = new_turn(game, "move")
    turns[#turns + 1] = turn
  end
  table.insert(turn.caves, word)
  turn.after = word.after
end

function GRAMMAR.command(game, turns, word, around)
  local turn, name, lead = turns[#turns], around.name, turns[1]
  if lead and not (lead.verb or lead.asked) and (name ~= "move" or not around.following) then
    return refuse(game, "say_which", lead.caves[1]) -- as in "5 shoot"
  elseif has_room(turn) and not turn.caves[1] then
    if turn.name == name then
      turn.after = word.after
      return nil
    elseif turn.asked and BUSY[turn.name] then
      return { refusal = game.text[BUSY[turn.name]] }
    elseif turn.name ~= "move" or turn.asked then
      return word:refusal()
    end
    turns[#turns] = nil -- as in "go shoot 5"
  end
  turn = new_turn(game, name)
  turns[#turns + 1], turn.verb, turn.after = turn, word, word.after
end

---It begins a shot, or else belongs to one. After a number it would be a count, as in "2 arrows".
function GRAMMAR.arrow(game, turns, word, around)
  local turn = turns[#turns]
  if around.previous == "cave" and (turn.verb or turn.asked) then
    return word:refusal()
  elseif turn and turn.name == "shoot" then
    turn.room, turn.after = turn.caves[1] and 0 or turn.room, word.after
    return nil
  elseif turn and turn.verb and turn.caves[1] and not around.following then
    return word:refusal()
  end
  around.name = "shoot"
  return GRAMMAR.command(game, turns, word, around)
end

function GRAMMAR.stop(_, turns, word)
  local turn = turns[#turns]
  if not turn or turn.name ~= "shoot" or turn.stopped then
    return word:refusal()
  end
  turn.stopped, turn.after = true, word.after
end

---As "at" and "wumpus" do, it keeps a cave by itself from being a move.
function GRAMMAR.target(game, turns, _, around)
  local lead = turns[1]
  around.aimed = true
  return lead and not (lead.verb or lead.asked) and refuse(game, "say_which", lead.caves[1]) or nil
end

---"6 via 5" has them backwards.
function GRAMMAR.via(game, _, word, around)
  return around.previous == "cave" and refuse(game, "in_order", word) or nil
end

---It leads up to a cave, which "2 rooms" does not.
function GRAMMAR.filler(_, _, word, around)
  local following = around.following
  local ends = not following or following.command or following.meaning == "courtesy"
  return around.previous == "cave" and ends and word:refusal() or nil
end

function GRAMMAR.courtesy() end

---@param game typein.Game
---@param words typein.Word[]
---@param turns wumpus.Turn[] to add to
---@param first boolean
---@return typein.Reading? # the refusal
local function parse(game, words, turns, first)
  local around = { first = first }
  for at, word in ipairs(words) do
    local turn, kind = turns[#turns], nil
    if turn and not turn.room then
      return nil -- the rest is for a mod's command, which may ask for anything
    end
    kind, around.name = kind_of(game, words, at, turn)
    around.following = words[at + 1]
    local own = has_room(turn)
      and not ROOM[turn.name]
      and not game.state.commands[turn.name].tunnels
    kind = own and kind ~= "courtesy" and "cave" or kind
    if not GRAMMAR[kind] and turn and ROOM[turn.name] and game.modded[turn.name] then
      return nil -- and so may a move or a shot that a mod has changed
    end
    local refusal = (GRAMMAR[kind] or function()
      return word:refusal()
    end)(game, turns, word, around)
    if refusal then
      return refusal
    end
    around.previous = kind
  end
end

---A line such as "no" or "don't shoot", at a question for a cave.
---@param game typein.Game
---@param words typein.Word[]
---@param question typein.Question
---@return typein.Reading?
local function second_thoughts(game, words, question)
  local negated = false
  for _, word in ipairs(words) do
    local shoots = word.command and word.command.name == "shoot"
    if word.name == "whole" or not (word.meaning or shoots) then
      return nil
    end
    negated = negated or word.meaning == "negation"
  end
  if negated and question.id == "arrow" and not question.at_line_end then
    return { answers = "stop" }
  end
  return negated and { refusal = game.text[question.id == "to" and "moving_now" or "too_late"] }
    or nil
end

---A plain "move 3" is refused by its question. Any other form is refused before it is begun.
---@param game typein.Game
---@param turn wumpus.Turn
---@return typein.Reading?
local function no_tunnel(game, turn)
  local state, cave, verb = game.state, turn.caves[1], turn.verb
  local plain = turn.asked
    or verb and verb.command and cave and cave.after - verb.after <= #cave.text + 2
  local free = turn.name ~= "move"
    and (turn.name ~= "shoot" or game.modded.targets or game.modded.aim)
  if not cave or plain or free then
    return nil
  end
  local exits, names = state.map:exits(state.cave), {}
  for i, name in ipairs(naming.of(game, exits)) do
    if exits[i] == cave.number then
      return nil
    end
    names[tostring(name)] = true
  end
  local name, whole = game:match(cave.text, names)
  if cave.number then
    local id = turn.name == "move" and "not_an_exit" or "no_tunnel"
    return { refusal = game:format(id, { from = state.cave, to = cave.number, exits = exits }) }
  elseif not verb and not (name and (whole or #cave.text > 2)) then
    return { refusal = game:format("not_an_exit", { to = cave.text, exits = exits }) }
  end
end

---The answers of the first turn. The others are read again when their time comes.
---@param game typein.Game
---@param line string
---@param turns wumpus.Turn[]
---@return typein.Reading
local function first_turn(game, line, turns)
  local turn, following = turns[1], turns[2]
  local answers = { not turn.asked and turn.name or nil }
  for _, cave in ipairs(turn.caves) do
    answers[#answers + 1] = cave.text
  end
  if turn.stopped or turn.name == "shoot" and following then
    answers[#answers + 1] = game.words.stop or "stop"
  end
  local implied = following and not following.verb and (game.words.move or "move") .. " " or ""
  return {
    answers = table.concat(answers, game.labels.cave and ", " or " "),
    rest = implied .. line:sub(turn.after),
  }
end

---@param game typein.Game
---@param line string
---@param question typein.Question
---@param first boolean
---@return typein.Reading
function typing.read(game, line, question, first)
  local id, turns = question.id or "", {}
  local command = (game.state.commands or {})[id]
  local asker = ASKERS[id] or command and command.asks == 1 and id
  if question.understand or question.kind or not (asker or id == "action") then
    return {}
  elseif asker then
    turns[1] = new_turn(game, asker)
    turns[1].asked = true
  end
  line = game.labels.cave and line or line:gsub("(%d) ?%-?>", "%1 "):gsub("(%d)%-(%d)", "%1 %2"):gsub("(%d)%-(%d)", "%1 %2")
  local words = game:scan(line, vocabulary(game))
  local instead = ASKERS[id] and second_thoughts(game, words, question)
  if instead then
    return instead
  elseif #words == 1 and not kind_of(game, words, 1, turns[1]) then
    return { answers = words[1].text } -- for the question to refuse, with what it would take
  end
  local refusal = parse(game, words, turns, first)
  local turn = turns[1]
  if refusal then
    return refusal
  elseif turn and (turn.verb or turn.caves[1] or turn.stopped or turns[2]) then
    return no_tunnel(game, turn) or first_turn(game, line, turns)
  end
  if first and not (turn and turn.after > 1) then
    return words[2] and words[1]:refusal() or {}
  end
  local last = words[#words] -- of words that ask for nothing
  return { rest = last and line:sub(last.after) or "" }
end

return typing
