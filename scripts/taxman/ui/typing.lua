-- What people type, brought to the plain answers: "I take the number 6, then 8".
--
-- A line is numbers, among words for taking. Any other word refuses it all.
local typing = {}

local OWN = { regulations = true, size = true, take = true }

---@param game typein.Game
---@param word typein.Word
---@return boolean
local function is_yes_or_no(game, word)
  if word.number then
    return word.number == 0 or word.number == 1
  end
  return game:match(word.text, { yes = "yeah yep ok true", no = "nope nah false" }) ~= nil
end

---That is no pick in "take 1 number" and "I want 2 take 9". "take 5 take 6" is two.
---@param words typein.Word[]
---@param at integer of a word for taking
---@return boolean
local function follows_a_number(words, at)
  local again = words[at - 2] and words[at + 1] and words[at - 2].text == words[at].text
  return at > 1 and words[at - 1].number ~= nil and not again
end

---@param game typein.Game
---@param line string
---@param question typein.Question
---@return typein.Reading
function typing.read(game, line, question)
  if question.understand or not OWN[question.id] then
    return {}
  end
  local words = game:scan(line, { words = { take = game.text.word_take }, amounts = true })
  local answers, after = {}, 1
  if question.id == "regulations" and words[1] then -- a number is the size, a question early
    local reply = is_yes_or_no(game, words[1]) and table.remove(words, 1)
    if not (reply or words[1].number) then
      return words[2] and words[1]:refusal() or {}
    end
    answers[1], after = reply and reply.text or "no", reply and reply.after or 1
  end
  local asks_more = game.modded.turn or game.modded.take -- a mod's question may take any word
  for at, word in ipairs(words) do
    local idle = word.meaning == "take" and not follows_a_number(words, at)
      or word.meaning == "courtesy"
    if asks_more and answers[1] and not word.number then
      break
    elseif word.number then
      answers[#answers + 1] = word.text
    elseif not idle then
      return #words + #answers == 1 and word.meaning ~= "negation" and { answers = word.text }
        or word:refusal()
    end
    after = word.after
  end
  return { answers = table.concat(answers, ", "), rest = line:sub(after) }
end

return typing
