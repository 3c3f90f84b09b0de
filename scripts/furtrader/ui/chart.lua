-- The chart of net worth that ends a game.
local judge = require("ui.judge")
local layout = require("ui.layout")
local style = require("typein.style")

local ROWS, MOST_COLUMNS = 6, 60
local EIGHTHS = { [0] = " ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" }
local UNITS = { "K", "M", "B", "T", "Q" }

---@param dollars number
---@return string # such as $5,750 or $12.3M
local function brief(dollars)
  local unit = 0
  while dollars >= (unit == 0 and 100000 or 999.5) and unit < #UNITS do
    dollars, unit = dollars / 1000, unit + 1
  end
  if unit == 0 then
    return "$" .. style.grouped(dollars)
  end
  local places = dollars >= 99.95 and 0 or dollars >= 9.995 and 1 or 2
  return ("$%." .. places .. "f%s"):format(dollars, UNITS[unit])
end

---@param history integer[]
---@param columns integer
---@return integer[] # the highest of each column's ticks; the ends are the first and last counts
local function resample(history, columns)
  local values = {}
  for column = 1, columns do
    local first = (column - 1) * #history // columns + 1
    values[column] = history[first]
    for tick = first, column * #history // columns do
      values[column] = math.max(values[column], history[tick])
    end
  end
  values[1], values[columns] = history[1], history[#history]
  return values
end

---@param lines string[] to add to
---@param view furtrader.View
---@param width integer
---@param game typein.Game
return function(lines, view, width, game)
  local least, most = math.huge, 1
  for _, worth in ipairs(view.history) do
    least, most = math.min(least, math.max(worth, 1)), math.max(most, worth)
  end
  least = math.min(least, most)
  local log = judge.needs_log(least, most)
  local labels = { { brief(log and least or 0) }, { brief(most) } }
  local margin = layout.widest(labels, 1)
  local columns = math.min(width - margin - 2, MOST_COLUMNS)

  local heights = {}
  for column, worth in ipairs(resample(view.history, columns)) do
    local part = log and math.log(math.max(worth, least) / least, most / least) or worth / most
    heights[column] = worth > 0 and math.max(math.floor(part * ROWS * 8 + 0.5), 1) or 0
  end

  layout.flow(
    lines,
    layout.words(game.text[log and "chart_title_log" or "chart_title"]),
    " ",
    width
  )
  for row = ROWS, 1, -1 do
    local cells = {}
    for column, height in ipairs(heights) do
      cells[column] = EIGHTHS[math.min(math.max(height - (row - 1) * 8, 0), 8)]
    end
    local label = row == ROWS and labels[2][1] or row == 1 and labels[1][1] or ""
    local bars = table.concat(cells):gsub(" +$", "")
    lines[#lines + 1] = style.pad(label, -margin) .. " │" .. style.accent(bars)
  end
  local start, finish = game.text.chart_start, game:format("chart_end", { turn = view.turn })
  local room = columns - style.width(start)
  lines[#lines + 1] = style.faint(
    room > style.width(finish) and (" "):rep(margin + 2) .. start .. style.pad(finish, -room)
      or style.pad(finish, -width)
  )
end
