-- Hunt the Wumpus after wump, from the BSD games: a rougher cave, and a wumpus with a temper.
local caves = require("typein.cave")
local early = require("early-wumpus")

local LEDGE_CHANCE = 1 / 6
local FALL_CHANCE = { [3] = 0.2, [4] = 0.6 } -- that an arrow stops after so many caves

---Digs a ring through every cave, so that none is cut off, and then the other tunnels at random.
---@param rng typein.Rng
---@param size integer
---@param tunnels integer
---@return typein.Cave
local function dig(rng, size, tunnels)
  local ring, exits, dug = {}, {}, {}
  for cave = 1, size do
    ring[cave], exits[cave], dug[cave] = cave, {}, { [cave] = true }
  end
  local function tunnel(from, to)
    if #exits[from] < tunnels and not dug[from][to] then
      dug[from][to] = true
      table.insert(exits[from], to)
    end
  end
  for i, cave in ipairs(rng:shuffle(ring)) do
    tunnel(cave, ring[i % size + 1])
    tunnel(ring[i % size + 1], cave)
  end
  for cave = 1, size do
    while #exits[cave] < tunnels do
      local other = rng:int(1, size)
      tunnel(cave, other)
      if rng:chance(0.5) then
        tunnel(other, cave)
      end
    end
    table.sort(exits[cave])
  end
  return caves.new(exits)
end

local falling = false -- whether the arrow stops in the cave that it has just entered

---@type typein.Mod
return {
  api = 2,
  game = "wumpus",
  summary = "After BSD wump: one-way tunnels, tiring arrows, and a wumpus with a temper",
  conflicts = { "yob" },
  excludes = { drop_chance = "its bats drop you in any cave at all." },
  settings = { map = "random", pits = 3, bats = 3, scent = 2 },

  declare = {
    text = {
      met = "You walk into the wumpus. It has been expecting dinner.",
      ledge = "The floor is gone! You catch a ledge by your fingertips, and haul yourself up.",
      snatched = "A giant bat snatches you up, and drops you in cave {cave}!",
      astray = "No tunnel leads from cave {from} to cave {to}. The arrow glances off elsewhere.",
      own_arrow = "You feel a sudden sharp pain. The arrow has come home.",
      spent = "The arrow tires, and falls in cave {cave}.",
    },
  },

  text = {
    ask_arrow = "Into which cave? (any, or stop)",
    ask_onward = "And then? (a cave, or stop)",
    missed = "The arrow rattles through {path|cave|caves} {path}, and falls on bare rock.",
    instructions = "A wumpus sleeps somewhere in {caves:,} caves, {map}. Shoot it to win. A "
      .. "tunnel may lead only one way.\n\n"
      .. "Each turn, move through a tunnel (move 5) or shoot (shoot 5 6). You have {arrows} "
      .. "crooked {arrows|arrow|arrows}. Name as many as {range} {range|cave|caves} for one, never "
      .. "turning straight back. It hits only in the cave where it falls. It falls short after "
      .. "its third cave 2 times in 10, and after its fourth 6 times in 10. Where there is no "
      .. "such tunnel it takes one at random, and falls there. One that falls in your cave "
      .. "kills you.\n\n"
      .. "  A smell  The wumpus is within {scent} {scent|tunnel|tunnels}. Meet it, and you die.\n"
      .. "  A draft  A pit is one tunnel away. You would catch a ledge 1 time in 6. The caves "
      .. "have {pits} {pits|pit|pits}.\n"
      .. "  Wings    A giant bat is one tunnel away. It would drop you in any cave at all, and go "
      .. "home. The caves have {bats} {bats|bat|bats}.\n\n"
      .. "Your first miss moves the wumpus down a tunnel 4 times in 12. Each miss adds 2 more in "
      .. "12, until it moves and calms down. Your last miss loses the game.",
  },

  rules = {
    map = function(base, game)
      local map = base(game) -- which also checks the settings
      return game.settings.map == "random" and dig(game.rng, map:size(), game.settings.tunnels)
        or map
    end,

    setup = function(base, game)
      base(game)
      game.state.temper = 2
    end,

    hazards = function(base, game)
      local hazards = base(game)
      local pits, wumpus = hazards.pits or {}, hazards.wumpus or {}
      local fall = pits.enter
      function pits.enter(_, cave)
        if game.rng:chance(LEDGE_CHANCE) then
          game:flush()
          game:tell("ledge")
        else
          fall(game, cave)
        end
      end
      function wumpus.enter()
        game:tell("met")
        game.rules.finish(game, "loss", "eaten")
      end
      return early.wumpus_first(hazards)
    end,

    -- Only a miss startles it, since whoever walks in on it is dead.
    startle = function(_, game)
      local state = game.state
      if not state.wumpus then -- another mod may let the game go on without it
        return
      end
      local exits = state.map:exits(state.wumpus)
      state.temper = state.temper + 2
      if game.rng:int(1, 12) <= state.temper then
        state.wumpus = exits[1] and game.rng:pick(exits) or state.wumpus
        state.temper = game.rng:int(0, 2)
      end
    end,

    fly = function(_, game, flight)
      if falling and #flight > 0 then
        return nil
      end
      local cave, ending = early.fly(game, flight)
      local chance = cave and not ending and FALL_CHANCE[#flight + 1]
      local tired = chance and game.rng:chance(chance)
      if tired then
        game:tell("spent", { cave = cave })
      end
      falling = ending ~= nil or tired == true
      return cave
    end,

    hits = function(base, game, cave)
      return falling and base(game, cave)
    end,

    assume = function(base, game)
      local facts = base(game)
      facts.deadly.pits, facts.deadly.wumpus = 1 - LEDGE_CHANCE, 1
      facts.stir = 0.4 -- about the mean, since nobody can see its temper
      facts.drops_anywhere, facts.own_arrow, facts.hits_last = true, true, true
      facts.reach = { 1, 1, 1, 1 - FALL_CHANCE[3], (1 - FALL_CHANCE[3]) * (1 - FALL_CHANCE[4]) }
      return facts
    end,

    targets = early.targets,
    struck = early.struck,
    land = early.land,
    carry = early.carry,
  },

  tests = {
    {
      name = "an arrow flies over the wumpus",
      settings = { map = "dodecahedron", start = 1, wumpus_at = 2 },
      answers = { "shoot 2 3" },
      expect = function(_, text)
        assert(text:find("falls on bare rock"))
      end,
    },
    {
      name = "an arrow that falls at your feet kills",
      settings = { map = "beads", start = 1, wumpus_at = 10 },
      answers = { "shoot 2 3 1" },
      expect = function(_, _, result)
        assert(result.reason == "own_arrow")
      end,
    },
  },
}
