-- Fur Trader, after a type-in listing for the Sinclair ZX81.
local report = require("ui.report")
local rules = require("rules")

local RICHEST, BILLION = 1000000000000000, 1000000000

---@param default number
---@param help string
---@return typein.Setting
local function chance(default, help)
  return { type = "number", default = default, min = 0, max = 1, help = help }
end

---@param share number
---@return string
local function percent(share)
  return ("%.3g"):format(share * 100)
end

---@param prices any what a mod's `prices` returned
---@param game typein.Game
---@return table? prices
---@return string? trouble
local function check_prices(prices, game)
  if type(prices) ~= "table" then
    return nil, "must return a table. Did you forget `return`?"
  end
  for _, fur in ipairs(game.state.kinds or {}) do
    local price = prices[fur.name]
    if not (type(price) == "number" and price > 0) then
      local trouble = "gave %s the price %s. A price is a whole number from 1: try math.max(1, ...)"
      return nil, trouble:format(fur.name, price)
    end
  end
  return prices
end

---@class furtrader.Position
---@field hunger integer commands that can pass before starving
---@field rest integer commands that can pass before dying of exhaustion
---@field food integer
---@field at_post boolean
---@field rates_seen boolean whether the prices last seen still hold

---@class furtrader.View: furtrader.Position
---@field cash integer as last counted
---@field furs table<string, integer> as last counted
---@field prices table<string, integer>? the last seen
---@field robbed boolean whether robbers have called since the last count
---@field turn integer commands so far
---@field kinds furtrader.Fur[] in order
---@field reading_rates boolean? while the prices are being read out
---@field _market furtrader.Fur[]? the ranges of the prices last seen, under a mod
---@field _accounts furtrader.Account[]? if there are any
---@field ledger furtrader.Trade[]? during a deal
---@field history integer[]? at the end: the net worth as last counted, tick by tick

