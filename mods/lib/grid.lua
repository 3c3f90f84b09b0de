-- For games on a square grid, where x runs east and y runs north, both from 0.
local style = require("typein.style")

local grid = {}

---@alias grid.Square integer[] x and y

---@param game typein.Game
---@return grid.Square
function grid.random(game)
  local last = game.settings.size - 1
  return { game.rng:int(0, last), game.rng:int(0, last) }
end

---Asks with the texts `ask_guess` and `help_guess`.
---@param game typein.Game
---@param turn integer
---@return grid.Square
function grid.ask(game, turn)
  return game:ask {
    id = "guess",
    prompt = game:format("ask_guess", { turn = turn, guesses = game.settings.guesses }),
    help = game.text.help_guess,
    count = 2,
    min = 0,
    max = game.settings.size - 1,
    understand = function(line) -- "(3, 4)", "3;4", "guess x=3 y=4"
      local bare = line:lower():gsub("^guess", ""):gsub("^try", ""):gsub("%f[%a]at%f[%A]", "")
      local x, y = bare:match("^[%s(%[]*x?[%s=:]*(%d+)[%s,;/]+y?[%s=:]*(%d+)[%s)%]]*$")
      return x and x .. " " .. y
    end,
  }
end

---@param view { size: integer, guesses: { x: integer, y: integer }[] }
---@param fits fun(square: grid.Square, guess: table): boolean
---@return grid.Square[] # those that fit every guess, from the southwest to the northeast
function grid.possible(view, fits)
  local squares = {}
  for x = 0, view.size - 1 do
    for y = 0, view.size - 1 do
      local square, possible = { x, y }, true
      for _, guess in ipairs(view.guesses) do
        possible = possible and fits(square, guess)
      end
      squares[#squares + 1] = possible and square or nil
    end
  end
  return squares
end

---@param view { size: integer, guesses: { x: integer, y: integer }[] }
---@param width integer
---@param found table<string, grid.Square|false|nil> by the letter that marks each
---@param key string
---@return string[] # squares to pick, with the guesses by their numbers; nothing if too wide
function grid.draw(view, width, found, key)
  if 3 * view.size + 2 > width then
    return {}
  end
  local marks = {}
  for i, guess in ipairs(view.guesses) do
    marks[guess.y * view.size + guess.x] = style.accent(i)
  end
  for letter, square in pairs(found) do
    if square then
      marks[square[2] * view.size + square[1]] = style.good(letter)
    end
  end
  local lines, axis = { "" }, "  "
  for y = view.size - 1, 0, -1 do
    local line = style.pad(y, -2)
    for x = 0, view.size - 1 do
      local square = style.pad(marks[y * view.size + x] or style.faint("·"), -3)
      line = line .. style.pick(square, x .. "," .. y)
    end
    lines[#lines + 1] = line
    axis = axis .. style.pad(view.size - 1 - y, -3)
  end
  lines[#lines + 1] = axis
  lines[#lines + 1] = style.faint(key)
  return lines
end

return grid
