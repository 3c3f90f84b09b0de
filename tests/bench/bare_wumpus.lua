-- The yardstick for the simulator: random games of Wumpus in plain Lua, with no host, no checks,
-- no text and no isolation. `lua5.4 bare_wumpus.lua GAMES` prints how many questions were answered.
local random = math.random

-- stylua: ignore
local TUNNELS = {
  {2, 5, 8}, {1, 3, 10}, {2, 4, 12}, {3, 5, 14}, {1, 4, 6},
  {5, 7, 15}, {6, 8, 17}, {1, 7, 9}, {8, 10, 18}, {2, 9, 11},
  {10, 12, 19}, {3, 11, 13}, {12, 14, 20}, {4, 13, 15}, {6, 14, 16},
  {15, 17, 20}, {7, 16, 18}, {9, 17, 19}, {11, 18, 20}, {13, 16, 19},
}

local asked = 0
local player, wumpus, arrows, pits, bats

local function answer(question)
  asked = asked + 1
  local choices = question.choices
  return choices[random(#choices)]
end

local function deal()
  local deck = {}
  for cave = 1, #TUNNELS do
    deck[cave] = cave
  end
  for drawn = 1, 6 do
    local other = random(drawn, #deck)
    deck[drawn], deck[other] = deck[other], deck[drawn]
  end
  player, wumpus, arrows = deck[1], deck[2], 5
  pits = { [deck[3]] = true, [deck[4]] = true }
  bats = { [deck[5]] = true, [deck[6]] = true }
end

-- These three return true when the game is over.
local function wake()
  wumpus = TUNNELS[wumpus][random(4)] or wumpus
  return player == wumpus
end

local function walk()
  player = answer { id = "to", choices = TUNNELS[player] }
  if bats[player] then
    local roost = player
    bats[roost] = nil
    repeat
      local onward = TUNNELS[player][random(3)]
      player = bats[onward] and player or onward
    until player ~= roost and random(4) == 1
    bats[player] = true
  end
  return pits[player] or player == wumpus and wake()
end

local function fire()
  local tip, tail = player, nil
  for _ = 1, 5 do
    local ways = { "stop" }
    for _, cave in ipairs(TUNNELS[tip]) do
      if cave ~= tail then
        ways[#ways + 1] = cave
      end
    end
    local way = answer { id = "arrow", choices = ways }
    if way == wumpus then
      return true
    elseif way == "stop" then
      break
    end
    tip, tail = way, tip
  end
  if tail then
    arrows = arrows - 1
    return wake() or arrows == 0
  end
end

local function turn()
  local noticed = {} -- luacheck: ignore 241 (nobody reads the warnings)
  for _, cave in ipairs(TUNNELS[player]) do
    noticed.smell = noticed.smell or cave == wumpus
    noticed.draft = noticed.draft or pits[cave]
    noticed.wings = noticed.wings or bats[cave]
  end
  if answer { id = "action", choices = { "move", "shoot" } } == "move" then
    return walk()
  end
  return fire()
end

math.randomseed(1)
for _ = 1, tonumber(arg[1]) do
  deal()
  repeat
  until turn()
end
print(asked)
