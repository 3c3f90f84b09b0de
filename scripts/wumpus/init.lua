-- Hunt the Wumpus, after Gregory Yob's game of 1973.
local hooks = require("advisor.hooks")
local maps = require("maps")
local naming = require("naming")
local notebook = require("notebook")
local rules = require("rules")

local MOST = 100000

rules.assume, rules.prove = hooks.assume, hooks.prove

---Loaded only when wanted, as the advisor is, so that a game on a pipe starts without either.
local function pictures()
  return require("ui.draw") --[[@as wumpus.Draw]]
end

---@param map string|table
---@param settings table
---@return typein.Reasons?
local function shaped_by_map(map, settings)
  local built = maps.built[map]
  return map ~= "random"
      and {
        caves = not (built and settings.caves == built:size()) and "needs_random",
        tunnels = not (built and settings.tunnels == #built:exits(1)) and "needs_random",
      }
    or nil
end

---@param count "pits"|"bats"
---@return typein.Excludes
local function counted_by_caves(count)
  return function(caves, settings)
    local listed = type(caves) == "table" and #caves or select(2, caves:gsub("[^,]+", ""))
    return { [count] = listed ~= settings[count] and "each cave has one. Give one or the other." }
  end
end

---@type typein.Definition
return {
  api = 3,
  name = "wumpus",
  title = "Hunt the Wumpus",
  summary = "Track a beast through dark caves by smell, and shoot it with a crooked arrow",

  settings = {
    map = {
      type = { "string", "table" },
      choices = maps.names,
      default = "dodecahedron",
      help = "The caves: a name, a drawing, a @FILE or each cave's exits",
      excludes = shaped_by_map,
    },
    names = { type = { "table", "string" }, help = "A name for each cave, with commas between" },
    caves = { type = "integer", default = 20, min = 3, max = MOST, help = "Caves in a random map" },
    tunnels = {
      type = "integer",
      default = 3,
      min = 2,
      max = 20,
      help = "Tunnels from each cave of a random map",
    },
    chart = {
      type = "boolean",
      default = true,
      help = "Whether you know the tunnels from the start",
    },
    fair = { type = "boolean", default = false, help = "Whether it can be won with no guess" },
    arrows = { type = "integer", default = 5, min = 1, max = MOST, help = "Arrows in your quiver" },
    range = {
      type = "integer",
      default = 5,
      min = 1,
      max = MOST,
      help = "Caves that an arrow can fly through",
    },
    pits = { type = "integer", default = 2, min = 0, max = MOST, help = "Bottomless pits" },
    bats = { type = "integer", default = 2, min = 0, max = MOST, help = "Giant bats" },
    scent = {
      type = "integer",
      default = 1,
      min = 1,
      max = MOST,
      help = "How many tunnels away the wumpus can be smelt",
    },
    drop_chance = {
      type = "number",
      default = 0.25,
      min = 0.01,
      max = 1,
      help = "The chance that a bat lets go after each tunnel",
    },
    start = { type = { "integer", "string" }, min = 1, max = MOST, help = "Your first cave" },
    wumpus_at = {
      type = { "integer", "string" },
      min = 1,
      max = MOST,
      help = "The wumpus's first cave",
    },
    pits_at = {
      type = { "integers", "table", "string" },
      min = 1,
      max = MOST,
      help = "The pits' caves, in place of `pits`",
      excludes = counted_by_caves("pits"),
    },
    bats_at = {
      type = { "integers", "table", "string" },
      min = 1,
      max = MOST,
      help = "The bats' first caves, in place of `bats`",
      excludes = counted_by_caves("bats"),
    },
  },

  daily = { fair = true, arrows = 1 },

  rules = rules,
  returns = {
    map = "userdata",
    hazards = {
      name = "string",
      warning = "string?",
      range = "integer?",
      count = "integer?",
      enter = "function?",
      hit = "function?",
      harmless = "boolean?",
      help = "string?",
    },
    commands = {
      name = "string",
      aliases = "table?",
      run = "function",
      refusal = "function?",
      tunnels = "boolean?",
      asks = "integer?",
      help = "string?",
    },
    assume = function(facts)
      return require("advisor.assumptions").vet(facts)
    end,
    prove = "table",
    warnings = "table",
    targets = "table",
    hits = "boolean",
    fly = "number or nil",
    struck = "string or nil",
    score = "number",
  },
  text = require("text"),
  labels = naming.labels,
  view = notebook.view,

  draw = function(view, width, game)
    return pictures().view(view, width, game)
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
  map = function(game, width)
    local map = game.state.map
    return map, width and pictures().map(map, width, game), game.labels.cave
  end,
  bots = {
    best = {
      borrows = true,
      prepare = function(game)
        return require("advisor")(game)
      end,
    },
  },

  instructions = function(game)
    return require("ui.instructions")(game)
  end,

  review = function(game)
    return require("advisor.review")(game)
  end,

  play = function(game)
    local state = game.state
    state.ending, state.revealed, state.last_flight = nil, nil, nil -- a mod may play several games
    game.rules.setup(game)
    game:tell("opening", { arrows = state.arrows })
    if game.settings.fair then
      game:tell("rules_fair")
    end
    if game.settings.fair and state.arrows == 1 then
      game:tell("rules_one_arrow")
    end
    if type(game.settings.map) == "table" then
      require("surveying").warn(game)
    end
    while not state.ending do
      game.rules.turn(game)
    end
    game.rules.reveal(game)
    local outcome, reason = state.ending.outcome, state.ending.reason
    return setmetatable({ outcome = outcome, reason = reason, score = game.rules.score(game) }, {
      __index = function(_, field)
        return field == "verdict" and outcome == "win" and require("advisor.verdict")(game) or nil
      end,
    })
  end,
}
