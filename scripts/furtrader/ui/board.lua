-- What the page draws the market from. Like the picture, it can't show what robbers took.
local judge = require("ui.judge")
local style = require("typein.style")

local TEXT = require("text")
local MOST_POINTS = 200 -- of the chart

---@param game typein.Game
---@param question typein.Question
---@return table # with the words for its buttons; the page fills in {count} and {sum}
local function trade(game, question)
  local words, fur = game.words, question.data.fur
  local values = { side = words[question.id] or question.id, count = "{count}", sum = "{sum}" }
  return {
    most = question.max,
    half = words.half or "half",
    all = words.all or "all",
    some = game:format("board_trade", values),
    none = game:format("board_no_trade", { side = values.side, fur = words[fur] or fur }),
  }
end

---@param view furtrader.View
---@param game typein.Game
---@param question typein.Question?
---@return table[]
local function furs(view, game, question)
  local all, seen = {}, view.rates_seen and view.prices
  local trading = question and (question.id == "sell" or question.id == "buy") and question or {}
  for i, fur in ipairs(seen and view._market or view.kinds) do
    local price = seen and seen[fur.name] or nil
    local place, verdict = judge.price(fur, price or fur.low)
    all[i] = {
      name = game.words[fur.name] or fur.name,
      held = view.furs[fur.name],
      low = fur.low,
      high = fur.high,
      offer = price and {
        price = price,
        place = place,
        verdict = verdict,
        label = game.text["label_" .. verdict],
      },
      trade = trading.data and trading.data.fur == fur.name and trade(game, trading) or nil,
    }
  end
  return all
end

---The worth as it was counted is no secret, though the view has it only at the end.
---@param history integer[]
---@return integer[]
local function thinned(history)
  local points, count = {}, math.min(#history, MOST_POINTS)
  for i = 1, count do
    points[i] = history[1 + (i - 1) * (#history - 1) // math.max(count - 1, 1)]
  end
  return points
end

---@param view furtrader.View
---@param game typein.Game
---@param question typein.Question?
---@return table
return function(view, game, question)
  local text, turns, notes = game.text, game.settings.turns, {}
  for _, account in ipairs(view._accounts or {}) do
    local values = { name = account.name, amount = math.abs(account.amount) }
    local label = account.amount < 0 and "label_owed" or "label_held"
    notes[#notes + 1] = account.amount ~= 0 and game:format(label, values) or nil
  end
  notes[#notes + 1] = view.robbed and text.label_robbed or nil
  local rows, answers = furs(view, game, question), false
  for _, row in ipairs(rows) do
    answers = answers or row.trade ~= nil
  end
  return {
    kind = "market",
    post = view.at_post,
    place = view.at_post and text.at_post or text.on_trail,
    clock = turns and game:format("label_clock", { left = turns - view.turn }),
    gauges = judge.gauges(view, game),
    cash = game:format("label_cash", { cash = view.cash }),
    notes = notes,
    furs = rows,
    answers = answers,
    chart = {
      title = style.plain(text.chart_title),
      points = thinned(game.state.history),
      start = text.chart_start,
      finish = game:format("chart_end", { turn = view.turn }),
    },
    replaces = {
      menu = TEXT.menu,
      condition = TEXT.condition,
      condition_timed = TEXT.condition_timed,
    },
  }
end
