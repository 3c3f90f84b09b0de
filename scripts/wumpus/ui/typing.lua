-- What people type, brought to the plain answers: "6", "go to 6", "an arrow at 6 then 7".
--
-- A line is one turn after another, and a word that fits no turn refuses it all. The patterns are
-- in the letters of ui.vocabulary. At a question for a cave, its command counts as typed already;
-- a move is then M, since it can no longer become a shot.
local naming = require("naming")
local vocabulary = require("ui.vocabulary") --[[@as wumpus.Vocabulary]]

local typing = {}

local TURNS = {
  { name = "shoot", form = "^[ftv_]*m?[ftv_]*()[sa][saftv_]*[cftv_]*[aft_]*x?[af_]*" },
  { form = "^[ftv_]*m?[ftv_]*()k[ftv_]*c?" },
  { form = "^[ftv_]*m?[ftv_]*()[zo]" },
  { name = "move", form = "^[ftv_]*()[mM][mftv_]*c?" },
  { name = "move", form = "^[fv_]*()c", implied = true },
}

---What may stand nowhere. The word at () is named, by that text or else as one not understood.
local FAULTS = {
  { form = "()[n?]" },
  { form = "^[fv_]*()c[^m]*[satkzo]", text = "say_which" }, -- "5 with an arrow"
  { form = "^[fv_]*()c_*m_*$", text = "say_which" }, -- "5 go"
  { form = "^M[ftv_]*()c[ftv_]*[sa][ftv_]*$", text = "say_which" }, -- "5 shoot", after "move"
  { form = "^M[fv_]*()t" }, -- "wumpus in 5", there too
  { form = "c()v", text = "in_order" }, -- "6 via 5"
  { form = "()ca", text = "no_count" }, -- "2 arrows"
  { form = "()cf_*$", text = "no_count" }, -- "2 rooms"
  { form = "()cf_*[msx]", text = "no_count" },
  { form = "[mM][ftv_]*()c[ftv_]*a[ftv_]*$", text = "say_which" }, -- "go to 5 with an arrow"
  { form = "[sa][ftv_]*c[cftv_]*()m_*$" }, -- "fire at 5, go!"
}

---@class wumpus.Turn
---@field name string of its command
---@field letters string from its command on
---@field from integer the place of that among the words
---@field implied boolean? it is a cave by itself

---@param game typein.Game
---@param word typein.Word
---@param text string?
---@return typein.Reading
local function refuse(game, word, text)
  return text and { refusal = game:format(text, { word = word.text }) } or word:refusal()
end

---@param words typein.Word[]
---@param letters string
---@param at integer
---@return wumpus.Turn?
local function turn_at(words, letters, at)
  for _, turn in ipairs(TURNS) do
    local _, to, from = letters:find(turn.form, at)
    if to then
      local name = turn.name or words[from].command and words[from].command.name
      local own = letters:sub(from, to):match("^(.*[^ftv_])")
      return { name = name, letters = own, from = from, implied = turn.implied }
    end
  end
end

