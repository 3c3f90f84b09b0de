-- Mugwump, after the game by Bud Valenti's students at Project SOLO, which Bob Albrecht adapted for
-- the People's Computer Company. A whole game, like hurkle.lua.
local grid = require("grid")
local style = require("typein.style")

---@class mugwump.Guess
---@field x integer
---@field y integer
---@field distances (number|false)[] to each mugwump; false if it had been found before

---@class mugwump.View
---@field size integer
---@field left integer guesses
---@field guesses mugwump.Guess[]
---@field mugwumps (grid.Square|false)[] false for one that is still hidden

local rules = {}

---Returns the square where a mugwump hides, as { x, y }. Two may share one.
---@param game typein.Game
---@return grid.Square
function rules.hide(game)
  return grid.random(game)
end

---Returns the distance between two squares, to one decimal. At 0 the mugwump is found.
---@param game typein.Game
---@param from grid.Square
---@param to grid.Square
---@return number
function rules.distance(game, from, to) -- luacheck: no unused args
  local east, north = to[1] - from[1], to[2] - from[2]
  return math.floor(10 * math.sqrt(east * east + north * north) + 0.5) / 10
end

---@param mugwump integer
---@return string # A for the first, since the picture has numbers for guesses
local function name(mugwump)
  return string.char(string.byte("A") + mugwump - 1)
end

