-- When no safe cave is left to learn from: is a shot better than a gamble on foot, and which?
-- A beam search over the next few arrows. A miss moves the wumpus, perhaps to where it can be
-- smelt; the search follows the branch in which it is not, and puts a price on the others.
local arrays = require("advisor.arrays")
local flights = require("advisor.flights")

local MOST_ARROWS = 5 -- looked ahead
local MOST_STANDS = 6 -- caves to shoot from
local WIDEST_BEAM = 10
local BRANCHES = 5 -- shots tried after each volley in the beam
local WORK = 12000 -- caves and flights weighed for each arrow, roughly
local HIDING = 0.1 -- in ranking volleys: the chance of losing to a wumpus that is still unsmelt
local TIE = 1e-12

---@class wumpus.Siege
---@field knowledge wumpus.Knowledge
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

---The few items of the lowest rank, in order. Of equals, the earlier stays ahead.
---@class wumpus.Shortlist
---@field [integer] any
---@field ranks number[]
---@field most integer
---@field bar number an item must rank below this to get in

---@param most integer
---@return wumpus.Shortlist
local function shortlist(most)
  return { ranks = {}, most = most, bar = math.huge }
end

---@param list wumpus.Shortlist
---@param item any
---@param rank number
local function offer(list, item, rank)
  if rank < list.bar then
    local ranks, at = list.ranks, math.min(#list + 1, list.most)
    while at > 1 and ranks[at - 1] > rank + TIE do
      list[at], ranks[at], at = list[at - 1], ranks[at - 1], at - 1
    end
    list[at], ranks[at] = item, rank
    list.bar = (ranks[list.most] or math.huge) - TIE
  end
end

---The choice does not depend on where the player stands, so it holds while they walk to it.
---@param siege wumpus.Siege
---@return wumpus.Flight[]
local function list_shots(siege)
  local knowledge, region = siege.knowledge, arrays.copy(siege.region)
  local heat, stands, shots = siege.wumpus, shortlist(MOST_STANDS), {}
  for _ = 1, #region > MOST_STANDS and #heat <= WORK and 3 or 0 do
    heat = knowledge:spread(heat)
  end
  table.sort(region)
  for _, cave in ipairs(region) do
    offer(stands, cave, -heat[cave])
  end
  for _, cave in ipairs(stands) do
    local more = flights.list(knowledge.tunnels, knowledge.assumed.bow, { cave })
    table.move(more, 1, #more, #shots + 1, shots)
  end
  return shots
end

---@param siege wumpus.Siege
---@return integer[] # the caves where a wumpus would be found by walking about and sniffing
local function watched_caves(siege)
  local watched, listed = {}, {}
  for _, stand in ipairs(siege.region) do
    for _, cave in ipairs(siege.knowledge.tunnels:exits(stand)) do
      watched[#watched + 1], listed[cave] = not listed[cave] and cave or nil, true
    end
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
  local wumpus, caves = arrays.copy(volley.wumpus), shot.caves
  for i = 1, #caves do
    wumpus[caves[i]] = 0
  end
  for cave = 1, shot.blind > 0 and #wumpus or 0 do
    wumpus[cave] = wumpus[cave] * math.max(1 - shot.blind / #wumpus, 0.5)
  end
  wumpus = siege.knowledge:spread(wumpus)
  local lost = volley.lost + wumpus[shot.from]
  wumpus[shot.from] = 0
  if arrows > 0 then
    -- Next door, one arrow covers its two likeliest caves. From any other it may pounce.
    local exits, sum, first, second = siege.knowledge.tunnels:exits(shot.from), 0, 0, 0
    for i = 1, #exits do
      local chance = wumpus[exits[i]]
      sum, wumpus[exits[i]] = sum + chance, 0
      if chance > first then
        first, second = chance, first
      elseif chance > second then
        second = chance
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
---@param volley wumpus.Volley
---@param most integer
---@return wumpus.Flight[]
local function likeliest(shots, volley, most)
  local list, wumpus = shortlist(most), volley.wumpus
  local usual = volley.left / #wumpus
  for i = 1, #shots do
    local caves, rank = shots[i].caves, shots[i].blind * -usual
    for j = 1, #caves do
      rank = rank - wumpus[caves[j]]
    end
    if rank < list.bar then
      offer(list, shots[i], rank)
    end
  end
  return list
end

---@param siege wumpus.Siege
---@return wumpus.Flight? first the shot to begin with; nil if none can be made
---@return number loss the chance of losing, by the search's own reckoning
return function(siege)
  local shots, watched, size = list_shots(siege), watched_caves(siege), #siege.wumpus
  local branches = math.max(math.min(WORK // (4 * size), BRANCHES), 1)
  local width = math.max(math.min(WORK // (4 * size * branches + #shots), WIDEST_BEAM), 1)
  local depth = 4 * size > WORK and 1 or MOST_ARROWS
  local beam, best, least = { { wumpus = siege.wumpus, lost = 0, left = 1 } }, nil, math.huge
  for arrows = siege.arrows - 1, math.max(siege.arrows - depth, 0), -1 do
    local on_foot, onward, met = arrows > 0 and siege.on_foot(arrows) or 1, shortlist(width), {}
    local tries = arrows > 0 and branches * width // math.max(#beam, 1) or 1
    for _, volley in ipairs(beam) do
      for _, shot in ipairs(likeliest(shots, volley, tries)) do
        local after = shoot(siege, volley, shot, arrows, watched)
        local loss = after.lost + after.left * on_foot
        local rank = after.lost + after.left * math.min(on_foot, HIDING)
        if loss < least - TIE then
          best, least = after.first, loss
        end
        local key = (rank / TIE + 0.5) // 1 -- mirror images are worth following only once
        if after.left > 0 and after.lost < least and not met[key] then
          met[key] = true
          offer(onward, after, rank)
        end
      end
    end
    beam = onward
  end
  return best, least
end
