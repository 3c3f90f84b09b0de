-- The rules as the advisor sees them: `taxes`, asked about lists other than the game's own.
local lists = require("typein.list")

local model = {}

---@alias taxman.Taxes fun(list: typein.List, n: integer): integer[]

-- These keep the trials within the time limit, even for a rule that scans the whole list.
local MOST_PROBED, MOST_PROBED_IN_PLACE = 1200, 400 -- numbers in a list
local MOST_PAIRS = 50000
local MOST_FOR_ALL_SUBSETS = 5

---@type taxman.Taxes
function model.ordinary(list, n)
  return list:divisors(n)
end

---The game's rule, on any list. It raises an error if the rule reads more of the state than that.
---@param game typein.Game
---@return taxman.Taxes
function model.taxes(game)
  local state = setmetatable({}, {
    __index = function(_, key)
      error("the advisor does not know state." .. tostring(key))
    end,
  })
  local stand_in = setmetatable({ state = state }, { __index = game })
  local rule = game.rules.taxes
  return function(list, n)
    state.list = list
    return rule(stand_in, n)
  end
end

---Removes `n` and its taxes from the list.
---@param list typein.List
---@param n integer
---@param taxes integer[]
function model.take(list, n, taxes)
  list:remove(n)
  for i = 1, #taxes do
    list:remove(taxes[i])
  end
end

---@param count integer
---@return (fun(i: integer): boolean)[] # ways to keep some of so many items
local function subsets(count)
  local all = {}
  local few = count <= MOST_FOR_ALL_SUBSETS
  for bits = 0, few and (1 << count) - 1 or -1 do
    all[#all + 1] = function(i)
      return bits >> (i - 1) & 1 == 1
    end
  end
  for edge = 1, few and 0 or count do
    all[#all + 1] = function(i)
      return i < edge
    end
    all[#all + 1] = function(i)
      return i == edge
    end
    all[#all + 1] = function(i)
      return i > edge
    end
  end
  return all
end

---Whether the taxes on `n` are those of now, less what has gone, as the numbers around it go.
---@param taxes taxman.Taxes
---@param list typein.List changed meanwhile, and put back
---@param n integer
---@return boolean
local function is_steady_for(taxes, list, n)
  local now = taxes(list, n)
  local due, near = lists.new(now), list:divisors(n)
  for _, tax in ipairs(now) do
    near[#near + 1] = n % tax ~= 0 and tax or nil
  end
  local steady, short = true, list:count() <= MOST_PROBED_IN_PLACE
  for _, keeps in ipairs(subsets(#near)) do
    local expected, alone = {}, lists.new { n }
    for i, other in ipairs(near) do
      if keeps(i) then
        alone:add(other)
        expected[#expected + 1] = due:has(other) and other or nil
      else
        list:remove(other)
      end
    end
    table.sort(expected)
    local wanted = table.concat(expected, " ")
    local in_place = short or alone:count() == 1
    steady = steady
      and (not in_place or table.concat(taxes(list, n), " ") == wanted)
      and table.concat(taxes(alone, n), " ") == wanted
    for _, other in ipairs(near) do
      list:add(other)
    end
  end
  return steady
end

---The solver assumes that a number's taxes never change, except by leaving the list. A mod's rule
---is a black box, so this can only try it, in the positions that would show otherwise.
---@param taxes taxman.Taxes
---@param list typein.List
---@return boolean
function model.is_steady(taxes, list)
  if list:count() > MOST_PROBED then
    return false
  end
  local scratch, pairs_left = list:copy(), MOST_PAIRS
  for n in list:each() do
    local count = #taxes(list, n)
    pairs_left = pairs_left - count - count * count // 20 -- a probe's cost grows as the square
    if pairs_left < 0 or not is_steady_for(taxes, scratch, n) then
      return false
    end
  end
  return true
end

return model
