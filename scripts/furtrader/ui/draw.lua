-- The picture: gauges and stores, the prices while they hold, the ledger in a deal, and a chart at
-- the end. It is drawn from the view, so it can't show what robbers took.
local judge = require("ui.judge")
local layout = require("ui.layout")
local style = require("typein.style")

local GAUGE, SCALE, LEAST_SCALE = 6, 20, 5 -- columns
local MARKS = { good = "", warning = "!", danger = "!!" }

---A danger is marked with ! as well as colour.
---@param label string
---@param value integer
---@param full integer
---@param state "good"|"warning"|"danger"
---@return string
local function gauge(label, value, full, state)
  local number = style.pad(style.grouped(value) .. MARKS[state], 3)
  return ("%s %s %s"):format(label, style[state](style.bar(value, full, GAUGE)), number)
end

---@param lines string[]
---@param view furtrader.View
---@param width integer
---@param game typein.Game
local function add_gauges(lines, view, width, game)
  local text = game.text
  local function gauges(label_width)
    local all = {}
    for i, each in ipairs(judge.gauges(view, game)) do
      all[i] = gauge(style.pad(each.label, label_width), each.value, each.full, each.state)
    end
    return all
  end
  local row = gauges(0)
  if style.width(table.concat(row, " ")) <= width then
    lines[#lines + 1] = table.concat(row, " ")
  else
    local labels = { { text.label_hunger }, { text.label_rest }, { text.label_food } }
    table.move(gauges(layout.widest(labels, 1)), 1, #row, #lines + 1, lines)
  end
end

---@param lines string[]
---@param view furtrader.View
---@param width integer
---@param game typein.Game
local function add_stores(lines, view, width, game)
  local items = { game:format("label_cash", { cash = view.cash }) }
  for _, fur in ipairs(view.kinds) do
    if view.furs[fur.name] > 0 then
      items[#items] = items[#items] .. ","
      items[#items + 1] = game:format("label_furs", { fur = fur.name, count = view.furs[fur.name] })
    end
  end
  for _, account in ipairs(view._accounts or {}) do
    if account.amount ~= 0 then
      local values = { name = account.name, amount = math.abs(account.amount) }
      items[#items] = items[#items] .. ","
      items[#items + 1] = game:format(account.amount < 0 and "label_owed" or "label_held", values)
    end
  end
  items[#items + 1] = view.robbed and game.text.label_robbed or nil
  layout.flow(lines, items, " ", width)
end

---One row for each fur: its price, and a dot on a line from its lowest price to its highest.
---@param lines string[]
---@param view furtrader.View
---@param width integer
---@param game typein.Game
local function add_prices(lines, view, width, game)
  local rows, places = {}, {}
  for i, fur in ipairs(view._market or view.kinds) do
    local price = view.prices[fur.name]
    local place, verdict = judge.price(fur, price)
    places[i] = place
    rows[i] = {
      layout.clip(game.words[fur.name] or fur.name, width // 3),
      game:format("label_cash", { cash = price }),
      style.grouped(fur.low),
      style.grouped(fur.high),
      game.text["label_" .. verdict],
    }
  end
  local widths, room = {}, width - 7
  for column = 1, 5 do
    widths[column] = layout.widest(rows, column)
    room = room - widths[column]
  end
  local length = math.min(room, SCALE)
  for i, row in ipairs(rows) do
    local scale = ""
    if length >= LEAST_SCALE then
      local before = math.floor(places[i] * (length - 1) + 0.5)
      scale = style.faint(" " .. style.pad(row[3], -widths[3]) .. " " .. ("─"):rep(before))
        .. style.strong("●")
        .. style.faint(("─"):rep(length - 1 - before) .. " " .. style.pad(row[4], widths[4] + 2))
    end
    local price = style.strong(style.pad(row[2], -widths[2]))
    lines[#lines + 1] = ("%s %s %s%s"):format(style.pad(row[1], widths[1]), price, scale, row[5])
  end
end

---@param lines string[]
---@param view furtrader.View
---@param width integer
---@param game typein.Game
local function add_ledger(lines, view, width, game)
  local rows, before = { {} }, view.cash
  for i, trade in ipairs(view.ledger) do
    local count, sold = math.abs(trade.count), trade.count < 0
    local values = { fur = trade.fur, count = count, price = trade.price }
    rows[i + 1] = {
      game:format(sold and "ledger_sold" or "ledger_bought", values),
      (sold and "+" or "-") .. game:format("label_cash", { cash = count * trade.price }),
    }
    before = before + trade.count * trade.price
  end
  rows[1] = { game.text.ledger_before, game:format("label_cash", { cash = before }) }
  rows[#rows + 1] = { game.text.ledger_after, style.strong(game:format("label_cash", view)) }
  local page = math.min(layout.widest(rows, 1) + 2 + layout.widest(rows, 2), width)
  for i, row in ipairs(rows) do
    lines[#lines + 1] = i == #rows and style.faint(("─"):rep(page)) or nil
    layout.flow(lines, layout.words(row[1]), " ", page)
    local room = page - style.width(lines[#lines])
    if room > style.width(row[2]) then
      lines[#lines] = lines[#lines] .. style.pad(row[2], -room)
    else
      lines[#lines + 1] = style.pad(row[2], -page)
    end
  end
end

---@param lines string[]
---@param view furtrader.View
---@param width integer
---@param game typein.Game
local function add_heading(lines, view, width, game)
  local turns = game.settings.turns
  local items = layout.words(view.at_post and game.text.at_post or game.text.on_trail)
  if turns then
    items[#items + 1] = style.faint(game:format("label_clock", { left = turns - view.turn }))
  end
  layout.flow(lines, items, " ", width)
end

---@param view furtrader.View
---@param width integer
---@param game typein.Game
---@return string[]
return function(view, width, game)
  local lines = { "" }
  if view.reading_rates then -- the table comes with the next turn
    lines = {}
    layout.flow(lines, layout.words(game.text.label_rates), " ", width)
  elseif view.history then
    require("ui.chart")(lines, view, width, game)
  elseif view.ledger and not view.rates_seen then -- the deal is just done
    add_ledger(lines, view, width, game)
  else
    add_heading(lines, view, width, game)
    add_gauges(lines, view, width, game)
    add_stores(lines, view, width, game)
    if view.rates_seen and view.prices then
      add_prices(lines, view, width, game)
    end
    if view.ledger then
      add_ledger(lines, view, width, game)
    end
  end
  for i, line in ipairs(lines) do
    lines[i] = layout.clip(line:gsub(" +$", ""), width)
  end
  return lines
end
