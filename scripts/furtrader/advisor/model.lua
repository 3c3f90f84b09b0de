-- The advisor's picture of the game: every position as a number, and where each command leads.
--
-- Wealth is left out. The aim is the logarithm of the score, in which a gain of a tenth is worth
-- the same to rich and poor.
local model = {}

local MOST_RUNGS, LONG_RUNGS = 10, 3

---The commands that take a tick. Of two equally good, the earlier is chosen.
model.COMMANDS = { "rates", "deal", "search", "eat", "sleep" }
model.DEAD = 1 -- the number of that position

---The values of a counter that get positions of their own: all of them if they are few, and
---otherwise the low ones, where the danger is, and then a few long steps.
---@param top integer
---@return integer[]
local function ladder(top)
  local rungs = { 0 }
  while rungs[#rungs] < top do
    local last, left = rungs[#rungs], MOST_RUNGS - #rungs
    local stride = left <= LONG_RUNGS and (top / last) ^ (1 / left) or 1
    rungs[#rungs + 1] = math.max(last + 1, math.floor(last * stride + 0.5))
  end
  return rungs
end

---@param rungs integer[]
---@param value number
---@return integer # how many rungs are below the one that it stands on
---@return number # how far it is towards the next, from 0 to 1
local function locate(rungs, value)
  if rungs[value + 1] == value then
    return value, 0
  end
  local at = #rungs
  while rungs[at] > value do
    at = at - 1
  end
  return at - 1, at < #rungs and (value - rungs[at]) / (rungs[at + 1] - rungs[at]) or 0
end

---@class furtrader.Model
---@field size integer the highest number of a position
---@field each fun(visit: fun(position: furtrader.Position)) in the order of their numbers
---@field follow fun(from: furtrader.Position, command: string, reach: furtrader.Reach): boolean

---@alias furtrader.Reach fun(position: integer, chance: number)

---@param settings table
---@param horizon integer the most commands that will be looked ahead
---@return furtrader.Model
function model.new(settings, horizon)
  local hungers, rests = ladder(settings.hunger - 1), ladder(settings.rest - 1)
  local foods = ladder(horizon // settings.hunger + 1)
  local post, refill, bugs = settings.post_chance, settings.food_chance, settings.bug_chance

  ---Lets the tick pass. A counter between two rungs is shared between them.
  ---@param reach furtrader.Reach
  local function land(reach, chance, hunger, rest, food, at_post, rates_seen)
    if chance == 0 then
      return
    elseif hunger < 1 or rest < 1 then
      return reach(model.DEAD, chance)
    end
    local h, h_part = locate(hungers, hunger - 1)
    local r, r_part = locate(rests, rest - 1)
    local f, f_part = locate(foods, food)
    local position = ((h * #rests + r) * #foods + f) * 4 + (rates_seen and 2 or 0)
    position = position + (at_post and 1 or 0) + model.DEAD + 1
    if h_part + r_part + f_part == 0 then
      return reach(position, chance)
    end
    for h_up = 0, math.ceil(h_part) do
      for r_up = 0, math.ceil(r_part) do
        for f_up = 0, math.ceil(f_part) do
          local part = (h_up == 1 and h_part or 1 - h_part)
            * (r_up == 1 and r_part or 1 - r_part)
            * (f_up == 1 and f_part or 1 - f_part)
          reach(position + ((h_up * #rests + r_up) * #foods + f_up) * 4, chance * part)
        end
      end
    end
  end

  ---Calls `reach` for each outcome. Returns false for a command that is refused or pointless.
  local function follow(from, command, reach)
    local hunger, rest, food = from.hunger, from.rest, from.food
    local at_post, seen = from.at_post, from.rates_seen
    if command == "search" then
      land(reach, 1 - post, hunger, rest, food, false, seen)
      land(reach, post * (1 - refill), hunger, rest, food, true, seen)
      land(reach, post * refill, hunger, rest, food + 1, true, seen)
    elseif command == "sleep" then
      land(reach, bugs, hunger, rest, food, at_post, seen)
      land(reach, 1 - bugs, hunger, settings.rest, food, at_post, seen)
    elseif command == "eat" and food >= 1 then
      land(reach, 1, settings.hunger, rest, food - 1, at_post, seen)
    elseif command == "rates" and at_post and not seen then
      land(reach, 1, hunger, rest, food, true, true)
    elseif command == "deal" and at_post and seen then
      land(reach, 1, hunger, rest, food, false, false)
    else
      return false
    end
    return true
  end

  local function each(visit)
    local position = {}
    for _, hunger in ipairs(hungers) do
      for _, rest in ipairs(rests) do
        for _, food in ipairs(foods) do
          position.hunger, position.rest, position.food = hunger, rest, food
          for place = 0, 3 do
            position.at_post, position.rates_seen = place % 2 == 1, place >= 2
            visit(position)
          end
        end
      end
    end
  end

  return { size = model.DEAD + #hungers * #rests * #foods * 4, each = each, follow = follow }
end

return model
