-- Hurkle, after Bob Albrecht's game for the People's Computer Company. A whole game: settings,
-- text, a rule, a view, a picture and a bot. It shares lib/grid.lua with mugwump.lua.
local grid = require("grid")
local style = require("typein.style")

---@class hurkle.View
---@field size integer
---@field left integer guesses
---@field guesses { x: integer, y: integer, direction: string }[]
---@field hurkle grid.Square? once the game is over

local DIRECTIONS = {
  { "southwest", "south", "southeast" },
  { "west", "found", "east" },
  { "northwest", "north", "northeast" },
}

local rules = {}

---Returns the square where the hurkle hides, as { x, y }.
---@param game typein.Game
---@return grid.Square
function rules.hide(game)
  return grid.random(game)
end

---Returns the name of the text that leads from one square to the other, or "found".
---@param game typein.Game
---@param from grid.Square
---@param to grid.Square
---@return string
function rules.direction(game, from, to) -- luacheck: no unused args
  local function side(axis)
    return to[axis] < from[axis] and 1 or to[axis] == from[axis] and 2 or 3
  end
  return DIRECTIONS[side(2)][side(1)]
end

---@param view hurkle.View
---@param width integer
---@param game typein.Game
---@return string[]
local function draw(view, width, game)
  return grid.draw(view, width, { H = view.hurkle }, game.text.key)
end

---@param game typein.Game a blank one, with no hurkle in it
---@return typein.BotFunction
local function best(game)
  return function(_, view)
    -- A mod's rule may need the secret state, or fit no square.
    local known, squares = pcall(grid.possible, view, function(square, guess)
      return game.rules.direction(game, { guess.x, guess.y }, square) == guess.direction
    end)
    if not (known and squares[1]) then
      return { view.size // 2, view.size // 2 }, game.text.hint_lost
    end
    local first, last = squares[1], squares[#squares]
    local middle = { (first[1] + last[1]) // 2, (first[2] + last[2]) // 2 }
    local why = game:format(#squares == 1 and "hint_sure" or "hint_middle", { count = #squares })
    return middle, why, { possible = #squares }
  end
end

---@type typein.Definition
return {
  api = 2,
  name = "hurkle",
  title = "Hurkle",
  summary = "Find a shy beast on a grid, by the compass",

  settings = {
    size = { type = "integer", default = 10, min = 2, max = 100, help = "The side of the grid" },
    guesses = { type = "integer", default = 5, min = 1, max = 99, help = "How many you get" },
  },

  rules = rules,
  returns = { hide = "table", direction = "string" },

  text = {
    instructions = "A hurkle is hiding on a grid of {size} by {size}. Guess its square as x,y: x "
      .. "runs east and y runs north, both from 0 to {last}. After each miss I tell you which way "
      .. "to go. You have {guesses} {guesses|guess|guesses}, so use them well.",
    greeting = "A hurkle is hiding between 0,0 (southwest) and {last},{last} (northeast).",
    ask_guess = "Guess {turn} of {guesses}: where is it?",
    help_guess = "Type x,y: how far east, and then how far north.",
    north = "Go north.",
    northeast = "Go northeast.",
    east = "Go east.",
    southeast = "Go southeast.",
    south = "Go south.",
    southwest = "Go southwest.",
    west = "Go west.",
    northwest = "Go northwest.",
    found = style.good("You found it in {turn} {turn|guess|guesses}!") .. " It purrs.",
    escaped = style.danger("No guesses are left.") .. " The hurkle was at {x},{y}, giggling.",
    told_left = "You have {left} {left|guess|guesses} left.",
    told_guess = "Guess {turn} was {x},{y}. {said}",
    key = "North is up. 1: guess 1   H: the hurkle",
    hint_middle = "It is in the middle of the {count:,} squares that are still possible.",
    hint_sure = "No other square fits what you have been told.",
    hint_lost = "The advisor can't follow these rules, so this is only a guess.",
  },

  instructions = function(game)
    local size, guesses = game.settings.size, game.settings.guesses
    return game:format("instructions", { size = size, last = size - 1, guesses = guesses })
  end,

  ---@return hurkle.View
  view = function(game)
    local state = game.state
    return {
      size = game.settings.size,
      left = game.settings.guesses - #state.guesses,
      guesses = state.guesses,
      hurkle = state.over and state.hurkle or nil,
    }
  end,

  draw = draw,
  narrate = function(view, game)
    local lines = { game:format("told_left", view) }
    for turn, guess in ipairs(view.guesses) do
      local said = game:format(guess.direction, { turn = turn })
      lines[turn + 1] =
        game:format("told_guess", { turn = turn, x = guess.x, y = guess.y, said = said })
    end
    return lines
  end,
  bots = { best = { prepare = best } },

  play = function(game)
    local state, last, guesses = game.state, game.settings.size - 1, game.settings.guesses
    state.guesses, state.hurkle = {}, game.rules.hide(game)
    game:tell("greeting", { last = last })
    game:show()
    for turn = 1, guesses do
      local guess = grid.ask(game, turn)
      local direction = game.rules.direction(game, guess, state.hurkle)
      state.guesses[turn] = { x = guess[1], y = guess[2], direction = direction }
      state.over = direction == "found" or turn == guesses
      game:show()
      game:tell(direction, { turn = turn })
      if direction == "found" then
        return { outcome = "win", reason = "found", score = guesses + 1 - turn }
      end
    end
    game:tell("escaped", { x = state.hurkle[1], y = state.hurkle[2] })
    return { outcome = "loss", reason = "guesses", score = 0 }
  end,

  tests = {
    {
      name = "the compass leads to it",
      settings = { size = 2 },
      answers = { "0,0", "1,0" },
      expect = function(_, text, result)
        assert(text:find("Go east%.") and result.score == 4)
      end,
    },
  },
}
