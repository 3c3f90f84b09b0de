-- When to search, eat, sleep, deal and retire, by dynamic programming: the outlook from every
-- position with one command left, from that the outlook with two left, and so on.
local model = require("advisor.model")

local plan = {}
local unpack = string.unpack

local HORIZON = 100 -- the commands that are planned one by one
local FAR = 3 -- with more than so many horizons left, plan for the long run
local MOST_ENTRIES = 210000 -- shortens the horizon where odd settings make many positions
local LIFE = 0.05 -- even where the dead keep their score, a life is worth a twentieth of it
local LEAST_KEPT = 0.1 -- to lose all has no logarithm, so it counts as keeping this share

---@class furtrader.Outlook
---@field growth number the expected change in the logarithm of the score, less the cost of dying
---@field risk number the chance of dying
---@field within integer the commands that the risk covers

---@param settings table
---@return number # what robbers are expected to do to the logarithm of wealth, each tick
local function robbery(settings)
  local share = settings.rob_share
  local kept = share < 1 and (1 - share) * math.log(1 - share) or 0
  return share > 1e-6 and settings.rob_chance * (-kept / share - 1) or 0
end

---The model written out in flat arrays, to be run through quickly many times.
---@class furtrader.Graph
---@field last_move integer[] by position
---@field last_outcome integer[] by move
---@field reveals boolean[] by move: whether it brings new prices
---@field target integer[] by outcome
---@field chance number[] by outcome

---@param world furtrader.Model
---@return furtrader.Graph
local function write_out(world)
  local last_move, last_outcome, reveals, target, chance = { 0 }, { [0] = 0 }, {}, {}, {}
  local function reach(position, odds)
    target[#target + 1], chance[#chance + 1] = position, odds
  end
  world.each(function(position)
    for _, command in ipairs(model.COMMANDS) do
      if world.follow(position, command, reach) then
        last_outcome[#last_outcome + 1], reveals[#reveals + 1] = #target, command == "rates"
      end
    end
    last_move[#last_move + 1] = #reveals
  end)
  return {
    last_move = last_move,
    last_outcome = last_outcome,
    reveals = reveals,
    target = target,
    chance = chance,
  }
end

---The outlook from each position, with some number of commands left.
---@class furtrader.Layer
---@field growth number[] if every deal is as good as the usual one
---@field risk number[]
---@field payoff number[] the chance of seeing the next prices, when the furs in hand pay off

---@param size integer
---@param forfeit number
---@return furtrader.Layer # the outlook with no commands left
local function last_layer(size, forfeit)
  local growth, risk, payoff = {}, {}, {}
  for position = 1, size do
    growth[position], risk[position], payoff[position] = 0, 0, 0
  end
  growth[model.DEAD], risk[model.DEAD] = math.log(math.max(1 - forfeit, LEAST_KEPT)) - LIFE, 1
  return { growth = growth, risk = risk, payoff = payoff }
end

---Fills in `now` from `later`, which has one command fewer left.
---@param graph furtrader.Graph
---@param now furtrader.Layer
---@param later furtrader.Layer
---@param usual number the growth from a deal
---@param toll number the growth from a tick
local function step_back(graph, now, later, usual, toll)
  local last_move, last_outcome, reveals = graph.last_move, graph.last_outcome, graph.reveals
  local target, chance = graph.target, graph.chance
  local growths, risks, payoffs = later.growth, later.risk, later.payoff
  for position = model.DEAD + 1, #last_move do
    local best, best_growth = nil, 0 -- to retire
    for move = last_move[position - 1] + 1, last_move[position] do
      local growth = reveals[move] and toll + usual or toll
      for i = last_outcome[move - 1] + 1, last_outcome[move] do
        growth = growth + chance[i] * growths[target[i]]
      end
      if growth > best_growth then
        best, best_growth = move, growth
      end
    end
    local risk, payoff = 0, 0
    if best then
      for i = last_outcome[best - 1] + 1, last_outcome[best] do
        risk, payoff = risk + chance[i] * risks[target[i]], payoff + chance[i] * payoffs[target[i]]
      end
    end
    now.growth[position], now.risk[position] = best_growth, risk
    now.payoff[position] = reveals[best] and 1 or payoff
  end
end

---@param layer furtrader.Layer
---@return table<string, string> # each array as a string of floats, which is a quarter of the size
local function pack(layer)
  local packed = {}
  for name, numbers in pairs(layer) do
    packed[name] = ("f"):rep(#numbers):pack(table.unpack(numbers))
  end
  return packed
end

---The outlook when the end is far off. Doubling what one horizon earns stands for all that lies
---beyond, and another horizon of steps back from there settles how much care that is worth.
---@param layer furtrader.Layer with a whole horizon left; it is used up
---@param horizon integer
---@param step fun(later: furtrader.Layer): furtrader.Layer
---@return furtrader.Layer
local function long_run(layer, horizon, step)
  for position = model.DEAD + 1, #layer.growth do
    layer.growth[position], layer.risk[position] = 2 * layer.growth[position], 0
  end
  for _ = 2, horizon do
    layer = step(layer)
  end
  return layer
end

---@param settings table
---@param world furtrader.Model
---@param usual number
---@param toll number
---@return table[] layers packed: the nth follows a command given with n left
---@return table? distant the same for the long run, if the game can last that long
local function solve(settings, world, usual, toll)
  local graph, turns = write_out(world), settings.turns
  local horizon = math.min(turns or HORIZON, HORIZON, MOST_ENTRIES // world.size)
  local layer, spare =
    last_layer(world.size, settings.forfeit), last_layer(world.size, settings.forfeit)
  local function step(later)
    local now = spare
    step_back(graph, now, later, usual, toll)
    spare = later
    return now
  end

  local layers = {}
  for left = 1, horizon do
    layer = left > 1 and step(layer) or layer
    layers[left] = turns and pack(layer) or false
  end
  local lasts = not turns or turns > FAR * horizon
  return layers, lasts and pack(long_run(layer, horizon, step)) or nil
end

---Works out the table, and returns a function that gives the outlook after a command, or nil for
---a pointless one. It takes the commands `left`, and the growth `due` at the next prices.
---@param settings table
---@param usual number the growth from the average deal
---@return fun(at: furtrader.Position, command: string, left: integer, due: number): table?
function plan.new(settings, usual)
  local world = model.new(settings, math.min(settings.turns or HORIZON, HORIZON))
  local toll = robbery(settings)
  local layers, distant = solve(settings, world, usual, toll)
  local horizon = #layers

  local layer, growth, risk, payoff
  local function add_outcome(position, chance)
    local at = position * 4 - 3
    growth = growth + chance * unpack("f", layer.growth, at)
    risk = risk + chance * unpack("f", layer.risk, at)
    payoff = payoff + chance * unpack("f", layer.payoff, at)
  end

  return function(position, command, left, due)
    local within = left > horizon and horizon or left < 1 and 1 or left
    layer = left <= FAR * horizon and layers[within] or distant or layers[within]
    growth, risk, payoff = toll, 0, 0
    if world.follow(position, command, add_outcome) then
      -- The table knows only the usual deal. A better one is worth more care, a worse one less.
      growth = growth + (command == "rates" and due or (due - usual) * payoff)
      return { growth = growth, risk = risk, within = within }
    end
  end
end

return plan