---@param game typein.Game
---@param words typein.Word[]
---@param letters string
---@param first boolean
---@return wumpus.Turn[]?
---@return typein.Reading? refusal
local function parse(game, words, letters, first)
  for _, fault in ipairs(FAULTS) do
    local at = letters:match(fault.form)
    if at then
      return nil, refuse(game, words[at], fault.text)
    end
  end
  local late = letters:match("^m[ftv_]*()c[ftv_]*[sa][ftv_]*$")
  if late and (words[1].meaning or "move") ~= "move" then -- "a 5 tirer": is that "aller", or "à"?
    return nil, refuse(game, words[late], "say_which")
  end
  local turns, at = {}, 1
  while letters:find("[^ftv_]", at) do
    local turn, last = turn_at(words, letters, at), turns[#turns]
    local place = assert(letters:find("[^ftv_]", at))
    local may_walk = last and last.name == "move" or not last and first
    if letters:sub(place, place) == "c" and not (turn and may_walk) then
      return nil, refuse(game, words[place], "say_which")
    elseif last and not last.letters:find("[cxz]") then -- it has yet to be given its cave
      local busy = words[last.from].text == ""
        and ({ move = "moving_now", shoot = "shooting_now" })[last.name]
      return nil, refuse(game, words[place], busy or nil)
    elseif not turn then
      return nil, refuse(game, words[place])
    end
    turns[#turns + 1], at = turn, turn.from + #turn.letters
  end
  return turns
end

---A loose path is held to the tunnels that the player knows before it is begun. A plain one, such
---as "shoot 5 9", goes as far as it can.
---@param game typein.Game
---@param turn wumpus.Turn
---@param words typein.Word[]
---@param letters string
---@return typein.Reading? refusal
local function no_tunnel(game, turn, words, letters)
  local map, at, verb = game.state.map, game.state.cave, words[turn.from]
  local path = turn.letters
    .. (turn.name == "move" and letters:match("^[cftv_]*", turn.from + #turn.letters) or "")
  local plain = verb.text == "" or verb.command and not path:find("[ftv_]c")
  local steered = turn.name == "shoot" and not (game.modded.targets or game.modded.aim)
  local known = not game.settings.chart and 1 or steered and game.settings.range or math.huge
  if plain or not (steered or turn.name == "move") then
    return nil
  end
  for place in path:gmatch("()c") do
    local cave, exits, ways = words[turn.from + place - 1], map:exits(at), {}
    cave.number = cave.number and naming.numbered(game, cave.number)
    for _, way in ipairs(cave.number and exits or naming.of(game, exits)) do
      ways[way] = true
    end
    local exit, whole = ways[cave.number], true ---@type any, boolean?
    if not cave.number then
      exit, whole = game:match(cave.text, ways)
    end
    if not exit and (cave.number or turn.implied) then
      local values = { from = at, to = cave.number or cave.text, exits = exits }
      local here = not steered and at == game.state.cave
      return { refusal = game:format(here and "not_an_exit" or "no_tunnel", values) }
    elseif turn.implied and not whole and #cave.text < 3 then
      return refuse(game, cave, "say_which")
    elseif known == 1 or not cave.number then
      return nil
    end
    at, known = cave.number, known - 1
  end
end

---The answers of the first turn, and of the moves and shots that follow with no loose word among
---them. The others are read again when their time comes.
---@param game typein.Game
---@param line string
---@param words typein.Word[]
---@param turns wumpus.Turn[]
---@return typein.Reading
local function answers_of(game, line, words, turns)
  local answers, after, rest = {}, turns[1].from, ""
  local function shown(name)
    return game.words[name] or name
  end
  for i, turn in ipairs(turns) do
    if i > 1 and (turn.from > after or turn.letters:find("[^msxc]")) then
      rest = turn.implied and shown("move") .. " " or ""
      break
    end
    answers[#answers + 1] = words[turn.from].text ~= "" and shown(turn.name) or nil
    for at in turn.letters:gmatch("()c") do
      answers[#answers + 1] = words[turn.from + at - 1].text
    end
    if turn.name == "shoot" and (turns[i + 1] or turn.letters:find("x")) then
      answers[#answers + 1] = shown("stop")
    end
    after = turn.from + #turn.letters
  end
  local gap = game.labels.cave and ", " or " "
  return { answers = table.concat(answers, gap), rest = rest .. line:sub(words[after - 1].after) }
end

---@param game typein.Game
---@param question typein.Question
---@return string? # the letter of the command that asks it, "" for the menu, or nil for a stranger
local function asker(game, question)
  local command = (game.state.commands or {})[question.id or ""]
  local own = ({ action = "", to = "M", arrow = "s" })[question.id]
  local given = own or command and vocabulary.letter(command) == "k" and "k" or nil
  return not (question.understand or question.kind) and given or nil
end

---@param game typein.Game
---@param line string
---@param question typein.Question
---@param first boolean
---@return typein.Reading
function typing.read(game, line, question, first)
  local given = asker(game, question)
  if not given then
    return {}
  end
  line = game.labels.cave and line or line:gsub("%f[%D] ?%-?>", " "):gsub("%f[%D]%-%f[%d]", " ")
  local words, letters = vocabulary.scan(game, line, given)
  local typed = letters:sub(#given + 1)
  if given:find("[Ms]") and typed:find("^[saxft_]*n[nsaxft_]*$") then -- "no", "don't shoot"
    local free = given == "s" and not question.at_line_end
    return free and { answers = "stop" }
      or { refusal = game.text[given == "s" and "too_late" or "moving_now"] }
  elseif typed == "?" or typed == "" and (first or words[#given + 1]) then
    return {} -- for the question to refuse, with what it would take
  elseif not typed:find("[^ftv_]") then
    local last = words[#letters]
    return first and (typed:find("^.$") and {} or last:refusal())
      or { rest = last and line:sub(last.after) or "" }
  end
  local turns, refusal = parse(game, words, letters, first)
  return refusal
    or no_tunnel(game, assert(turns)[1], words, letters)
    or answers_of(game, line, words, assert(turns))
end

return typing
