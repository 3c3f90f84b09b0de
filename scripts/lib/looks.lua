-- The entries for what a player can look at: pictures, the map, the rules, a review, completions.
local games = require("lib.game")
local host = require("lib.host")

local looks = {}

local MOST_COMPLETED = 100

local THINKING_FOR_REVIEW = 24 -- calls of the solver that run off the clock

---@param loaded lib.Loaded
---@param output string?
---@return string?
function looks.filter(loaded, output)
  local filters = loaded.definition.filters
  return #filters > 0 and output and require("lib.filters")(filters, output) or output
end

---@param loaded lib.Loaded
---@param lines any
---@param author function
---@return string|false|nil
local function picture(loaded, lines, author)
  local ok, joined = pcall(table.concat, lines, "\n")
  if not ok then
    host.fail("a picture must be an array of lines, each a string.", host.where(author))
  end
  return #lines > 0 and looks.filter(loaded, joined)
end

---@param loaded lib.Loaded
---@param width integer
---@param hint table?
---@return string|false|nil
function looks.picture(loaded, width, hint)
  local definition = loaded.definition
  local view, blank = loaded.view(), games.new(definition, loaded.resolved)
  view.hint = hint
  local lines = host.barred("a picture", definition.draw, view, width, blank)
  return picture(loaded, lines, definition.culprit.draw)
end

---@param loaded lib.Loaded
---@param width integer
function looks.draw(loaded, width)
  return loaded.definition.draw and looks.picture(loaded, width) or false
end

---@param loaded lib.Loaded
---@param width integer 0 for the map alone
function looks.map(loaded, width)
  local author = assert(loaded.definition.map)
  local map, lines = author(loaded.game, width > 0 and width or nil)
  if type(map) .. " " .. tostring(map) ~= "userdata typein.cave" then
    host.fail("`map` must return a typein.cave.", host.where(author))
  end
  local problems, sound = map:problems()
  return {
    exits = map,
    problems = problems,
    sound = sound,
    picture = lines and picture(loaded, lines, author),
  }
end

---@param loaded lib.Loaded
function looks.instructions(loaded)
  local definition = loaded.definition
  local instructions = definition.instructions and definition.instructions(loaded.game)
  return looks.filter(loaded, instructions and tostring(instructions) or definition.summary)
end

---@param loaded lib.Loaded
function looks.review(loaded)
  host.thinking(THINKING_FOR_REVIEW)
  local review = loaded.definition.review(loaded.game)
  return looks.filter(loaded, review and tostring(review) or nil)
end

---@param question typein.Question
---@return integer[] # those that it would take, if its range is short enough to be listed
local function few_numbers(question)
  local numbers, min, max = {}, question.min or -math.huge, question.max or math.huge
  if max - MOST_COMPLETED < min and not question.count then
    for number = min, max do
      numbers[#numbers + 1] = (not question.check or question.check(number)) and number or nil
    end
  end
  return numbers
end

---@param question typein.Question
function looks.completions(_, _, question)
  local after = {}
  local legal = question.legal and question.legal()
    or question.choices
    or question.kind == "yesno" and { "yes", "no" }
    or few_numbers(question)
  for _, word in ipairs(question.after and type(legal) == "table" and legal or {}) do
    after[tostring(word)] = question.after(word)
  end
  for alias, word in pairs(question.aliases or {}) do
    after[tostring(alias)] = after[tostring(word)]
  end
  return { legal = legal, after = after }
end

return looks
