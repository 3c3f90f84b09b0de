-- The rules of Fur Trader, in the order of play. docs/furtrader-reference.md has game.state.
--
-- Each RND of the ZX81 listing is one rng:float() here, in the same order and the same formula,
-- so that a seed plays the very game that the listing would. [Brackets] give its line numbers.
local asking = require("ui.asking")
local deals = require("advisor.deals")
local menu = require("ui.menu")
local report = require("ui.report")
local stores = require("stores")

local rules = {}

-- Setting up

---Loads the pack-horses. [6-16]
---@param game typein.Game
function rules.setup(game)
  local settings, state = game.settings, game.state
  state.cash, state.food = settings.cash, settings.food
  state.hunger, state.rest = settings.hunger, settings.rest
  state.at_post, state.rates_seen, state.turn, state.history = false, false, 0, {}
  state.kinds, state.furs, state.price_ranges = game.rules.furs(game), {}, nil
  for _, fur in ipairs(state.kinds) do
    state.furs[fur.name] = fur.start
  end
  state.commands = game.rules.commands(game)
  stores.count(game)
end

---Returns the kinds of fur, by `order` and then by name: an array of { name, low, high, start }.
---@param game typein.Game
---@return furtrader.Fur[]
function rules.furs(game)
  local kinds, order = {}, {}
  for name, fur in pairs(game.settings.furs) do
    kinds[#kinds + 1] = { name = name, low = fur.low, high = fur.high, start = fur.start }
    order[name] = fur.order or math.huge
    if fur.low > fur.high then
      game:reject("furs", game:format("bad_range", kinds[#kinds]))
    end
  end
  table.sort(kinds, function(a, b)
    return order[a.name] < order[b.name] -- `pairs` went by name, and the sort is stable
  end)
  return kinds
end

---@param game typein.Game
---@return string?
local function refuse_rates(game)
  return not game.state.at_post and game.text.not_at_post or nil
end

---@param game typein.Game
---@return string?
local function refuse_deal(game)
  return refuse_rates(game) or not game.state.rates_seen and game.text.rates_first or nil
end

---Returns the menu, in order: an array of { name, aliases, run, refusal, help }. [50-200]
---@param game typein.Game
---@return furtrader.Command[]
function rules.commands(game)
  local run = game.rules
  return {
    { name = "search", run = run.search },
    { name = "sleep", run = run.sleep },
    { name = "eat", run = run.eat },
    { name = "status", run = run.status },
    { name = "rates", run = run.rates, refusal = refuse_rates },
    { name = "deal", run = run.deal, refusal = refuse_deal },
    { name = "retire", run = run.retire, final = true },
  }
end

-- A turn

---One turn: asks for a command, runs it, and lets a tick pass.
---@param game typein.Game
function rules.turn(game)
  local state = game.state
  report.condition(game)
  menu.ask(game).run(game)
  if not state.ending then
    state.turn = state.turn + 1
    game.rules.tick(game)
  end
end

---The listing throws a die, INT(RND * sides + lowest), and asks whether it came up low.
---@param game typein.Game
---@param chance number
---@param sides integer
---@param lowest integer
---@return boolean
local function happens(game, chance, sides, lowest)
  return game.rng:float() * sides + lowest < chance * sides + lowest
end

---Looks for a trading post, which may have food to spare. Failing loses the last one. [1000-1520]
---@param game typein.Game
function rules.search(game)
  local state = game.state
  state.at_post = happens(game, game.settings.post_chance, 10, 1)
  game:tell(state.at_post and "found_post" or "found_nothing")
  if state.at_post and happens(game, game.settings.food_chance, 2, 0) then
    state.food = state.food + 1
    game:tell("found_food")
  end
end

---Restores rest, unless the bed bugs bite. [2000-2020]
---@param game typein.Game
function rules.sleep(game)
  if happens(game, game.settings.bug_chance, 5, 0) then
    game:tell("bed_bugs")
    game:flush()
  else
    game.state.rest = game.settings.rest
    game:tell("slept")
  end
end

---Restores hunger, for one pack-horse of food. [3010-3040]
---@param game typein.Game
function rules.eat(game)
  local state = game.state
  if state.food > 0 then
    state.food, state.hunger = state.food - 1, game.settings.hunger
    game:tell("ate")
  else
    game:tell("no_food")
  end
end

---Counts the cash and the furs. [4000-4140]
---@param game typein.Game
function rules.status(game)
  stores.count(game)
  game:tell("counting")
  report.stores(game)
end

---Shows the prices, which are drawn when first looked at and hold until a deal. [5000-5100]
---@param game typein.Game
function rules.rates(game)
  local state = game.state
  if not state.rates_seen then
    state.prices, state.rates_seen = game.rules.prices(game), true
  end
  report.rates(game)
end

---Returns new prices: a table of dollars by the fur's name. [5005-5030]
---@param game typein.Game
---@return table<string, integer>
function rules.prices(game)
  local prices = {}
  game.state.price_ranges = game.rules.market(game)
  for _, fur in ipairs(game.state.price_ranges) do
    prices[fur.name] = math.floor(game.rng:float() * (fur.high - fur.low + 1)) + fur.low
  end
  return prices
end

---Returns the furs as this post trades them: a new array of { name, low, high }.
---@param game typein.Game
---@return furtrader.Fur[]
function rules.market(game)
  local market = {}
  for i, fur in ipairs(game.state.kinds) do
    market[i] = { name = fur.name, low = fur.low, high = fur.high, start = fur.start }
  end
  return market
end

---Sells and then buys, fur by fur. It ends the stay at the post, and the prices. [6000-6425]
---@param game typein.Game
function rules.deal(game)
  local state = game.state
  state.ledger = {}
  stores.count(game)
  game:tell("dealing", { cash = state.cash })
  for _, fur in ipairs(state.kinds) do
    game.rules.sell(game, fur.name)
  end
  for _, fur in ipairs(state.kinds) do
    game.rules.buy(game, fur.name)
  end
  game.rules.move_on(game)
  game:show()
  game:tell("dealt")
  deals.note(state)
  state.ledger = nil
end

---Leaves the post, and its prices with it. Only a deal does so: a search takes them along.
---@param game typein.Game
function rules.move_on(game)
  game.state.at_post, game.state.rates_seen = false, false
end

---@param game typein.Game
---@param side "sell"|"buy"
---@param name string
---@param most integer
local function trade(game, side, name, most)
  local state = game.state
  local price = state.prices[name]
  local count = asking.count(game, side, name, most)
  if count > 0 then
    local gained = side == "buy" and count or -count
    state.furs[name], state.cash = state.furs[name] + gained, state.cash - gained * price
    table.insert(state.ledger, { fur = name, count = gained, price = price })
    stores.count(game)
    local values = { fur = name, count = count, sum = count * price, cash = state.cash }
    game:tell(side == "buy" and "bought" or "sold", values)
  end
end

---Asks how many of a fur to sell, unless the player has none. [6040-6215]
---@param game typein.Game
---@param name string
function rules.sell(game, name)
  if game.state.furs[name] > 0 then
    trade(game, "sell", name, game.state.furs[name])
  end
end

---Asks how many of a fur to buy, unless the player can't afford one. [6220-6413]
---@param game typein.Game
---@param name string
function rules.buy(game, name)
  local state = game.state
  if state.cash >= state.prices[name] then
    trade(game, "buy", name, state.cash // state.prices[name])
  end
end

---Ends the game alive, at once.
---@param game typein.Game
function rules.retire(game)
  game:tell("retired")
  game.rules.finish(game, "win", "retired")
end

-- Between turns

---Time passes: hunger and rest may kill, robbers may call, and the game may be won. [7000-7250]
---@param game typein.Game
function rules.tick(game)
  local settings, state = game.settings, game.state
  state.hunger, state.rest = state.hunger - 1, state.rest - 1
  local death = state.hunger < 0 and "starved" or state.rest < 0 and "exhausted"
  if not death then
    game.rules.rob(game)
  end
  state.history[#state.history + 1] = state.counted.worth
  local reason = death
    or game.rules.worth(game) >= settings.goal and "goal"
    or state.turn == settings.turns and "turns"
  if reason then
    game:tell(reason)
    game.rules.finish(game, death and "loss" or "win", reason)
  end
end

---@param game typein.Game
---@param amount integer
---@return integer # what robbers leave of it
local function after_robbers(game, amount)
  return amount - math.floor(game.rng:float() * (amount * game.settings.rob_share))
end

---Robbers may take some of each fur, and other robbers may take some cash. [7040-7240]
---@param game typein.Game
function rules.rob(game)
  local state = game.state
  if happens(game, game.settings.rob_chance, 125, 0) then
    for _, fur in ipairs(state.kinds) do
      state.furs[fur.name] = after_robbers(game, state.furs[fur.name])
    end
    state.robbed = true
    game:tell("furs_robbed")
  end
  if happens(game, game.settings.rob_chance, 125, 0) then
    state.cash, state.robbed = after_robbers(game, state.cash), true
    game:tell("cash_robbed")
  end
end

-- The end

---Ends the game after this turn, as a "win", "loss" or "draw", for a reason in one word.
---@param game typein.Game
---@param outcome string
---@param reason string
function rules.finish(game, outcome, reason)
  game.state.ending = game.state.ending or { outcome = outcome, reason = reason }
end

---Reads the will, or the accounts of a trader who lived. [8030-8210]
---@param game typein.Game
function rules.will(game)
  local state = game.state
  stores.count(game)
  state.history[#state.history + 1] = state.counted.worth
  game:tell(state.ending.outcome == "loss" and "will" or "accounts")
  game:tell("cash", { cash = state.cash })
  for _, fur in ipairs(state.kinds) do
    local count, price = state.furs[fur.name], game.rules.value(game, fur)
    if count > 0 then
      game:tell("furs_valued", { fur = fur.name, count = count, price = price })
    end
  end
  report.accounts(game)
  if state.food > 0 then
    game:tell("food_left", { food = state.food })
  end
  report.career(game)
  local worth = state.counted.worth
  game:tell(worth < 0 and "worth_owed" or "worth", { worth = math.abs(worth), turns = state.turn })
  if game.settings.forfeit > 0 and state.ending.outcome == "loss" then
    game:tell("forfeited", { score = game.rules.score(game) })
  end
end

local MOST_WORTH = 1000000000000000000 -- sums stop here, far above any goal, and never overflow

---Returns the net worth: cash, furs and accounts. [8112-8118]
---@param game typein.Game
---@return integer
function rules.worth(game)
  local state = game.state
  local worth = state.cash
  for _, fur in ipairs(state.kinds) do
    local count, price = state.furs[fur.name], game.rules.value(game, fur)
    local too_much = price > 0 and count > (MOST_WORTH - worth) // price
    worth = too_much and MOST_WORTH or worth + count * price
  end
  for _, account in ipairs(game.rules.accounts(game)) do
    worth = worth + account.amount
  end
  return worth
end

---Returns what one fur counts for in the net worth: the last price seen, or else a middling one.
---@param game typein.Game
---@param fur furtrader.Fur
---@return integer
function rules.value(game, fur)
  local prices = game.state.prices
  return prices and prices[fur.name] or (fur.low + fur.high) // 2
end

---Returns what the trader has besides cash and furs: an array of { name, amount }, which is empty
---but for mods. A debt is negative.
---@param game typein.Game
---@return furtrader.Account[]
function rules.accounts(game) -- luacheck: no unused args
  return {}
end

---Returns the score: the net worth, less what dying costs of it.
---@param game typein.Game
---@return integer
function rules.score(game)
  local worth, share = game.rules.worth(game), game.settings.forfeit
  local pays = share > 0 and worth > 0 and game.state.ending.outcome == "loss"
  return pays and math.floor(worth * (1 - share)) or worth
end

return rules
