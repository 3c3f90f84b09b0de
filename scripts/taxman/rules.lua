-- The rules of Taxman, in the order of play. docs/taxman-reference.md has game.state.
local asking = require("ui.asking")
local legal = require("legal")
local listing = require("ui.listing")
local lists = require("typein.list")
local with_gaps = require("gaps")

local rules = {}

local MOST_NUMBERS = 100000

-- Setting up

---Lays out the list, with both totals at 0.
---@param game typein.Game
function rules.setup(game)
  local state = game.state
  state.player, state.taxman, state.picks = 0, 0, {}
  state.list, state.taken, state.taxed = lists.new(), lists.new(), lists.new()
  legal.forget(game)
  local list = game.rules.numbers(game)
  state.first_list = game.settings.missing > 0 and with_gaps(game, list) or list
  state.list = state.first_list:copy()
end

---Returns the starting typein.list; in a mod an array will do. If no setting gives it, offers
---the regulations and asks.
---@param game typein.Game
---@return typein.List
function rules.numbers(game)
  local numbers, size = game.settings.numbers, game.settings.size
  if numbers then
    local list = #numbers <= MOST_NUMBERS and lists.new(numbers) or lists.new()
    if list:count() == 0 or list:count() ~= #numbers then
      game:reject("numbers", game:format("bad_numbers", { most = MOST_NUMBERS }))
    end
    game:tell("greeting")
    return list
  end
  game:tell("greeting")
  if not size then
    if asking.regulations(game) then
      game:say("\n" .. game:format("instructions", { list = game.text.list_asked }) .. "\n")
    end
    size = asking.size(game, MOST_NUMBERS)
  end
  return lists.range(1, size)
end

-- A turn

---Returns whether any number can still be taken.
---@param game typein.Game
---@return boolean
function rules.can_move(game)
  return legal.largest(game) ~= nil
end

---One turn: shows the list, asks for a number and takes it.
---@param game typein.Game
function rules.turn(game)
  local state = game.state
  game:show(state.picks[1] and "new_list" or "list", { list = listing(game, state.list, " ") })
  game.rules.take(game, asking.take(game))
end

---Returns the ascending array of numbers that the taxman would get for `n` now, and changes
---nothing. An empty array makes `n` illegal, for good.
---@param game typein.Game
---@param n integer
---@return integer[]
function rules.taxes(game, n)
  return game.state.list:divisors(n)
end

---@param state table
---@param n integer
local function pay(state, n)
  if state.list:remove(n) then
    state.taxed:add(n)
    state.taxman = state.taxman + n
  end
end

---The player takes `n`, and the taxman takes his taxes.
---@param game typein.Game
---@param n integer
function rules.take(game, n)
  local state = game.state
  local taxes = game.rules.taxes(game, n)
  state.list:remove(n)
  state.taken:add(n)
  state.picks[#state.picks + 1] = n
  state.player = state.player + n
  for i = 1, #taxes do
    pay(state, taxes[i])
  end
  game:tell(
    "taken",
    { n = n, taxes = listing(game, taxes, ", "), player = state.player, taxman = state.taxman }
  )
end

-- The end

---When nothing can be taken, the taxman gets the rest.
---@param game typein.Game
function rules.collect(game)
  local state = game.state
  local rest = state.list:copy()
  for n in rest:each() do
    pay(state, n)
  end
  if rest:count() > 0 then
    game:tell("rest", { rest = listing(game, rest, ", ") })
  end
  game:show()
end

---Returns who has won: "player", "taxman" or "nobody".
---@param game typein.Game
---@return string
function rules.winner(game)
  local lead = game.state.player - game.state.taxman
  return lead > 0 and "player" or lead < 0 and "taxman" or "nobody"
end

---Tells who has won, and returns the outcome: "win", "loss" or "draw".
---@param game typein.Game
---@return string
function rules.ending(game)
  local winner = game.rules.winner(game)
  local outcome = winner == "player" and "win" or winner == "taxman" and "loss" or "draw"
  game:tell(outcome, { player = game.state.player, taxman = game.state.taxman })
  return outcome
end

---Returns the score: the player's total.
---@param game typein.Game
---@return number
function rules.score(game)
  return game.state.player
end

return rules
