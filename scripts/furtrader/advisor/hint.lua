-- Puts the advisor's decision into words.
local style = require("typein.style")

local hint = {}

---What the advice does not rest on. A mod that wraps `play` leaves the rules within it alone.
local UNASSUMED = { status = true, will = true, play = true }

---@param share number
---@return string
local function percent(share)
  return ((share < 0.0995 and "%.1f" or "%.0f"):format(share * 100):gsub("%.0$", ""))
end

---@param game typein.Game
---@param advice furtrader.Advice
---@param view furtrader.View
---@param due number the growth expected at the next prices
---@return string
local function sentence(game, advice, view, due)
  local settings, data = game.settings, advice.data
  if (data.within or 0) == 0 then
    return game:format("hint_final", { reason = game.text[advice.reason] })
  end
  local change = math.floor((math.exp(due) - 1) * 100 + 0.5)
  local name = advice.reason == "hint_rates" and change == 0 and "hint_prices" or advice.reason
  local reason = game:format(name, {
    post = percent(settings.post_chance),
    forage = percent(settings.post_chance * settings.food_chance),
    bugs = percent(settings.bug_chance),
    tries = view.rest + 1,
    hunger = view.hunger,
    change = ("%+.0f"):format(change),
    fur = data.fur,
    price = data.price,
    average = data.average
      and style.grouped(data.average // 1) .. (data.average % 1 > 0 and ".50" or ""),
    hold = data.hold,
    share = data.share and percent(data.share),
  })
  if data.hold then -- a trade takes no time, so it adds no risk
    return game:format("hint_final", { reason = reason })
  end
  return game:format("hint", { reason = reason, risk = percent(data.risk), within = data.within })
end

---@param game typein.Game
---@return fun(advice: furtrader.Advice, view: furtrader.View, due: number): any, table
function hint.new(game)
  local rules, mods, named = {}, {}, {}
  for rule, mod in pairs(game.modded) do
    if not UNASSUMED[rule] then
      rules[#rules + 1], mods[#mods + 1], named[mod] = rule, not named[mod] and mod or nil, true
    end
  end
  local caveat = rules[1] and game:format("hint_modded", { rules = rules, mods = mods }) or ""

  -- The host calls tostring on a reason only if someone will read it, which in a simulation
  -- nobody does.
  local unspoken = {
    __tostring = function(it)
      return sentence(game, it.advice, it.view, it.due) .. caveat
    end,
  }
  return function(advice, view, due)
    advice.data.modded, advice.data.doubtful = rules[1] and rules, rules[1] ~= nil
    return setmetatable({ advice = advice, view = view, due = due }, unspoken), advice.data
  end
end

return hint
