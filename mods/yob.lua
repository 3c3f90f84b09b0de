-- Hunt the Wumpus as Gregory Yob wrote it in 1973. Each rule below is one difference.
local early = require("early-wumpus")

---@type typein.Mod
return {
  api = 2,
  game = "wumpus",
  summary = "The 1973 rules: bats drop you anywhere, and your own arrow can kill you",
  conflicts = { "bsd" },
  excludes = { drop_chance = "its bats drop you in any cave at all." },

  declare = {
    text = {
      snatched = "A super bat snatches you up, and drops you in cave {cave}!",
      astray = "No tunnel leads from cave {from} to cave {to}. The arrow finds its own way.",
      own_arrow = "Something whistles out of the dark. You know that arrow: it is yours.",
    },
  },

  text = {
    ask_arrow = "Into which cave? (any, or stop)",
    ask_onward = "And then? (a cave, or stop)",
    instructions = "A wumpus sleeps somewhere in {caves:,} caves, {map}. Shoot it to win. These "
      .. "are the rules of 1973.\n\n"
      .. "Each turn, move through a tunnel (move 5) or shoot (shoot 5 6). You have {arrows} "
      .. "crooked {arrows|arrow|arrows}. Name an arrow's whole path first: as many as {range} "
      .. "{range|cave|caves}, never turning straight back. Where there is no such tunnel it takes "
      .. "one at random and goes on, and if it enters your cave it kills you. A miss startles the "
      .. "wumpus, and your last miss loses the game.\n\n"
      .. "You get one warning for each hazard that is near. In a cave, they act in this order:\n"
      .. "  A smell  The wumpus is within {scent} {scent|tunnel|tunnels}. Walk in on it and it is "
      .. "startled.\n"
      .. "  A draft  A bottomless pit is one tunnel away. The caves have {pits} {pits|pit|pits}.\n"
      .. "  Wings    A super bat is one tunnel away. It would drop you in any cave at all, and go "
      .. "home. The caves have {bats} {bats|bat|bats}.\n\n"
      .. "A startled wumpus takes one of its tunnels or stays put, all equally likely. If it is "
      .. "then in your cave, it eats you.",
  },

  rules = {
    -- Wumpus, pit, bats, in place of bats, pit, wumpus.
    hazards = function(base, game)
      return early.wumpus_first(base(game))
    end,

    -- Two pits make two drafts.
    warnings = function(_, game)
      local state, warnings = game.state, {}
      for _, hazard in ipairs(state.hazards) do
        local where = state[hazard.name]
        for _, cave in ipairs(state.map:within(state.cave, hazard.range or 1)) do
          if where == cave or type(where) == "table" and where[cave] then
            warnings[#warnings + 1] = hazard.warning
          end
        end
      end
      return warnings
    end,

    -- An arrow that strays goes on with the rest of its path.
    fly = function(_, game, flight)
      return (early.fly(game, flight))
    end,

    assume = function(base, game)
      local facts = base(game)
      facts.warns_of_each, facts.drops_anywhere, facts.own_arrow = true, true, true
      return facts
    end,

    targets = early.targets,
    struck = early.struck,
    land = early.land,
    carry = early.carry,
  },

  tests = {
    {
      name = "an arrow that comes round again kills",
      settings = { start = 1, wumpus_at = 20 },
      answers = { "shoot 2 3 4 5 1" },
      expect = function(_, _, result)
        assert(result.reason == "own_arrow")
      end,
    },
    {
      name = "two pits make two drafts",
      settings = { start = 1, wumpus_at = 20, pits_at = { 2, 5 }, bats = 0 },
      expect = function(game)
        assert(table.concat(game.state.warnings, " ") == "draft draft")
      end,
    },
  },
}
