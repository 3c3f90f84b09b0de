-- game:scan, with which a `read` splits a line into words and finds what each one is.
local host = require("lib.host")
local names = require("lib.mistakes.names")
local phrases = require("lib.text.host")
local text = require("lib.text")

local ANY_CASE, ANY_ACCENTS = 1, 2 -- as in src/core/language.h

---@param marks string
---@return string
local function spaces(marks)
  return (" "):rep(#marks)
end

---@param line string
---@return string # as long, with spaces for its punctuation. The point of 2.5 or .5 stays
local function unpunctuated(line)
  line =
    line:gsub('[,;:"]', " "):gsub("\xc2[\xab\xbb]", spaces):gsub("\xe2\x80[\x9c\x9d\xa6]", spaces)
  return (
    line:gsub("([.!]+)(%d?)", function(marks, digit)
      return digit == "" and spaces(marks) or nil
    end)
  )
end

---Meanings by their words. One that is typed with its accents beats one that needs them off.
---@class lib.Lexicon: { [integer]: table<string, any> }
---@field leads table<string, true> the words with which a longer phrase begins
local Lexicon = {}
Lexicon.__index = Lexicon

---@return lib.Lexicon
local function lexicon()
  return setmetatable({ {}, {}, leads = {} }, Lexicon)
end

---The first meaning that a word is given stands.
---@param word string
---@param meaning any
function Lexicon:add(word, meaning)
  for leniency = ANY_CASE, ANY_ACCENTS do
    local key = host.fold(word, leniency)
    self[leniency][key] = self[leniency][key] or meaning
  end
  for gap in word:gmatch("() ") do
    self.leads[host.fold(word:sub(1, gap - 1), ANY_ACCENTS)] = true
  end
end

---@param others string|true with spaces between
---@param meaning string
function Lexicon:add_all(others, meaning)
  for word in
    (others == true and "" or others --[[@as string]]):gmatch("%S+")
  do
    self:add(word:gsub("_", " "), meaning)
  end
end

---@param typed string
---@return any
function Lexicon:find(typed)
  return self[ANY_CASE][host.fold(typed, ANY_CASE)]
    or self[ANY_ACCENTS][host.fold(typed, ANY_ACCENTS)]
end

---@param shown table<string, string> the mods' `words`
---@param vocabulary typein.Vocabulary
---@return lib.Lexicon commands
---@return lib.Lexicon meanings
local function lexicons(shown, vocabulary)
  local commands, meanings = lexicon(), lexicon()
  for _, command in ipairs(vocabulary.commands or {}) do
    commands:add(command.name, command)
    commands:add(rawget(shown, command.name) or command.name, command)
  end
  for _, command in ipairs(vocabulary.commands or {}) do
    for _, alias in ipairs(command.aliases or {}) do
      commands:add(tostring(alias), command)
    end
  end
  for meaning, others in pairs(vocabulary.words or {}) do
    meanings:add(meaning, meaning)
    meanings:add(rawget(shown, meaning) or meaning, meaning)
    meanings:add_all(others, meaning)
  end
  meanings:add_all(phrases.word_negation, "negation")
  meanings:add_all(phrases.word_courtesy, "courtesy")
  return commands, meanings
end

---@param all string[]?
---@return fun(typed: string): "whole"|"begun"|nil
local function name_finder(all)
  local keys = {}
  for i, name in ipairs(all or {}) do
    local key = host.fold(name, ANY_ACCENTS)
    keys[i] = key:find("^[%w' ]*$") and not key:find("  ", 1, true) and key
      or unpunctuated(key):gsub(" +", " "):match("^ ?(.-) ?$")
  end
  table.sort(keys) -- so that a long line costs no more than a short one
  return function(typed)
    local key, low, high = host.fold(typed, ANY_ACCENTS), 1, #keys + 1
    while low < high do
      local middle = (low + high) // 2
      low, high = keys[middle] < key and middle + 1 or low, keys[middle] < key and high or middle
    end
    local next_key = keys[low] or ""
    return next_key == key and "whole" or next_key:sub(1, #key) == key and "begun" or nil
  end
end

---@param shown table<string, string>
---@param commands table[]
---@param typed string
---@return table? # the only one whose name starts so: as it is shown, or else its inner name
local function begun_command(shown, commands, typed)
  for _, naming in ipairs { shown, {} } do
    local found = {}
    for _, command in ipairs(commands) do
      local name = rawget(naming, command.name) or command.name
      local begun = not command.final and host.compare(name, typed, ANY_ACCENTS) > 0
      found[#found + 1] = begun and command or nil
    end
    if found[1] then
      return not found[2] and found[1] or nil
    end
  end
end

---@param line string
---@param from integer
---@param to integer the end of a word
---@return integer # the same, or further if thousands marks follow. "1 500" is two numbers
local function end_of_amount(line, from, to)
  if not line:sub(from, to):find("^[+$]*[1-9]%d?%d?$") then
    return to
  end
  local group = line:find("^ 0", to + 1) and "^ %d%d%d%f[%D]" or "^,%d%d%d%f[%D]"
  while line:find(group, to + 1) do
    to = to + 4
  end
  return to
end

---@param shown table<string, string>
---@param vocabulary typein.Vocabulary
---@param typed string
---@return string? # what it may be a slip for
local function nearest(shown, vocabulary, typed)
  local known, name, fewest = {}, nil, math.maxinteger
  for id in pairs(phrases) do
    local command = id:match("^about_(.*)")
    known["/" .. (command and rawget(shown, command) or command or "help")] = true
  end
  for _, command in ipairs(vocabulary.commands or {}) do
    known[rawget(shown, command.name) or command.name] = true
  end
  for _, each in ipairs(vocabulary.names or {}) do -- too many for names.nearest to put in order
    local slips = host.slips(typed, each)
    if slips and slips < fewest then
      name, fewest = each, slips
    end
  end
  known[name or "/help"] = true
  name = #typed > 2 and names.nearest(typed, known) or nil
  local bare = name and host.fold(name:match("^/?(.*)"), ANY_ACCENTS)
  local alike = bare and bare:sub(1, 1) == host.fold(typed, ANY_ACCENTS):sub(1, 1) -- "have", "save"
  return alike and name ~= typed and name or nil
end

---@param shown table<string, string>
---@param vocabulary typein.Vocabulary
---@return fun(word: typein.Word, lead: string?): typein.Reading
local function refuser(shown, vocabulary)
  local function phrase(id, values)
    return text.fill(id, phrases[id], values, {})
  end
  return function(word, lead)
    local values = { word = phrase("quoted", { word = word.text }) }
    if word.meaning == "negation" then
      return { refusal = phrase("line_negated", values) }
    end
    local known = word.meaning or word.command or word.number or word.name
    local name = not known and nearest(shown, vocabulary, word.text)
    local advice = phrase(name and "did_you_mean" or "line_advice", { name = name })
    return { refusal = (lead or phrase("line_unknown", values)) .. " " .. advice }
  end
end

---"3... 2" is a change of mind, and "2: 19, 10" a count. "move... 5" is only a pause.
---@param before typein.Word?
---@param gap string
---@param word typein.Word
---@return string? # the marks that leave it in doubt
local function second_thought(before, gap, word)
  if not before or before.meaning == "courtesy" then
    return nil
  end
  local completes = (word.number or word.name) and not (before.number or before.name)
  return not completes and (gap:match("%.%.+") or gap:match("…"))
    or before.number and word.number and gap:match(":")
    or nil
end

---@param shown table<string, string> the mods' `words`
---@param line string
---@param vocabulary typein.Vocabulary
---@return typein.Word[]
return function(shown, line, vocabulary)
  local commands, meanings = lexicons(shown, vocabulary)
  local find_name, refusal = name_finder(vocabulary.names), refuser(shown, vocabulary)
  local bare = unpunctuated(line):gsub("%f[^ %z]/.*", "")

  ---@return table? # what is known of those words
  local function look_up(typed)
    local command, meaning, name = commands:find(typed), meanings:find(typed), find_name(typed)
    return (command or meaning or name) and { command = command, meaning = meaning, name = name }
      or nil
  end

  ---@return table? word the longest phrase or name that starts there
  ---@return integer to
  local function longest(from, to, word)
    local typed, last, latest = bare:sub(from, to), to, word
    for more, after in bare:gmatch("([^ ]+)()", to + 1) do
      local key = host.fold(typed, ANY_ACCENTS)
      if not (latest and latest.name or commands.leads[key] or meanings.leads[key]) then
        break
      end
      typed = typed .. " " .. more
      latest = look_up(typed)
      word, last = latest or word, latest and after - 1 or last
    end
    return word, last
  end

  ---@return table word
  ---@return integer to
  local function next_word(from, to, part)
    local typed = bare:sub(from, to)
    local word, last = look_up(typed), to
    if not part then
      word, last = longest(from, to, word)
    end
    if last == to and host.integer(typed) then
      last = vocabulary.amounts and end_of_amount(line, from, to) or to
      last = bare:find("^[^ ]", last + 1) and to or last
      return { number = host.integer((line:sub(from, last):gsub(" ", ""))) }, last
    elseif last == to and not (word and (word.command or word.meaning or word.name == "whole")) then
      local command = begun_command(shown, vocabulary.commands or {}, typed)
      word = command and { command = command, begun = true, name = word and word.name } or word
    end
    if word or part then
      return word or {}, last
    end
    local head = typed:match("^(%a+)%d+$") or typed:match("^%a+'") or typed:match("^%a+’")
    word = head and next_word(from, from + #head - 1, true) or {} -- as in "m5" and "l'ocelot"
    if word.command or word.meaning then
      return word, from + #head - 1
    end
    return {}, to
  end

  local words, gap, from, to = {}, 1, bare:find("[^ ]+")
  while from do
    local word, last = next_word(from, to)
    word.text, word.refusal = line:sub(from, last), refusal
    word.after = line:match('^[.!;:"]*[ ,]*()', last + 1)
    local marks = second_thought(words[#words], line:sub(gap, from - 1), word)
    words[#words + 1] = marks
      and { text = marks, meaning = "negation", after = from, refusal = refusal }
    words[#words + 1], gap = word, last + 1
    from, to = bare:find("[^ ]+", last + 1)
  end
  return words
end