---@param view mugwump.View
---@param game typein.Game
---@return string[] # for each guess, its distances to those that are still hidden
local function history(view, game)
  local lines = {}
  for turn, guess in ipairs(view.guesses) do
    local distances = {}
    for i, distance in ipairs(guess.distances) do
      local wanted = distance and (not view.mugwumps[i] or turn == #view.guesses)
      distances[#distances + 1] = wanted and ("%s %.1f"):format(name(i), distance) or nil
    end
    local values = { turn = turn, x = guess.x, y = guess.y, distances = distances }
    lines[#lines + 1] = distances[1] and game:format("told_guess", values)
  end
  return lines
end

---@param view mugwump.View
---@param width integer
---@param game typein.Game
---@return string[]
local function draw(view, width, game)
  local found = {}
  for i, square in ipairs(view.mugwumps) do
    found[name(i)] = square
  end
  local lines = grid.draw(view, width, found, game.text.key)
  local margin, height = 3 * view.size + 5, #lines
  for turn, line in ipairs(height > 0 and history(view, game) or {}) do
    if turn + 1 < height and margin + style.width(line) <= width then
      lines[turn + 1] = style.pad(lines[turn + 1], margin) .. line
    elseif style.width(line) <= width then
      lines[#lines + 1] = line
    end
  end
  return lines
end

---@param view mugwump.View
---@param game typein.Game
---@return string[]
local function narrate(view, game)
  local lines = history(view, game)
  for i, square in ipairs(view.mugwumps) do
    local values = square and { name = name(i), x = square[1], y = square[2] }
    lines[#lines + 1] = values and game:format("told_found", values) or nil
  end
  lines[#lines + 1] = game:format("told_left", view)
  return lines
end

---Hunts the mugwump with the fewest places left. Every miss narrows down the others too.
---@param game typein.Game a blank one, with no mugwumps in it
---@return typein.BotFunction
local function best(game)
  return function(_, view)
    if #view.guesses == 0 then
      return { 0, 0 }, game.text.hint_corner
    end
    local quarry, fewest
    for i, found in ipairs(view.mugwumps) do
      if not found then
        -- A mod's rule may need the secret state, or fit no square.
        local known, squares = pcall(grid.possible, view, function(square, guess)
          return game.rules.distance(game, { guess.x, guess.y }, square) == guess.distances[i]
        end)
        if known and squares[1] and (not fewest or #squares < #fewest) then
          quarry, fewest = i, squares
        end
      end
    end
    if not fewest then
      return { view.size // 2, view.size // 2 }, game.text.hint_lost
    end
    local values = { name = name(quarry), count = #fewest }
    local why = game:format(#fewest == 1 and "hint_sure" or "hint_chance", values)
    return fewest[1], why, { mugwump = quarry, possible = #fewest }
  end
end

---Asks for a guess and answers it.
---@param game typein.Game
---@param turn integer
local function play_turn(game, turn)
  local state, guesses = game.state, game.settings.guesses
  local guess = grid.ask(game, turn)
  local distances = {}
  for i, square in ipairs(state.mugwumps) do
    distances[i] = not state.found[i] and game.rules.distance(game, guess, square)
    if distances[i] == 0 then
      state.found[i], state.hidden = true, state.hidden - 1
    end
  end
  state.guesses[turn] = { x = guess[1], y = guess[2], distances = distances }
  state.over = state.hidden == 0 or turn == guesses
  game:show()
  for i, distance in ipairs(distances) do
    if distance then
      local values = { name = name(i), distance = ("%.1f"):format(distance) }
      game:tell(distance == 0 and "found" or "distance", values)
    end
  end
end

---@type typein.Definition
return {
  api = 2,
  name = "mugwump",
  title = "Mugwump",
  summary = "Find four mugwumps on a grid, by their distances",

  settings = {
    size = { type = "integer", default = 10, min = 2, max = 100, help = "The side of the grid" },
    guesses = { type = "integer", default = 10, min = 1, max = 99, help = "How many you get" },
    mugwumps = { type = "integer", default = 4, min = 1, max = 26, help = "How many are hiding" },
  },

  rules = rules,
  returns = { hide = "table", distance = "number" },

  text = {
    instructions = "{mugwumps} {mugwumps|mugwump is|mugwumps are} hiding on a grid of {size} by "
      .. "{size}. Guess a square as x,y: x runs east and y runs north, both from 0 to {last}. "
      .. "After each guess I tell you the straight-line distance to each one that is still hidden. "
      .. "You have {guesses} {guesses|guess|guesses}, and score more the sooner you find them all.",
    greeting = "{mugwumps} {mugwumps|mugwump is|mugwumps are} hiding between 0,0 (southwest) "
      .. "and {last},{last} (northeast).",
    ask_guess = "Guess {turn} of {guesses}: where will you look?",
    help_guess = "Type x,y: how far east, and then how far north.",
    distance = "Mugwump {name} is {distance} away.",
    found = style.good("You found mugwump {name}!"),
    won = style.good("You got them all in {turn} {turn|guess|guesses}.") .. " They are very cross.",
    lost = style.danger("No guesses are left."),
    escaped = "Mugwump {name} was at {x},{y}.",
    told_left = "You have {left} {left|guess|guesses} left.",
    told_guess = "Guess {turn} at {x},{y}: {distances}",
    told_found = "Mugwump {name} is at {x},{y}.",
    key = "North is up. 1: guess 1   A: mugwump A",
    hint_corner = "From a corner, few squares are the same distance away.",
    hint_sure = "No other square fits the distances to mugwump {name}.",
    hint_chance = "It is one of the {count} squares that fit the distances to mugwump {name}.",
    hint_lost = "The advisor can't follow these rules, so this is only a guess.",
  },

  instructions = function(game)
    local settings = game.settings
    return game:format("instructions", {
      size = settings.size,
      last = settings.size - 1,
      guesses = settings.guesses,
      mugwumps = settings.mugwumps,
    })
  end,

  ---@return mugwump.View
  view = function(game)
    local state, known = game.state, {}
    for i, square in ipairs(state.mugwumps) do
      known[i] = (state.over or state.found[i]) and square or false
    end
    return {
      size = game.settings.size,
      left = game.settings.guesses - #state.guesses,
      guesses = state.guesses,
      mugwumps = known,
    }
  end,

  draw = draw,
  narrate = narrate,
  bots = { best = { prepare = best } },

  play = function(game)
    local state, settings = game.state, game.settings
    state.guesses, state.mugwumps, state.found, state.hidden = {}, {}, {}, settings.mugwumps
    for i = 1, settings.mugwumps do
      state.mugwumps[i] = game.rules.hide(game)
    end
    game:tell("greeting", { mugwumps = settings.mugwumps, last = settings.size - 1 })
    game:show()
    for turn = 1, settings.guesses do
      play_turn(game, turn)
      if state.hidden == 0 then
        game:tell("won", { turn = turn })
        return { outcome = "win", reason = "found", score = settings.guesses + 1 - turn }
      end
    end
    game:tell("lost")
    for i, square in ipairs(state.mugwumps) do
      if not state.found[i] then
        game:tell("escaped", { name = name(i), x = square[1], y = square[2] })
      end
    end
    return { outcome = "loss", reason = "guesses", score = 0 }
  end,

  tests = {
    {
      name = "a distance has one decimal",
      settings = { size = 2, mugwumps = 1 },
      answers = { "0,1", "1,0" },
      expect = function(_, text, result)
        assert(text:find("A is 1.4 away") and result.outcome == "win")
      end,
    },
  },
}
