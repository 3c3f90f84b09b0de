-- The setting `fair`: draws layouts until one can be won with no guess. Work is counted and not
-- timed, so that a seed has the same layout everywhere. For that, these numbers must stay too.
local Hunter = require("advisor.hunter")
local Tunnels = require("advisor.tunnels")
local placing = require("placing")

local FEWEST_CAVES = 5 -- visited, for a layout to be worth playing
local MOST_SHORT = 100 -- fair layouts with fewer, after which the longest of them will do
local MOST_WORK = 400000 -- in all
local MOST_WORK_EACH = 100000 -- on one layout
local WORK_TO_BEGIN = 25
local LARGE = 200 -- caves, from which on a failed layout gets a second try

local fair = {}

local work = 0

---@class wumpus.Proof
---@field caves integer[] those visited, in order, from the first
---@field shot integer[]? the flight that then can't miss; nil if it would take a guess

---@param state table
---@return wumpus.Kind[]
local function kinds_in(state)
  local kinds = {}
  for _, hazard in ipairs(state.hazards) do
    local where, count = state[hazard.name], 0
    for _ in pairs(type(where) == "table" and where or { where }) do
      count = count + 1
    end
    if Hunter.fears(hazard) then
      kinds[#kinds + 1] =
        { name = hazard.name, warning = hazard.warning, range = hazard.range or 1, count = count }
    end
  end
  return kinds
end

---This goes by the hazards, and not by the rule `warnings`: a mod's may need a game under way.
---@param game typein.Game
---@return wumpus.Proof
function fair.prove(game)
  local state, map = game.state, game.state.map
  local known = { caves = map:size(), map = game.settings.chart and map or nil }
  local tunnels, kinds = Tunnels.new(known --[[@as wumpus.View]], game), kinds_in(state)
  local hunter = Hunter.new(tunnels, kinds, Hunter.reach_in(game, state.hazards))
  local caves, plan = {}, { goal = state.cave } ---@type integer[], wumpus.Intent?
  while plan and not plan.path do
    local cave, warnings = assert(plan.goal), {}
    local exits = map:exits(cave)
    for _, kind in ipairs(kinds) do
      warnings[#warnings + 1] = map:near(cave, kind.range, state[kind.name]) and kind.warning or nil
    end
    caves[#caves + 1] = cave
    tunnels:learn { event = "visit", cave = cave, exits = exits }
    hunter:visit(cave, warnings)
    plan = exits[1] and hunter:plan(cave, MOST_WORK_EACH)
  end
  work = work + hunter.work
  return { caves = caves, shot = plan and plan.path }
end

---@param state table
---@param walk integer[]
---@return integer[] # the empty caves that a smell on that walk would point at, and at no other
local function dens_along(state, walk)
  local dens, smelt = {}, { [state.cave] = true }
  for _, at in ipairs(walk) do
    local den, count = nil, 0
    for _, cave in ipairs(state.map:within(at, state.hazards.wumpus.range or 1)) do
      if not smelt[cave] then
        smelt[cave], den, count = true, cave, count + 1
      end
    end
    for _, hazard in ipairs(state.hazards) do
      local where = state[hazard.name]
      den = not (type(where) == "table" and where[den]) and den or nil
    end
    dens[#dens + 1] = count == 1 and den or nil
  end
  return dens
end

---On a large map, chance seldom puts the wumpus where a walk of bearable length can corner it.
---@param game typein.Game
---@return wumpus.Proof
local function try(game)
  local state, proof = game.state, game.rules.prove(game)
  local movable = state.map:size() >= LARGE and state.hazards.wumpus and not game.settings.wumpus_at
  local dens = movable and not proof.shot and dens_along(state, proof.caves) or {}
  if dens[1] then
    state.wumpus = game.rng:pick(dens)
    return game.rules.prove(game)
  end
  return proof
end

---@param state table
---@return table # the keys that placing sets
local function layout_of(state)
  local layout = { cave = state.cave, wumpus = state.wumpus }
  for _, hazard in ipairs(state.hazards) do
    layout[hazard.name] = state[hazard.name]
  end
  return layout
end

---Places the player and the hazards, or rejects the setting.
---@param game typein.Game
function fair.place(game)
  local state, tries, short, best, most = game.state, 0, 0, nil, 0
  work = 0
  repeat
    local drawn = placing.place(game)
    local proof = try(game)
    tries, work = tries + 1, work + WORK_TO_BEGIN + 4 * drawn + state.map:size() // 10
    if proof.shot and #proof.caves > most then
      best, most = layout_of(state), #proof.caves
    end
    short = short + (proof.shot and 1 or 0)
  until most >= FEWEST_CAVES or short == MOST_SHORT or drawn == 0 or work > MOST_WORK
  if not best then
    game:reject("fair", game:format("unfair", { tries = tries }))
  end
  for key, where in pairs(best or {}) do
    state[key] = where
  end
end

return fair
