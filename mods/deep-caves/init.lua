-- The Deep Caves: a small adventure grown from Hunt the Wumpus. Each file adds one idea,
-- and this one ties them to the game's rules.
local goblin = require("goblin")
local levels = require("levels")
local style = require("typein.style")
local text = require("text")
local treasure = require("treasure")

---@param notebook wumpus.Note[]
---@param event string
---@param names string[]
---@return any[] # the caves where it happened, each once
local function noted(notebook, event, names)
  local caves, seen = {}, {}
  for _, note in ipairs(notebook) do
    if note.event == event and not seen[note.cave] then
      caves[#caves + 1], seen[note.cave] = names[note.cave] or note.cave, true
    end
  end
  return caves
end

---@param view table
---@param game typein.Game
---@return string[] # what the player carries, and what they have found
local function pack(view, game)
  local lines = { game:format("pack", view) }
  for _, event in ipairs { "stairs", "pit" } do
    local caves = noted(view.notebook, event, game.labels.cave or {})
    lines[#lines + 1] = caves[1] and game:format("found_" .. event, { caves = caves })
  end
  return lines
end

---@type typein.Mod
return {
  api = 3,
  game = "wumpus",
  title = "The Deep Caves",
  summary = "An adventure: go down level by level, past gold and a thief, to the Wumpus King",
  settings = { map = "random", caves = 14, chart = false, arrows = 2, bats = 1, range = 3 },
  text = text.changed,

  declare = {
    text = text.new,
    settings = {
      levels = { type = "integer", default = 3, min = 1, max = 20, help = "Levels of caves" },
      ropes = { type = "integer", default = 1, min = 0, max = 100, help = "Ropes in your pack" },
      hoards = { type = "integer", default = 3, min = 0, max = 100, help = "Hoards on each level" },
      bounty = { type = "integer", default = 10, min = 0, max = 1000, help = "Coins for a hide" },
      arrow_price = { type = "integer", default = 6, min = 1, help = "Coins for an arrow" },
      rope_price = { type = "integer", default = 15, min = 1, help = "Coins for a rope" },
    },
  },

  rules = {
    map = levels.map,
    setup = levels.setup,
    prove = levels.prove,

    hazards = function(base, game)
      local hazards = base(game)
      levels.add_hazards(game, hazards)
      table.insert(hazards, treasure.hazard(game))
      table.insert(hazards, goblin.hazard())
      return hazards
    end,

    commands = function(base, game)
      local commands = base(game)
      table.insert(commands, {
        name = "toss",
        run = treasure.toss,
        refusal = treasure.refuse_toss,
        tunnels = true,
        asks = 1,
      })
      table.insert(commands, {
        name = "down",
        run = levels.go_down,
        refusal = levels.refuse_down,
        asks = 0,
      })
      return commands
    end,

    turn = function(base, game)
      local state = game.state
      local turns = state.turns
      base(game)
      if state.turns > turns and not state.ending then
        goblin.creep(game)
      end
    end,

    -- Only the king's death ends the game. This is not in `land`, which another mod may take over.
    finish = function(base, game, outcome, reason)
      if reason == "shot" and game.state.depth < game.settings.levels then
        return treasure.skin(game)
      elseif reason == "shot" then
        game:tell("crowned")
      end
      base(game, outcome, reason)
    end,

    startle = function(base, game)
      if game.state.wumpus then
        base(game)
      end
    end,

    score = function(_, game)
      return game.state.ending.outcome == "win" and 100 + game.state.coins or 0
    end,
  },

  -- Only the game's own paragraphs go, so that what other mods add is still there.
  instructions = function(base, game)
    game.text.instructions = game:format("deep_rules", game.settings)
    return base(game)
  end,

  view = function(base, game)
    local view, state = base(game), game.state
    view.depth, view.levels = state.depth, game.settings.levels
    view.coins, view.ropes = state.coins, state.ropes
    return view
  end,

  narrate = function(base, view, game)
    local lines = base(view, game)
    for _, line in ipairs(pack(view, game)) do
      table.insert(lines, line .. ".")
    end
    return lines
  end,

  draw = function(base, view, width, game)
    local lines = base(view, width, game)
    for i, line in ipairs(pack(view, game)) do
      table.insert(lines, i == 1 and style.strong(line:sub(1, width)) or line:sub(1, width))
    end
    return lines
  end,

  bots = {
    best = {
      prepare = function(game)
        return require("guide")(game)
      end,
    },
  },

  tests = {
    {
      name = "a lesser wumpus gives its hide and the arrow back",
      settings = { map = "dodecahedron", start = 1, wumpus_at = 5, pits = 0 },
      answers = { "shoot 5" },
      expect = function(game, _, result)
        assert(not result and game.state.coins == 10 and game.state.arrows == 2)
      end,
    },
  },
}
