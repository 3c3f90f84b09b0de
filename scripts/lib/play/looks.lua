-- The entries for what a player can look at: pictures, the map, the rules, a review, completions.
local games = require("lib.play.game")
local host = require("lib.host")
local loaded = require("lib.load")

local looks = {}

local definition, resolved = loaded.definition, loaded.resolved

local MOST_COMPLETED = 100

local THINKING_FOR_REVIEW = 24 -- calls of the solver that run off the clock

---@param output string?
---@return string?
function looks.filter(output)
  local filters = definition.filters
  return #filters > 0 and output and require("lib.text.filters")(filters, output) or output
end

---@param lent boolean? for the game's own tables, in place of a copy
---@return table # what the player knows
function looks.view(lent)
  if not definition.view then
    return {}
  end
  local view = host.barred("a view", definition.view, loaded.game)
  if type(view) ~= "table" then
    host.fail("`view` must return a table. Did you forget `return`?", host.where(definition.view))
  end
  return lent and view or games.plain(view, "the view", definition.culprit.view)
end

---@param question typein.Question
function looks.question(_, question)
  return { legal = question.legal and question.legal(), data = question.data, view = looks.view() }
end

---@param lines any
---@param author function
---@return string|false|nil
local function picture(lines, author)
  local ok, joined = pcall(table.concat, lines, "\n")
  if not ok then
    host.fail("a picture must be an array of lines, each a string.", host.where(author))
  end
  return #lines > 0 and looks.filter(joined)
end

---@param width integer
---@param hint table?
---@return string|false|nil
function looks.picture(width, hint)
  local view, blank = looks.view(), games.new(definition, resolved)
  view.hint = hint
  local lines = host.barred("a picture", definition.draw, view, width, blank)
  return picture(lines, definition.culprit.draw)
end

---@param width integer
function looks.draw(width)
  return definition.draw and looks.picture(width) or false
end

---The picture's equal in sentences.
function looks.narrate()
  local author = definition.narrate
  local lines = author
    and host.barred("a picture", author, looks.view(), games.new(definition, resolved))
  return lines and picture(lines, definition.culprit.narrate) or false
end

---@param question typein.Question
function looks.tip(_, question)
  local tip = question.tip and question.tip()
  return looks.filter(tip and tostring(tip) or nil)
end

function looks.setup_hint()
  return { why = looks.filter(require("lib.text.host").hint_setup) }
end

---@param width integer 0 for the map alone
function looks.map(width)
  local author = assert(definition.map)
  local map, lines, names = author(loaded.game, width > 0 and width or nil)
  if type(map) .. " " .. tostring(map) ~= "userdata typein.cave" then
    host.fail("`map` must return a typein.cave.", host.where(author))
  end
  local problems, sound = map:problems()
  for i, problem in ipairs(names and problems or {}) do
    problems[i] = problem:gsub("(%a+) (%d+)", function(word, number)
      local name = (word == "cave" or word == "to") and assert(names)[tonumber(number)]
      return name and (word == "to" and "to " or "") .. name
    end)
  end
  return {
    names = names,
    places = loaded.game.layout.places,
    exits = map,
    problems = problems,
    sound = sound,
    picture = lines and picture(lines, author),
  }
end

function looks.instructions()
  local instructions = definition.instructions and definition.instructions(loaded.game)
  return looks.filter(instructions and tostring(instructions) or definition.summary)
end

---@return string
function looks.state()
  return require("lib.text.inspect")(loaded.game.state, true)
end

function looks.review()
  host.thinking(THINKING_FOR_REVIEW)
  local review = definition.review and definition.review(loaded.game)
  return looks.filter(review and tostring(review) or nil)
end

---@param question typein.Question
---@return integer[] # those that it would take, if its range is short enough to be listed
function looks.few_numbers(question)
  local numbers, min, max = {}, question.min or -math.huge, question.max or math.huge
  if max - MOST_COMPLETED < min and not (question.count or question.kind) then
    for number = min, max do
      numbers[#numbers + 1] = (not question.check or question.check(number)) and number or nil
    end
  end
  return numbers
end

---@param question typein.Question
function looks.completions(_, question)
  local offers = question.legal and question.legal()
    or question.choices
    or question.kind == "yesno" and { "yes", "no" }
    or looks.few_numbers(question)
  local labels, after, shown = question.labels or {}, {}, {}
  if type(offers) ~= "table" and not (question.labels or question.shortcuts) then
    return { legal = offers } -- a list, which may be long
  end
  local legal = require("lib.play.bots").new_array(offers)
  for _, shortcut in ipairs(question.shortcuts and question.shortcuts() or {}) do
    legal[#legal + 1] = shortcut
  end
  for i, value in ipairs(legal) do
    shown[i] = labels[value] or rawget(definition.words, value) or value
    after[tostring(value)] = question.after and type(offers) == "table" and question.after(value)
      or nil
    after[tostring(shown[i])] = after[tostring(value)]
  end
  for alias, word in pairs(question.aliases or {}) do
    after[tostring(alias)] = after[tostring(word)]
  end
  return { legal = shown, after = after }
end

return looks
