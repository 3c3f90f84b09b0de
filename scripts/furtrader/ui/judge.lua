-- What is good and what is a worry, for the picture and the board alike.
local judge = {}

local AMPLE_FOOD = 6
local LOG_ABOVE = 20 -- past this ratio of most to least, a plain scale would hide the early game

---@param least number
---@param most number
---@return boolean # for a chart of the worth
function judge.needs_log(least, most)
  return most / least > LOG_ABOVE
end

---@param fur furtrader.Fur
---@param price integer
---@return number place from 0 at its lowest price to 1 at its highest
---@return "cheap"|"fair"|"dear" verdict
function judge.price(fur, price)
  local span = fur.high - fur.low
  local place = span > 0 and math.min(math.max((price - fur.low) / span, 0), 1) or 0.5
  return place, place < 0.4 and "cheap" or place > 0.6 and "dear" or "fair"
end

---@param view furtrader.View
---@param game typein.Game
---@return { label: string, value: integer, full: integer, state: "good"|"warning"|"danger" }[]
function judge.gauges(view, game)
  local function gauge(name, full)
    local value = math.max(view[name], 0) -- the dead have less
    local state = value == 0 and "danger" or value <= 1 and "warning" or "good"
    return { label = game.text["label_" .. name], value = value, full = full, state = state }
  end
  return {
    gauge("hunger", game.settings.hunger - 1),
    gauge("rest", game.settings.rest - 1),
    gauge("food", math.max(view.food, AMPLE_FOOD)),
  }
end

return judge
