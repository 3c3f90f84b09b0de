-- The rules of Hunt the Wumpus, in the order of play. docs/wumpus-reference.md has game.state.
local asking = require("ui.asking")
local caves = require("typein.cave")
local maps = require("maps")
local menu = require("ui.menu")
local naming = require("naming")
local notebook = require("notebook")
local placing = require("placing")

local rules = {}

-- Setting up

---Makes the map, fills the quiver, and puts the player and each hazard in a cave of its own.
---@param game typein.Game
function rules.setup(game)
  local state = game.state
  local earlier, names = state.hazards, game.labels.cave
  state.map = game.rules.map(game)
  if names and #names < state.map:size() then
    game:reject("names", game:format("bad_names", { names = #names, size = state.map:size() }))
  end
  state.arrows = game.settings.arrows
  state.turns, state.arrivals, state.notebook, state.warnings = 0, 0, {}, {}
  state.hazards = game.rules.hazards(game)
  state.commands = game.rules.commands(game)
  if game.modded.hazards then
    require("vetting")(game, earlier)
  end
  if game.settings.fair then
    require("advisor.fair").place(game)
  else
    placing.place(game)
  end
end

---Returns the typein.cave to play in.
---@param game typein.Game
---@return typein.Cave
function rules.map(game)
  local settings = game.settings
  if maps.built[settings.map] then
    return maps.built[settings.map]
  end
  local made, map
  if settings.map == "random" then
    made, map = pcall(caves.random, game.rng, settings.caves, settings.tunnels)
  else
    made, map = pcall(caves.new, naming.exits(game))
  end
  if not made then
    game:reject("map", require("surveying").refusal(game, map --[[@as string]]))
  end
  return map
end

---@param game typein.Game
local function meet_pit(game)
  game:tell("pit")
  game.rules.finish(game, "loss", "pit")
end

---@param game typein.Game
local function meet_wumpus(game)
  game:tell("bump")
  notebook.add(game.state, "startled")
  game:flush()
  game.rules.startle(game)
  if game.state.wumpus == game.state.cave then
    game:tell("eaten")
    game.rules.finish(game, "loss", "eaten")
  else
    game:tell("fled")
  end
end

---Returns the hazards, in the order that they act:
---an array of { name, warning, range, count, enter, hit, harmless, help }.
---@param game typein.Game
---@return wumpus.Hazard[]
function rules.hazards(game)
  local settings, carry = game.settings, game.rules.carry
  return {
    { name = "bats", warning = "wings", range = 1, count = settings.bats, enter = carry },
    { name = "pits", warning = "draft", range = 1, count = settings.pits, enter = meet_pit },
    { name = "wumpus", warning = "smell", range = settings.scent, enter = meet_wumpus },
  }
end

---Returns what the player can do: an array of { name, aliases, run, refusal, help }.
---@param game typein.Game
---@return wumpus.Command[]
function rules.commands(game)
  return {
    { name = "move", aliases = { "m" }, run = game.rules.move, tunnels = true },
    { name = "shoot", aliases = { "s" }, run = game.rules.shoot, tunnels = true },
  }
end

-- A turn

---One turn: describes the cave, asks for a command and runs it.
---@param game typein.Game
function rules.turn(game)
  game.rules.describe(game)
  if not game.state.ending then
    menu.ask(game).run(game)
  end
end

---Tells the player where they are and what they notice.
---@param game typein.Game
function rules.describe(game)
  local state = game.state
  local exits, warnings = state.map:exits(state.cave), game.rules.warnings(game)
  state.warnings = warnings
  notebook.visit(state, exits)
  if #exits == 0 then
    game:tell("trapped")
    game.rules.finish(game, "loss", "trapped")
    return
  end
  game:show()
  game:tell("cave", { cave = state.cave, exits = exits, arrows = state.arrows })
  for i = 1, #warnings do
    game:tell(warnings[i])
  end
end

---Returns the names of the warnings in the player's cave: one for each kind of hazard that is near.
---@param game typein.Game
---@return string[]
function rules.warnings(game)
  local state, warnings = game.state, {}
  local hazards, map, cave = state.hazards, state.map, state.cave
  for i = #hazards, 1, -1 do
    local hazard = hazards[i]
    if map:near(cave, hazard.range or 1, state[hazard.name]) then
      warnings[#warnings + 1] = hazard.warning
    end
  end
  return warnings
end

-- Moving

---Asks for a tunnel and takes it.
---@param game typein.Game
function rules.move(game)
  local state = game.state
  local to = asking.to(game, state.map:ways(state.cave))
  state.turns = state.turns + 1
  game.rules.enter(game, to)
end

---@param where any one cave, or a set of them
---@param cave integer
---@return boolean
local function is_in(where, cave)
  return where == cave or type(where) == "table" and where[cave]
end

---Puts the player in a cave, where each hazard acts in turn, but for the one named `except`.
---@param game typein.Game
---@param cave integer
---@param except string?
function rules.enter(game, cave, except)
  local state = game.state
  local arrival = state.arrivals + 1
  state.cave, state.arrivals = cave, arrival
  local hazards = state.hazards
  for i = 1, #hazards do
    local hazard = hazards[i]
    if is_in(state[hazard.name], cave) and hazard.enter and hazard.name ~= except then
      hazard.enter(game, cave)
      if state.ending or state.arrivals ~= arrival then
        return -- dead, or somewhere else by now
      end
    end
  end
end

---A bat carries the player along random tunnels, away from other bats, and roosts where it lets go.
---@param game typein.Game
function rules.carry(game)
  local state, path = game.state, {}
  local from, at = state.cave, state.cave
  state.bats[from] = nil
  repeat
    local ways, can_leave = {}, false
    for _, cave in ipairs(state.map:exits(at)) do
      if not state.bats[cave] then
        ways[#ways + 1] = cave
        can_leave = can_leave or cave ~= at
      end
    end
    if can_leave then
      at = game.rng:pick(ways)
      path[#path + 1] = at
    end
  until not can_leave or at ~= from and game.rng:chance(game.settings.drop_chance)
  state.bats[at] = true
  notebook.add(state, "carried", path)
  game:flush()
  game:tell(at == from and "bat_stuck" or "carried", { path = path, cave = at })
  if at ~= from then
    game.rules.enter(game, at, "bats")
  end
end

---The wumpus takes one of its tunnels or stays, all equally likely.
---@param game typein.Game
function rules.startle(game)
  local state = game.state
  local exits = state.map:exits(state.wumpus)
  state.wumpus = exits[game.rng:int(1, #exits + 1)] or state.wumpus
end

-- Shooting

---Flies an arrow, cave by cave. Stopping before the first cave costs nothing.
---@param game typein.Game
function rules.shoot(game)
  local state, flight, range = game.state, {}, game.settings.range
  local hit
  state.flight = flight
  repeat
    local cave = game.rules.fly(game, flight)
    flight[#flight + 1] = cave
    hit = cave ~= nil and game.rules.hits(game, cave)
  until not cave or hit or #flight == range
  state.flight = nil
  if #flight == 0 then
    game:tell("cancelled")
    return
  elseif hit or #flight == range then
    game:flush()
  end
  game.rules.land(game, flight, hit)
end

---Returns the next cave that the arrow really enters, after those of `flight`, or nil if it stops.
---@param game typein.Game
---@param flight integer[]
---@return integer?
function rules.fly(game, flight)
  return game.rules.aim(game, flight)
end

---Asks where the arrow goes next, having flown through the caves of `flight`. Returns nil to stop.
---@param game typein.Game
---@param flight integer[]
---@return integer?
function rules.aim(game, flight)
  local state, flown = game.state, #flight
  local at, behind = flight[flown] or state.cave, flown == 1 and state.cave or flight[flown - 1]
  local choices = game.rules.targets(game, at, behind)
  if #choices == 0 then
    game:flush() -- a cave too many is no command
    return nil
  end
  return asking.arrow(game, choices, at, behind)
end

---Returns a new array of the caves that an arrow in `from` may be aimed at: any exit but `behind`.
---@param game typein.Game
---@param from integer
---@param behind integer?
---@return integer[]
function rules.targets(game, from, behind)
  return game.state.map:ways(from, behind)
end

---Returns whether an arrow that enters the cave hits something there, and so stops.
---@param game typein.Game
---@param cave integer
---@return boolean
function rules.hits(game, cave)
  return game.rules.struck(game, cave) ~= nil
end

---Returns the name of the hazard that an arrow would hit in the cave, or nil.
---@param game typein.Game
---@param cave integer
---@return string?
function rules.struck(game, cave)
  local state = game.state
  if cave == state.wumpus then
    return "wumpus"
  end
  for i = 1, #state.hazards do
    local hazard = state.hazards[i]
    if hazard.hit and is_in(state[hazard.name], cave) then
      return hazard.name
    end
  end
end

---@param game typein.Game
---@param flight integer[]
local function miss(game, flight)
  local state = game.state
  game:tell("missed", { path = flight })
  notebook.add(state, "missed", flight)
  game.rules.startle(game)
  if state.wumpus == state.cave then
    game:tell("hunted")
    game.rules.finish(game, "loss", "eaten")
  end
end

---Spends an arrow that flew through the caves of `flight`. A hit goes to the `hit` of the hazard
---that is struck, and otherwise wins; a miss startles.
---@param game typein.Game
---@param flight integer[]
---@param hit boolean
function rules.land(game, flight, hit)
  local state, cave = game.state, flight[#flight]
  state.arrows, state.turns = state.arrows - 1, state.turns + 1
  state.last_flight = table.move(flight, 1, #flight, 2, { state.cave })
  local hazard = hit and state.hazards[game.rules.struck(game, cave) or "wumpus"]
  if hazard and hazard.hit then
    hazard.hit(game, cave)
  elseif hit and state.wumpus then
    game:tell("shot", { cave = state.wumpus })
    return game.rules.finish(game, "win", "shot")
  else
    miss(game, flight)
  end
  if state.arrows <= 0 and not state.ending then
    game:tell("no_arrows")
    game.rules.finish(game, "loss", "arrows")
  end
end

-- The end

---Ends the game after this turn, as a "win", "loss" or "draw", for a reason in one word.
---@param game typein.Game
---@param outcome string
---@param reason string
function rules.finish(game, outcome, reason)
  game.state.ending = game.state.ending or { outcome = outcome, reason = reason }
end

---Shows where everything was.
---@param game typein.Game
function rules.reveal(game)
  local state, hazards = game.state, {}
  for _, hazard in ipairs(state.hazards) do
    local where, found = state[hazard.name], {}
    if type(where) == "table" then
      for cave in pairs(where) do
        found[#found + 1] = cave
      end
    else
      found[1] = where or nil
    end
    hazards[hazard.name] = found
  end
  state.warnings = {}
  state.revealed = { hazards = hazards, flight = state.last_flight }
  game:show()
  for i = #state.hazards, 1, -1 do
    local name = state.hazards[i].name
    if hazards[name][1] then
      game:tell("revealed", { name = name, caves = naming.of(game, hazards[name]) })
    end
  end
end

---Returns the score: nothing for a loss; for a win 100, and 10 for each arrow left, less 1 a turn.
---@param game typein.Game
---@return integer
function rules.score(game)
  local state = game.state
  return state.ending.outcome == "win" and math.max(100 + 10 * state.arrows - state.turns, 1) or 0
end

return rules
