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

---@param game typein.Game
---@param amount integer
---@return string
local function dollars(game, amount)
  return (amount < 0 and "-" or "") .. game:format("label_cash", { cash = math.abs(amount) })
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
      held = style.grouped(view.furs[fur.name]),
      low = style.grouped(fur.low),
      high = style.grouped(fur.high),
      offer = price and {
        price = price,
        shown = dollars(game, price),
        place = place,
        verdict = verdict,
        label = game.text["label_" .. verdict],
      },
      trade = trading.data and trading.data.fur == fur.name and trade(game, trading) or nil,
    }
  end
  return all
end

---@param view furtrader.View
---@param game typein.Game
---@return integer # of what the board shows, at the last prices seen
local function worth_of(view, game)
  local state = game.state
  local cash, held = state.cash, state.furs
  state.cash, state.furs = view.cash, view.furs
  local worth = game.rules.worth(game)
  state.cash, state.furs = cash, held
  return worth
end

---The worth as it was counted is no secret, though the view has it only at the end.
---@param view furtrader.View
---@param game typein.Game
---@param worth integer
---@return table? # nil until it has a shape
local function chart(view, game, worth)
  local history, points = game.state.history, {}
  local count = math.min(#history, MOST_POINTS)
  for i = 1, count do
    points[i] = history[1 + (i - 1) * (#history - 1) // math.max(count - 1, 1)]
  end
  local least, most = math.min(worth, table.unpack(points)), math.max(worth, table.unpack(points))
  points[#points + 1] = worth ~= points[#points] and worth or nil
  local log = least > 0 and judge.needs_log(least, most)
  return least < most
      and {
        title = game.text[log and "chart_title_log" or "chart_title"],
        points = points,
        log = log,
        least = dollars(game, least),
        most = dollars(game, most),
        start = game.text.chart_start,
        finish = game:format("chart_end", { turn = view.turn }),
      }
    or nil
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
  local worth, ending = worth_of(view, game), game.state.ending
  return {
    kind = "market",
    post = view.at_post,
    robbed = view.robbed,
    ended = ending and (math.min(view.hunger, view.rest) < 0 and "dead" or "alive"),
    place = not ending and (view.at_post and text.at_post or text.on_trail) or nil,
    clock = turns and not ending and game:format("label_clock", { left = turns - view.turn })
      or nil,
    gauges = judge.gauges(view, game),
    cash = dollars(game, view.cash),
    worth = dollars(game, worth),
    notes = notes,
    furs = rows,
    answers = answers,
    chart = chart(view, game, worth),
    words = {
      fur = text.board_fur,
      held = text.board_held,
      range = text.board_range,
      price = text.board_price,
      cash = text.board_cash,
      worth = text.board_worth,
    },
    replaces = {
      menu = TEXT.menu,
      condition = TEXT.condition,
      condition_timed = TEXT.condition_timed,
    },
  }
end
