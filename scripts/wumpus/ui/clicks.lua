-- Which caves on the board can be clicked, and what a click types.
local naming = require("naming")

---@param question typein.Question
---@param size integer of the map
---@return integer[] # the numbers that it offers, if it takes just one
local function offered(question, size)
  local numbers, choices = {}, question.choices or {}
  if question.kind or question.count then
    return numbers
  elseif type(choices) ~= "table" then
    for number in choices:each() do
      numbers[#numbers + 1] = number
    end
    return numbers
  end
  for cave = 1, question.min == 1 and question.max == size and size or 0 do
    numbers[cave] = cave
  end
  for _, choice in ipairs(choices) do
    numbers[#numbers + 1] = math.type(choice) == "integer" and choice or nil
  end
  return numbers
end

---A mod's question does not say whether its numbers are caves, so this goes by the signs of it.
---@param view wumpus.View
---@param game typein.Game
---@param question typein.Question
---@param numbers integer[]
---@return boolean
local function are_caves(view, game, question, numbers)
  local others, noun = {}, game.text.word_cave:match("%S*$")
  for _, number in ipairs(numbers) do
    others[number] = true
  end
  for _, exit in ipairs(view.exits) do
    others[exit] = nil
  end
  return question.id == "arrow"
    or next(others) == nil
    or question.labels ~= nil and question.labels == game.labels.cave
    or (" " .. tostring(question.prompt) .. " "):find("%A" .. noun:gsub("%p", "%%%0") .. "%A")
      ~= nil
end

---@param view wumpus.View
---@param game typein.Game
---@param question typein.Question?
---@return table<integer, string> # by cave
return function(view, game, question)
  local lines = {}
  if question and question.id == "action" then
    for _, cave in ipairs(game.state.commands.move and view.exits or {}) do
      lines[cave] = (game.words.move or "move") .. " " .. naming.line(game, { cave })
    end
  elseif question then
    local numbers, labels = offered(question, view.caves), question.labels or {}
    for _, cave in ipairs(are_caves(view, game, question, numbers) and numbers or {}) do
      lines[cave] = tostring(labels[cave] or cave)
    end
  end
  return lines
end
