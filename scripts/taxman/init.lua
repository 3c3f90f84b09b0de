-- Taxman, after the game that the People's Computer Company printed in 1973.
local MOST_NUMBERS, LARGEST = 100000, 1000000000

---@class taxman.View
---@field list typein.List
---@field player integer the player's total
---@field taxman integer the taxman's total
---@field taken typein.List the player's numbers
---@field taxed typein.List the taxman's numbers
---@field never_there typein.List? in a picture, the numbers that `missing` left out

-- What can be taken is not in the view, since listing it at every turn would make a long game
-- quadratic. Nor is it a secret, so the picture asks this game about the few numbers that it shows.
local viewed ---@type typein.Game

---Loaded only when it is wanted, like the picture, to keep the start quick.
---@return taxman.Advisor
local function advisor()
  return require("advisor") --[[@as taxman.Advisor]]
end

---@param numbers any what a mod's `numbers` returned
---@return typein.List?
---@return string? trouble
local function as_list(numbers)
  if type(numbers) == "userdata" then
    return numbers
  end
  local made, list = pcall(require("typein.list").new, numbers or false)
  local trouble = numbers == nil and "returned nothing. Did you forget `return`?"
    or "must return a typein.list, or an array of whole numbers."
  return made and list or nil, not made and trouble or nil
end

---@type typein.Definition
return {
  api = 3,
  name = "taxman",
  title = "Taxman",
  summary = "Take numbers from a list, and lose their factors to the taxman",

  settings = {
    size = {
      type = "integer",
      min = 1,
      max = MOST_NUMBERS,
      help = "The list is 1 to this; asked for if unset",
    },
    numbers = {
      type = "integers",
      min = 1,
      max = LARGEST,
      help = "Any starting list, in place of 1 to `size`",
      excludes = { size = "each gives the whole list. Give one or the other." },
    },
    missing = {
      type = "integer",
      default = 0,
      min = 0,
      max = MOST_NUMBERS - 1,
      help = "How many numbers, drawn by chance, are left out of the list",
    },
  },
  daily = { size = 36, missing = 4 },

  rules = require("rules"),
  returns = {
    can_move = "boolean",
    ending = "string",
    numbers = as_list,
    score = "number",
    taxes = "table",
    winner = "string",
  },
  text = require("text"),

  instructions = function(game)
    local size, numbers = game.settings.size, game.settings.numbers
    local list = numbers and game:format("list_given", { count = #numbers })
      or size and game:format("list_sized", { size = size })
      or game.text.list_asked
    if game.settings.missing > 0 then
      list = game:format("list_gaps", { list = list, count = game.settings.missing })
    end
    return game:format("instructions", { list = list })
  end,

  ---@return taxman.View
  view = function(game)
    local state = game.state
    viewed = game
    return {
      list = state.list,
      player = state.player,
      taxman = state.taxman,
      taken = state.taken,
      taxed = state.taxed,
    }
  end,

  draw = function(view, width, game)
    local draw = require("ui.draw") --[[@as function]]
    return draw(view, width, game, function(n)
      return require("legal").is(viewed, n)
    end)
  end,

  _board = function(...)
    return (require("ui.board") --[[@as function]])(...)
  end,

  narrate = function(view, game)
    local narrate = require("ui.narrate") --[[@as function]]
    return narrate(view, game, require("legal").all(viewed))
  end,

  read = function(...)
    return require("ui.typing").read(...)
  end,

  bots = {
    best = {
      prepare = function(game)
        return advisor().best(game)
      end,
    },
    greedy = {
      prepare = function(game)
        return advisor().greedy(game)
      end,
    },
  },

  review = function(game)
    return require("advisor.review").tell(game)
  end,

  play = function(game)
    local rules = game.rules
    rules.setup(game)
    while rules.can_move(game) do
      rules.turn(game)
    end
    rules.collect(game)
    -- `best` takes a search, so it is worked out only for somebody who looks at it.
    return setmetatable({ outcome = rules.ending(game), score = rules.score(game) }, {
      __index = function(result, field)
        return field == "best" and require("advisor.review").best(game, result.score) or nil
      end,
    })
  end,
}
