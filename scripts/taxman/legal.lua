-- Which numbers can be taken. An illegal number stays so and is never tried again, which keeps a
-- long game from taking quadratic time.
local legal = {}

local FEW = 16 -- legal numbers, which are as quick to try afresh as to keep up to date

---@param game typein.Game
---@param n integer
---@return boolean
local function is_legal(game, n)
  return game.state.list:has(n) and game.rules.taxes(game, n)[1] ~= nil
end
legal.is = is_legal

---@param game typein.Game
---@return integer?
function legal.largest(game)
  local state = game.state
  local n = state._largest or state.list:before()
  while n and not is_legal(game, n) do
    n = state.list:before(n)
  end
  local last = state._largest
  state._largest = n
  if not n and last and next(game.modded) then
    return legal.largest(game) -- a last look, in case a mod has put numbers in the list
  end
  return n
end

---@param game typein.Game
---@param open typein.List
---@param n integer
local function recheck(game, open, n)
  if not is_legal(game, n) then
    open:remove(n)
  end
end

---Only the multiples of a number that has just left the list can have lost their last factor.
---@param game typein.Game
---@param open typein.List what was legal one move ago
---@param before typein.List the list one move ago; brought up to date
local function follow_move(game, open, before)
  local picks = game.state.picks
  local gone = before:divisors(picks[#picks])
  gone[#gone + 1] = picks[#picks]
  for i = 1, #gone do
    before:remove(gone[i])
    open:remove(gone[i])
  end
  for i = 1, #gone do
    local multiples = open:multiples(gone[i])
    for j = 1, #multiples do
      recheck(game, open, multiples[j])
    end
  end
end

---@param game typein.Game
---@return typein.List # not to be changed
function legal.all(game)
  local state = game.state
  local open, moves = state._open, #state.picks
  if open and state._moves == moves - 1 then
    follow_move(game, open, state._before)
  elseif not open or state._moves ~= moves then
    open = state.list:copy()
    for n in open:each() do
      recheck(game, open, n)
    end
    -- Under a mod, any number may depend on any other.
    if open:count() <= FEW or next(game.modded) then
      return open
    end
    state._before = state.list:copy()
  end
  state._open, state._moves = open, moves
  return open
end

return legal
