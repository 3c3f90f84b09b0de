-- A beam search, for a rule that the solver can't model: after each move it keeps only the
-- positions in which the player leads by most.
local model = require("advisor.model")

-- Work is counted in numbers looked at. A call of the rule may look at the whole list.
local MOST_WORK, WORK_OF_A_CALL, MOST_WIDTH = 10000000, 50, 500

---@class taxman.Position
---@field list typein.List? made only for a position that is kept
---@field key integer a hash of the numbers that have gone
---@field score integer
---@field lead integer
---@field n integer? the move that led here
---@field taxes integer[]?
---@field before taxman.Position?

---@param n integer
---@return integer
local function hash(n)
  n = (n ~ n >> 15) * 0x9E3779B97F4A7C15
  n = (n ~ n >> 31) * 0xBF58476D1CE4E5B9
  return n ~ n >> 29
end

---Every position one move on. Of two with the same list, the one with the higher score stays.
---@param taxes taxman.Taxes
---@param positions taxman.Position[]
---@return taxman.Position[]
local function expand(taxes, positions)
  local found, places = {}, {}
  for _, from in ipairs(positions) do
    local list = assert(from.list)
    for n in list:each() do
      local due = taxes(list, n)
      if due[1] then
        local key, score, lead = from.key ~ hash(n), from.score + n, from.lead + n
        for _, tax in ipairs(due) do
          if tax ~= n and list:has(tax) then
            key, lead = key ~ hash(tax), lead - tax
          end
        end
        local place = places[key] or #found + 1
        if not found[place] or found[place].score < score then
          places[key] = place
          found[place] =
            { key = key, score = score, lead = lead, n = n, taxes = due, before = from }
        end
      end
    end
  end
  return found
end

---@param taxes taxman.Taxes
---@param list typein.List
---@return integer[] picks none if the list is too long to search
---@return boolean complete whether no position was dropped, so that these are the best
return function(taxes, list)
  local count = list:count()
  local width = math.min(MOST_WIDTH, MOST_WORK // (count * count * (count + WORK_OF_A_CALL) + 1))
  local best = { list = list, key = 0, score = 0, lead = 0 } ---@type taxman.Position
  local positions, complete = { width >= 1 and best or nil }, width >= 1
  while positions[1] do
    local found = expand(taxes, positions)
    table.sort(found, function(a, b)
      return a.lead > b.lead
    end)
    positions, complete = {}, complete and #found <= width
    for i, position in ipairs(found) do
      best = position.score > best.score and position or best
      if i <= width then
        position.list = position.before.list:copy()
        model.take(position.list, position.n, position.taxes)
        positions[i] = position
      end
    end
  end
  local picks = {}
  while best.before do
    table.insert(picks, 1, best.n)
    best = assert(best.before)
  end
  return picks, complete
end
