-- The ways that an arrow can fly along known tunnels, and which of them is likeliest to hit.
local flights = {}

local MOST_FLIGHTS = 400 -- from one cave: this sets how far ahead they are listed
local MOST_DEPTH = 12

---@class wumpus.Flight
---@field from integer
---@field path integer[]
---@field caves integer[] those that it could hit in, each once
---@field blind integer how much further it could go, through tunnels not yet seen

---@param tunnels wumpus.Tunnels
---@param from integer
---@param behind integer?
---@param range integer
---@param avoid integer?
---@param depth integer
---@return wumpus.Flight[]? # nil if there are too many
local function list_to_depth(tunnels, from, behind, range, avoid, depth)
  local all, path, caves, passes = {}, { [0] = from, [-1] = behind }, {}, {}

  local function fly(length)
    local at, onward = path[length] or from, false
    local exits = length < depth and tunnels:exits(at) or {}
    for i, cave in ipairs(exits) do
      if cave ~= path[length - 1] and cave ~= avoid and cave ~= exits[i - 1] then
        local first = not passes[cave]
        onward, path[length + 1], passes[cave] = true, cave, true
        caves[#caves + 1] = first and cave or nil
        fly(length + 1)
        if first then
          passes[cave], caves[#caves] = nil, nil
        end
      end
      if #all > MOST_FLIGHTS and length > 0 then
        return
      end
    end
    local open = not tunnels:complete(at)
    if length > 0 and (open or not onward) then
      all[#all + 1] = {
        from = from,
        path = { table.unpack(path, 1, length) },
        caves = { table.unpack(caves) },
        blind = open and not avoid and math.min(range - length, MOST_DEPTH) or 0,
      }
    end
  end

  fly(0)
  return (#all <= MOST_FLIGHTS or depth == 1) and all or nil
end

---The shortest flight to each cave in range, nearest first.
---@param tunnels wumpus.Tunnels
---@param from integer
---@param behind integer?
---@param range integer
---@param avoid integer?
---@param goal number[]? stop at the first cave that has any chance in this, and list only that
---@return wumpus.Flight[]
local function list_shortest(tunnels, from, behind, range, avoid, goal)
  local all, queue, before, depth = {}, { from }, {}, { [from] = 0 }
  for _, at in ipairs(queue) do
    for _, cave in ipairs(depth[at] < range and tunnels:exits(at) or {}) do
      if not depth[cave] and cave ~= avoid and not (at == from and cave == behind) then
        queue[#queue + 1], before[cave], depth[cave] = cave, at, depth[at] + 1
        if not goal or goal[cave] > 0 then
          local path, back = {}, cave
          for i = depth[cave], 1, -1 do
            path[i], back = back, before[back]
          end
          all[#all + 1] = { from = from, path = path, caves = { cave }, blind = 0 }
          if goal or #all == MOST_FLIGHTS then
            return all
          end
        end
      end
    end
  end
  return all
end

---@param tunnels wumpus.Tunnels
---@param bow wumpus.Bow
---@param shot integer[] the player's cave, and then those that the arrow has passed so far
---@return wumpus.Flight[] # the ways on from there
function flights.list(tunnels, bow, shot)
  local from, behind, range = shot[#shot], shot[#shot - 1], bow.range - #shot + 1
  local avoid = bow.wary and shot[1] or nil
  if bow.last_only then
    return list_shortest(tunnels, from, behind, range, avoid)
  end
  local depth, ways, forks = 1, #tunnels:exits(from), math.max(#tunnels:exits(from) - 1, 2)
  while depth < math.min(range, MOST_DEPTH) and ways * forks <= MOST_FLIGHTS do
    depth, ways = depth + 1, ways * forks
  end
  for shorter = math.min(depth, range), 1, -1 do
    local all = list_to_depth(tunnels, from, behind, range, avoid, shorter)
    if all then
      return all
    end
  end
  return {}
end

---@param flight wumpus.Flight
---@param chances number[]
---@return number # its chance of a hit in the caves that it is known to pass
function flights.hit(flight, chances)
  local caves, hit = flight.caves, 0
  for i = 1, #caves do
    hit = hit + chances[caves[i]]
  end
  return hit
end

---@param flight wumpus.Flight
---@param chances number[]
---@return integer[] # its path, as far as the last cave that adds to its chance
function flights.trimmed(flight, chances)
  local path, length, passed = flight.path, 1, {}
  for i, cave in ipairs(path) do
    length = (flight.blind > 0 or chances[cave] > 0 and not passed[cave]) and i or length
    passed[cave] = true
  end
  return table.move(path, 1, length, 1, {})
end

---@param tunnels wumpus.Tunnels
---@param bow wumpus.Bow
---@param shot integer[] as for `list`
---@param chances number[] of the wumpus
---@return integer[]? path the best way on; nil if no way adds to the chance of a hit
---@return number hit
function flights.best(tunnels, bow, shot, chances)
  local best, best_hit, best_worth = nil, 0, 0
  for _, flight in ipairs(flights.list(tunnels, bow, shot)) do
    local hit = flights.hit(flight, chances)
    local worth = hit + (1 - hit) * flight.blind / #chances / 2
    if worth > 0 and worth > best_worth - 1e-12 then
      local path = flights.trimmed(flight, chances)
      if not best or worth > best_worth + 1e-12 or #path < #best then
        best, best_hit, best_worth = path, hit, worth
      end
    end
  end
  if not best then -- it may be further off than flights are listed
    local range, avoid = bow.range - #shot + 1, bow.wary and shot[1] or nil
    local far = list_shortest(tunnels, shot[#shot], shot[#shot - 1], range, avoid, chances)[1]
    return far and far.path, far and flights.hit(far, chances) or 0
  end
  return best, best_hit
end

return flights
