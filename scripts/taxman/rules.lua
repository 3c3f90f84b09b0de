-- The rules of Taxman. docs/taxman.md lists the keys of game.state.
local legal = require("legal")
local listing = require("ui.listing")
local lists = require("typein.list")

local rules = {}

local DEFAULT_SIZE, MOST_NUMBERS = 20, 100000

---@param game typein.Game
---@param line string such as "take 6"
---@return string? # from the number on
local function without_words(game, line)
  local words, rest = line:match("^(%D*)(.-)[.!]?$")
  for word in words:gmatch("[^ ,]+") do
    local meaning, whole = game:match(word, { take = game.text.word_take })
    if not (meaning and whole) then
      return nil
    end
  end
  return rest ~= line and rest or nil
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
    local wanted = game:ask {
      id = "regulations",
      prompt = game.text.ask_regulations,
      kind = "yesno",
      default = false,
      setup = true,
      cosmetic = true,
      understand = function(line)
        return line:find("^%d[%d,]*$") and "no " .. line or nil -- the size, a question early
      end,
    }
    if wanted then
      game:say("\n" .. game:format("instructions", { list = game.text.list_asked }) .. "\n")
    end
    size = game:ask {
      id = "size",
      prompt = game.text.ask_size,
      min = game.settings.missing + 1,
      max = MOST_NUMBERS,
      default = math.min(DEFAULT_SIZE + game.settings.missing, MOST_NUMBERS),
      understand = function(line)
        return without_words(game, line)
      end,
      setup = true,
    }
  end
  return lists.range(1, size)
end

---@param game typein.Game
---@param list typein.List
---@return typein.List # the same, less the `missing` numbers
local function with_gaps(game, list)
  local count, numbers = game.settings.missing, {}
  if count >= list:count() then
    game:reject("missing", game:format("bad_missing", { count = count, size = list:count() }))
  end
  for n in list:each() do
    numbers[#numbers + 1] = n
  end
  game.rng:shuffle(numbers)
  return lists.new(table.move(numbers, count + 1, #numbers, 1, {}))
end

---Lays out the list, with both totals at 0.
---@param game typein.Game
function rules.setup(game)
  local state = game.state
  state.player, state.taxman, state.picks = 0, 0, {}
  state.list, state.taken, state.taxed = lists.new(), lists.new(), lists.new()
  state._largest, state._open = nil, nil
  local list = game.rules.numbers(game)
  state.first_list = game.settings.missing > 0 and with_gaps(game, list) or list
  state.list = state.first_list:copy()
end

---Returns the ascending array of numbers that the taxman would get for `n` now, and changes
---nothing. An empty array makes `n` illegal, for good.
---@param game typein.Game
---@param n integer
---@return integer[]
function rules.taxes(game, n)
  return game.state.list:divisors(n)
end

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
  local least = math.min(state.first_list:after(), state.list:after()) -- a mod may add numbers
  local most = math.max(state.first_list:before(), state.list:before())
  local n = game:ask {
    id = "take",
    prompt = game.text.ask_take,
    help = game.text.help_take,
    min = least,
    max = most,
    refusal = function(given)
      if type(given) == "number" then
        return game:format("out_of_range", { n = given, least = least, most = most })
      end
    end,
    understand = function(line)
      return without_words(game, line)
    end,
    check = function(given)
      if legal.is(game, given) then
        return true
      end
      local why = state.list:has(given) and "no_factors" or state.first_list:has(given) and "gone"
      return false, game:format(why or "never_there", { n = given })
    end,
    legal = function()
      return legal.all(game)
    end,
  }
  game.rules.take(game, n)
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
