-- How to split a fortune between cash and furs so that it grows fastest in the long run.
--
-- Kelly's rule (1956) is to maximise the expected logarithm of wealth. That depends on little but
-- the mean and variance of a holding, and since prices are independent the best one can be solved
-- for directly, however many kinds of fur there are.
local portfolio = {}

local TINY = 1e-6 -- the variance of what has none, to divide by
local POINTS, STRIDE = 601, 93 -- a Korobov lattice, which samples prices more evenly than chance
local MOST_QUOTES = 10000 -- cuts the sample short when there are very many furs

---One kind of fur in a holding. What the shares leave is cash.
---@class furtrader.Stake
---@field mean number what a dollar in it turns into at the next prices
---@field variance number of that
---@field share number of the whole fortune

---@param fur furtrader.Fur
---@return number
function portfolio.average(fur)
  return (fur.low + fur.high) / 2
end

---@param fur furtrader.Fur
---@param price number
---@param share number
---@return furtrader.Stake
local function stake_in(fur, price, share)
  local faces = fur.high - fur.low + 1.0
  local variance = (faces * faces - 1) / 12 / price / price + TINY
  return { mean = portfolio.average(fur) / price, variance = variance, share = share }
end

---@param stakes furtrader.Stake[]
---@return number mean of the whole fortune's return
---@return number risk its variance, relative to the mean
local function moments(stakes)
  local mean, variance = 1, 0
  for i = 1, #stakes do
    local stake = stakes[i]
    mean = mean + stake.share * (stake.mean - 1)
    variance = variance + stake.share * stake.share * stake.variance
  end
  return mean, variance / mean / mean
end

---The expected logarithm of the return, which is taken to be spread evenly, as one fur's price is.
---@param stakes furtrader.Stake[]
---@return number
local function growth(stakes)
  local mean, risk = moments(stakes)
  local reach = math.min(math.sqrt(3 * risk) + TINY, 1 - TINY)
  local low, high = 1 - reach, 1 + reach
  return math.log(mean) + (high * math.log(high) - low * math.log(low)) / (high - low) - 1
end

---Sets the shares that give the most of `tolerance * mean - variance / 2`. A fur is held as far as
---its mean clears a bar. That starts at what cash returns, and rises while too much would be spent.
---@param stakes furtrader.Stake[]
---@param tolerance number
local function allot(stakes, tolerance)
  local bar = 1
  repeat
    local last, means, weights = bar, 0, 0
    for i = 1, #stakes do
      local stake = stakes[i]
      local weight = stake.mean > bar and tolerance / stake.variance or 0
      stake.share = weight * (stake.mean - bar)
      means, weights = means + weight * stake.mean, weights + weight
    end
    bar = weights > 0 and (means - 1) / weights or last
  until bar <= last
end

---The best holding at these prices.
---@param kinds furtrader.Fur[]
---@param prices table<string, integer>
---@return number growth its expected logarithmic return
---@return furtrader.Stake[] # in the order of `kinds`
function portfolio.best(kinds, prices)
  local stakes, tolerance = {}, 1
  for i, fur in ipairs(kinds) do
    stakes[i] = stake_in(fur, prices[fur.name], 0)
  end
  for _ = 1, 3 do
    allot(stakes, tolerance)
    -- The tolerance at which `growth` is level, to first order in the risk.
    local mean, risk = moments(stakes)
    tolerance = mean * (1 - 0.8 * risk)
  end
  return growth(stakes), stakes
end

---@param view furtrader.View
---@param fur furtrader.Fur
---@return number # a float, since a count times a price can be too much for an integer
local function price_of(view, fur)
  return (view.prices and view.prices[fur.name] or (fur.low + fur.high) // 2) + 0.0
end

---@param view furtrader.View
---@return number # as last counted
function portfolio.worth(view)
  local worth = view.cash + 0.0
  for _, fur in ipairs(view.kinds) do
    worth = worth + view.furs[fur.name] * price_of(view, fur)
  end
  return worth
end

---@param view furtrader.View
---@return number # the expected logarithmic return of what the player holds now
function portfolio.held(view)
  local stakes, worth = {}, math.max(portfolio.worth(view), 1)
  for i, fur in ipairs(view.kinds) do
    local price = price_of(view, fur)
    stakes[i] = stake_in(fur, price, view.furs[fur.name] * price / worth)
  end
  return growth(stakes)
end

---@param furs table<string, { low: integer, high: integer }> the setting
---@return number # the growth from a deal, averaged over the prices that may come
function portfolio.usual(furs)
  local kinds = {}
  for name, fur in pairs(furs) do
    kinds[#kinds + 1] = { name = name, low = fur.low, high = fur.high }
  end
  local sum, samples = 0, math.min(POINTS, MOST_QUOTES // (#kinds + 1) + 1)
  for sample = 1, samples do
    local prices, point = {}, sample
    for _, fur in ipairs(kinds) do
      point = point * STRIDE % POINTS
      prices[fur.name] = fur.low + math.floor((point + 0.5) / POINTS * (fur.high - fur.low + 1))
    end
    sum = sum + portfolio.best(kinds, prices)
  end
  return sum / samples
end

return portfolio
