-- When no safe cave is left to learn from: is a shot better than a gamble on foot, and which?
-- A beam search over the next few arrows. A miss moves the wumpus, perhaps to where it can be
-- smelt; the search follows the branch in which it is not, and puts a price on the others.
local flights = require("advisor.flights")

local MOST_ARROWS = 5 -- looked ahead
local MOST_STANDS = 8 -- caves to shoot from
local WIDEST_BEAM = 12
local BRANCHES = 8 -- shots tried after each in the beam
local WORK = 12000 -- caves and flights weighed for each arrow, roughly

---@class wumpus.Siege
---@field knowledge wumpus.Knowledge
---@field bow wumpus.Bow
---@field region integer[] the caves that can be reached in safety
---@field wumpus number[]
---@field arrows integer
---@field on_foot fun(arrows: integer): number the chance of losing by the best gamble

---A series of shots, all of which have missed unsmelt. Its chances are shares of the whole game.
---@class wumpus.Volley
---@field first wumpus.Flight?
---@field wumpus number[]
---@field lost number
---@field left number the sum of `wumpus`
---@field rank number

---Keeps the `most` items of the lowest rank, in order. Of equals, the earlier stays ahead.
---@generic T: { rank: number }
---@param kept T[]
---@param item T
---@param most integer
local function keep(kept, item, most)
  local at = #kept + 1
  while at > 1 and kept[at - 1].rank > item.rank + 1e-12 do
    at = at - 1
  end
  table.insert(kept, at, item)
  kept[most + 1] = nil
end

---The choice does not depend on where the player stands, so it holds while they walk to it.
---@param siege wumpus.Siege
---@return wumpus.Flight[]
local function list_shots(siege)
  local knowledge, region = siege.knowledge, table.move(siege.region, 1, #siege.region, 1, {})
  local heat, stands, shots = siege.wumpus, {}, {}
  for _ = 1, #region > MOST_STANDS and 3 or 0 do
    heat = knowledge:spread(heat)
  end
  table.sort(region)
  for _, cave in ipairs(region) do
    keep(stands, { cave = cave, rank = -heat[cave] }, MOST_STANDS)
  end
  for _, stand in ipairs(stands) do
    local more = flights.list(knowledge.tunnels, siege.bow, { stand.cave })
    table.move(more, 1, #more, #shots + 1, shots)
  end
  return shots
end

---@param siege wumpus.Siege
---@return integer[] # the caves in which the wumpus would be found by walking about and sniffing
local function watched_caves(siege)
  local watched = {}
  for _, cave in ipairs(siege.region) do
    local exits = siege.knowledge.tunnels:exits(cave)
    table.move(exits, 1, #exits, #watched + 1, watched)
  end
  return watched
end

---@param siege wumpus.Siege
---@param volley wumpus.Volley
---@param shot wumpus.Flight
---@param arrows integer left after it
---@param watched integer[]
---@return wumpus.Volley
local function shoot(siege, volley, shot, arrows, watched)
  local wumpus = table.move(volley.wumpus, 1, #volley.wumpus, 1, {})
  for _, cave in ipairs(shot.caves) do
    wumpus[cave] = 0
  end
  wumpus = siege.knowledge:spread(wumpus)
  local lost = volley.lost + wumpus[shot.from]
  wumpus[shot.from] = 0
  if arrows > 0 then
    -- If it comes next door, one arrow covers the two likeliest caves. From any other it may pounce.
    local exits = siege.knowledge.tunnels:exits(shot.from)
    local sum, first, second = 0, 0, 0
    for _, cave in ipairs(exits) do
      local chance = wumpus[cave]
      sum, wumpus[cave] = sum + chance, 0
      if chance > second then
        first, second = math.max(first, chance), math.min(first, chance)
      end
    end
    lost = lost + (sum - first - second) * (arrows > 1 and 1 / (#exits + 1) or 1)
    for i = 1, #watched do
      wumpus[watched[i]] = 0
    end
  end
  local left = 0
  for cave = 1, #wumpus do
    left = left + wumpus[cave]
  end
  return { first = volley.first or shot, wumpus = wumpus, lost = lost, left = left }
end

---@param shots wumpus.Flight[]
---@param wumpus number[]
---@param most integer
---@return { shot: wumpus.Flight }[]
local function likeliest(shots, wumpus, most)
  local kept, least, hit = {}, -1, flights.hit
  for _, shot in ipairs(shots) do
    local chance = hit(shot, wumpus) + shot.blind * 1e-6
    if chance > least then
      keep(kept, { shot = shot, rank = -chance }, most)
      least = kept[most] and 1e-12 - kept[most].rank or least
    end
  end
  return kept
end

---@param siege wumpus.Siege
---@return wumpus.Flight? first the shot to begin with; nil if none can be made
---@return number loss the chance of losing, by the search's own reckoning
return function(siege)
  local shots, watched = list_shots(siege), watched_caves(siege)
  local size = #siege.wumpus
  local branches = math.max(math.min(WORK // (4 * size), BRANCHES), 1)
  local width = math.max(math.min(WORK // (4 * size * branches + #shots), WIDEST_BEAM), 1)
  local beam, best, least = { { wumpus = siege.wumpus, lost = 0 } }, nil, math.huge
  for arrows = siege.arrows - 1, math.max(siege.arrows - MOST_ARROWS, 0), -1 do
    local on_foot, onward = arrows > 0 and siege.on_foot(arrows) or 1, {}
    for _, volley in ipairs(beam) do
      for _, pick in ipairs(likeliest(shots, volley.wumpus, branches * width // #beam)) do
        local after = shoot(siege, volley, pick.shot, arrows, watched)
        local loss = after.lost + after.left * on_foot
        if loss < least - 1e-12 then
          best, least = after.first, loss
        end
        after.rank = after.lost + after.left * math.min(on_foot, 0.6 / (arrows + 1))
        if after.left > 0 and after.lost < least then
          keep(onward, after, width)
        end
      end
    end
    beam = onward
  end
  return best, least
end