---@type typein.Definition
return {
  api = 3,
  name = "furtrader",
  title = "Fur Trader",
  summary = "Buy cheap and sell dear in the wilderness, and remember to eat and sleep",

  settings = {
    cash = {
      type = "integer",
      default = 100,
      min = 0,
      max = RICHEST,
      help = "Dollars at the start",
    },
    food = {
      type = "integer",
      default = 5,
      min = 0,
      max = BILLION,
      help = "Pack-horses of food at the start",
    },
    hunger = {
      type = "integer",
      default = 7,
      min = 1,
      max = 1000,
      help = "Ticks that a meal lasts",
    },
    rest = {
      type = "integer",
      default = 7,
      min = 1,
      max = 1000,
      help = "Ticks that a night's sleep lasts",
    },
    turns = {
      type = "integer",
      min = 1,
      max = BILLION,
      help = "Commands after which the game is won",
    },
    goal = {
      type = "integer",
      default = RICHEST,
      min = 1,
      max = RICHEST,
      help = "The net worth at which the game is won",
    },
    forfeit = chance(0, "The share of the fortune that dying costs"),
    post_chance = chance(0.6, "The chance that a search finds a trading post"),
    food_chance = chance(0.5, "The chance of food at a post that is found"),
    bug_chance = chance(0.2, "The chance that bed bugs spoil a night"),
    rob_chance = chance(0.048, "The chance, each tick, of each of the two robberies"),
    rob_share = chance(0.5, "The most that robbers take, as a share"),
    furs = {
      type = "table",
      help = "The kinds of fur, by name; false removes one",
      entries = {
        low = {
          type = "integer",
          min = 1,
          max = BILLION,
          required = true,
          help = "Its lowest price",
        },
        high = {
          type = "integer",
          min = 1,
          max = BILLION,
          required = true,
          help = "Its highest price",
        },
        start = {
          type = "integer",
          default = 0,
          min = 0,
          max = BILLION,
          help = "How many you start with",
        },
        order = { type = "number", help = "Its place among the furs; last if unset" },
      },
      default = {
        haggis = { low = 61, high = 100, start = 5, order = 1 },
        coyote = { low = 31, high = 60, start = 50, order = 2 },
        ocelot = { low = 11, high = 30, start = 100, order = 3 },
        rabbit = { low = 1, high = 10, start = 200, order = 4 },
      },
    },
  },

  daily = { turns = 30, forfeit = 1 },

  rules = rules,
  returns = {
    furs = { name = "string", low = "integer", high = "integer", start = "integer" },
    commands = {
      name = "string",
      aliases = "table?",
      run = "function",
      refusal = "function?",
      final = "boolean?",
      asks = "integer?",
      help = "string?",
    },
    accounts = { name = "string", amount = "integer" },
    market = { name = "string", low = "integer", high = "integer", start = "integer?" },
    prices = check_prices,
    score = "number",
    value = "number",
    worth = "number",
  },
  text = require("text"),
  labels = function(game)
    return { fur = game.words, name = game.words }
  end,

  instructions = function(game)
    local settings, ranges = game.settings, {}
    for i, fur in ipairs(game.rules.furs(game)) do
      ranges[i] = game:format("fur_range", fur)
    end
    local own = game:format("instructions", {
      cash = settings.cash,
      food = settings.food,
      hunger = settings.hunger,
      rest = settings.rest,
      ranges = table.concat(ranges, "\n"),
      post = percent(settings.post_chance),
      refill = percent(settings.food_chance),
      bugs = percent(settings.bug_chance),
      rob = percent(settings.rob_chance),
      share = percent(settings.rob_share),
      goal = settings.goal,
      limit = settings.turns and game:format("turn_limit", { turns = settings.turns }) or "",
    })
    if settings.forfeit > 0 then
      own = own .. " " .. game:format("stakes", { share = percent(settings.forfeit) })
    end
    local known, commands = pcall(game.rules.commands, game) -- a mod's may need a game under way
    for _, command in ipairs(game.state.commands or known and commands or {}) do
      own = own .. (command.help and "\n\n" .. command.help or "")
    end
    return own
  end,

  ---@return furtrader.View
  view = function(game)
    local state = game.state
    return {
      hunger = state.hunger,
      rest = state.rest,
      food = state.food,
      at_post = state.at_post,
      cash = state.counted.cash,
      furs = state.counted.furs,
      prices = state.prices,
      rates_seen = state.rates_seen,
      robbed = state.robbed,
      turn = state.turn,
      kinds = state.kinds,
      reading_rates = state.reading_rates,
      _market = game.modded.market and state.price_ranges,
      _accounts = game.modded.accounts and game.rules.accounts(game),
      ledger = state.ledger,
      history = state.ending and state.history,
    }
  end,

  -- Loaded on demand, so that a game starts without them.
  draw = function(view, width, game)
    return require("ui.draw")(view, width, game)
  end,
  _board = function(...)
    return (require("ui.board") --[[@as function]])(...)
  end,
  narrate = function(view, game)
    return require("ui.narrate")(view, game)
  end,
  read = function(...)
    return require("ui.typing").read(...)
  end,
  review = function(game)
    return require("advisor.deals").review(game)
  end,
  bots = {
    best = {
      borrows = true,
      prepare = function(game)
        return require("advisor")(game)
      end,
    },
  },

  play = function(game)
    local state = game.state
    state.ending, state.prices, state.notable_deals = nil, nil, nil -- a mod may play several games
    game.rules.setup(game)
    game:tell("opening")
    report.stores(game)
    game:tell("advice")
    if game.settings.forfeit > 0 then
      game:tell("stakes", { share = percent(game.settings.forfeit) })
    end
    game.rules.tick(game)
    while not state.ending do
      game.rules.turn(game)
    end
    game.rules.will(game)
    return {
      outcome = state.ending.outcome,
      reason = state.ending.reason,
      score = game.rules.score(game),
    }
  end,
}
