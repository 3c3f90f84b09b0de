-- Hunt the Wumpus as Gregory Yob wrote it in 1973. Each rule below is one difference.

---Flies an arrow along the path that the player gave, as far as the tunnels allow.
---@param game typein.Game
---@param path integer[]
---@return integer[] # the caves that it really went through
local function fly(game, path)
  local state, flight = game.state, {}
  local at = state.cave
  for i, wanted in ipairs(path) do
    local exits = state.map:exits(at)
    if #exits == 0 then
      break
    elseif state.map:adjacent(at, wanted) then
      at = wanted
    else
      game:tell("astray", { from = at, to = wanted })
      at = game.rng:pick(exits)
    end
    flight[i] = at
    if at == state.wumpus or at == state.cave then
      break
    end
  end
  return flight
end

---@type typein.Mod
return {
  api = 1,
  game = "wumpus",
  summary = "The 1973 rules: bats drop you anywhere, and your own arrow can kill you",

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
      local hazards = base(game)
      hazards[1], hazards[3] = hazards[3], hazards[1]
      return hazards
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

    -- The bat stays, and the player lands anywhere: perhaps on a bat again.
    carry = function(_, game)
      local state = game.state
      local cave = game.rng:int(1, state.map:size())
      table.insert(state.notebook, { event = "carried", cave = state.cave, path = { cave } })
      game:flush()
      game:tell("snatched", { cave = cave })
      game.rules.enter(game, cave)
    end,

    -- The path is given in advance: any cave may be named, and nothing is hit until `land`.
    targets = function(_, game, _, behind)
      local caves = {}
      for cave = 1, game.state.map:size() do
        caves[#caves + 1] = cave ~= behind and cave or nil
      end
      return caves
    end,

    hits = function()
      return false
    end,

    land = function(base, game, path)
      local state = game.state
      local flight = fly(game, path)
      if flight[#flight] == state.cave then
        state.arrows, state.last_flight = state.arrows - 1, { state.cave, table.unpack(flight) }
        game:tell("own_arrow")
        game.rules.finish(game, "loss", "own_arrow")
      else
        base(game, flight, flight[#flight] == state.wumpus)
      end
    end,
  },
}
