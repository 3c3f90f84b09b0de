-- The entries for the page in a browser: a button for each choice, and a board or else the picture.
-- src/web/boards/ has the shape of each board, and draws it. A click there is a typed line.
local bots = require("lib.play.bots")
local games = require("lib.play.game")
local host = require("lib.host")
local loaded = require("lib.load")
local looks = require("lib.play.looks")

local page = {}

local definition = loaded.definition

local MOST_BUTTONS = 24

---@param question typein.Question
---@return any[]
local function offers(question)
  if question.kind == "yesno" then
    return { "yes", "no" }
  end
  local all = looks.few_numbers(question)
  all = #all <= MOST_BUTTONS and all or {}
  local choices = bots.new_array(question.choices or {})
  if #choices > MOST_BUTTONS then -- a word such as "stop" is not lost among the numbers
    local words = {}
    for _, choice in ipairs(choices) do
      words[#words + 1] = type(choice) == "string" and choice or nil
    end
    choices = words
  end
  table.move(choices, 1, #choices <= MOST_BUTTONS and #choices or 0, #all + 1, all)
  return all[1] and all or { type(question.default) ~= "table" and question.default or nil }
end

---@param question typein.Question
---@return { line: string, refused: boolean }[]
function page.buttons(question)
  local buttons, labels = {}, question.labels or {}
  for i, value in ipairs(question.count and {} or offers(question)) do
    buttons[i] = {
      line = tostring(labels[value] or rawget(definition.words, value) or value),
      refused = question.check ~= nil and question.kind ~= "yesno" and not question.check(value),
    }
  end
  return buttons
end

---A board knows nothing of what a mod draws, so that is shown beside it.
---@param width integer
---@return string? # the lines that the mods have added to the game's own picture
local function additions(width)
  if definition.draw == definition.script.draw then
    return nil
  end
  local own, added, blank = {}, {}, games.new(definition, loaded.resolved)
  for _, line in ipairs(definition.script.draw(looks.view(), width, blank)) do
    own[line] = true
  end
  for _, line in ipairs(host.barred("a picture", definition.draw, looks.view(), width, blank)) do
    added[#added + 1] = not own[line] and line or nil
  end
  return looks.filter(added[1] and table.concat(added, "\n"))
end

---@param template string
---@return string
local function placeholders(template)
  local names = require("lib.text").placeholders(template)
  table.sort(names)
  return table.concat(names, " ")
end

---A board says some texts better than the story does, unless a mod has reworded them. In a
---translation, a text that has the same values in it is taken to say the same.
---@param templates table<string, string>? as the game has them
---@return string[] # their names
local function replaced(templates)
  local names = {}
  for name, template in pairs(templates or {}) do
    local said = loaded.game.text[name]
    local translated = definition.missed_words and placeholders(said) == placeholders(template)
    names[#names + 1] = (said == template or translated) and name or nil
  end
  return names
end

---A mod may leave a view that the game's board can make nothing of, and then the picture serves.
---@param sight string two numbers: the picture's width, and one on the page that a board is to show
---@param question typein.Question?
---@param hint table? the data of one that has just been given
---@return { board: table?, picture: string|false|nil, replaced: string[]? }
function page.board(sight, question, hint)
  local width = tonumber(sight:match("^%d+")) --[[@as integer]]
  local sought, author = tonumber(sight:match("%d+$")), definition.script._board
  local drawn, scene = pcall(function()
    local view = looks.view()
    view.hint = hint
    local board = host.barred("a picture", author, view, loaded.game, question, sought)
    return board
      and {
        board = assert(host.copy(board)),
        picture = additions(width),
        replaced = replaced(board.replaces),
      }
  end)
  return drawn and scene or { picture = definition.draw and looks.picture(width, hint) }
end

return page
