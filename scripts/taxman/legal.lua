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

---For a new list, of which nothing is known.
---@param game typein.Game
function legal.forget(game)
  game.state.largest_legal, game.state.legal_cache = nil, nil
end

---@param game typein.Game
---@return integer?
function legal.largest(game)
  local state = game.state
  local n = state.largest_legal or state.list:before()
  while n and not is_legal(game, n) do
    n = state.list:before(n)
  end
  local last = state.largest_legal
  state.largest_legal = n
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
  local cache, moves = state.legal_cache, #state.picks
  if cache and cache.moves == moves - 1 then
    follow_move(game, cache.open, cache.before)
    cache.moves = moves
  end
  if cache and cache.moves == moves then
    return cache.open
  end
  local open = state.list:copy()
  for n in open:each() do
    recheck(game, open, n)
  end
  -- Under a mod, any number may depend on any other.
  if open:count() > FEW and not next(game.modded) then
    state.legal_cache = { open = open, before = state.list:copy(), moves = moves }
  end
  return open
end

return legal
