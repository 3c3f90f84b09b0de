-- The picture: every number in a grid, marked by its fate, and the two totals as bars.
local lists = require("typein.list")
local style = require("typein.style")

local MOST_ROWS, MOST_BAR = 14, 50
local HEAD_ROWS, MIDDLE_ROWS, TAIL_ROWS = 3, 5, 1 -- of a grid that is abridged

---@type table<string, { form: string, style: fun(text: any): string }>
local MARKS = {
  open = { form = "[%s]", style = style.strong },
  stuck = { form = "%s ", style = style.faint },
  player = { form = "+%s ", style = style.good },
  taxman = { form = "-%s ", style = style.danger },
}

---@param fate string
---@param n integer|string
---@return string
local function mark(fate, n)
  return MARKS[fate].style(MARKS[fate].form:format(n))
end

---The neighbour of `n` among all the numbers, whoever has them now.
---@param view taxman.View
---@param side "after"|"before"
---@param n integer?
---@return integer?
local function neighbour(view, side, n)
  local nearer, found = side == "after" and math.min or math.max, nil
  for _, list in ipairs { view.list, view.taken, view.taxed, view.never_there } do
    local near = list[side](list, n)
    found = near and nearer(near, found or near) or found
  end
  return found
end

---All the numbers if they fit, and otherwise both ends and the largest that can be taken.
---@param view taxman.View
---@param columns integer
---@param can_take fun(n: integer): boolean
---@return typein.List
local function choose(view, columns, can_take)
  local shown = lists.new()
  local function add_rows(rows, side, n)
    for _ = 1, rows * columns do
      n = neighbour(view, side, n)
      if not n then
        return
      end
      shown:add(n)
    end
  end
  add_rows(MOST_ROWS, "after")
  if not neighbour(view, "after", shown:before()) then
    return shown
  end
  local largest = view.list:before()
  while largest and not can_take(largest) do
    largest = view.list:before(largest)
  end
  shown = lists.new()
  add_rows(HEAD_ROWS, "after")
  add_rows(MIDDLE_ROWS, "before", largest and largest + -largest % columns + 1) -- a row's end
  add_rows(TAIL_ROWS, "before")
  return shown
end

---@param view taxman.View
---@param width integer
---@param game typein.Game
---@param can_take fun(n: integer): boolean
---@return string[]
local function grid(view, width, game, can_take)
  local cell = #tostring(neighbour(view, "before")) + 3
  local columns = math.max(1, math.min(10, (width + 1) // cell))
  local lines, row, expected = {}, {}, neighbour(view, "after")
  local function end_row()
    lines[#lines + 1] = row[1] and table.concat(row, " ")
    row = {}
  end
  for n in choose(view, columns, can_take):each() do
    if n ~= expected then
      end_row()
      local range = { first = expected, last = neighbour(view, "before", n) }
      lines[#lines + 1] = style.faint(game:format("left_out", range))
    elseif #row == columns then
      end_row()
    end
    local fate = view.list:has(n) and (can_take(n) and "open" or "stuck")
      or view.taken:has(n) and "player"
      or view.taxed:has(n) and "taxman"
    row[#row + 1] = style.pad(fate and mark(fate, n) or "", 1 - cell)
    expected = neighbour(view, "after", n)
  end
  end_row()
  return lines
end

---@param lines string[]
---@param width integer
---@param game typein.Game
local function add_key(lines, width, game)
  for i, fate in ipairs { "open", "stuck", "player", "taxman" } do
    local entry = mark(fate, "n") .. (fate == "open" and " " or "") .. game.text["key_" .. fate]
    if i > 1 and style.width(lines[#lines] .. "   " .. entry) <= width then
      lines[#lines] = lines[#lines] .. "   " .. entry
    else
      lines[#lines + 1] = entry
    end
  end
end

---A full bar is half of all the points: whoever passes that has the larger total for good.
---@param lines string[]
---@param view taxman.View
---@param width integer
---@param game typein.Game
local function add_bars(lines, view, width, game)
  local half = (view.player + view.taxman + view.list:sum()) // 2
  local most = math.max(half, view.player, view.taxman)
  local label = math.max(style.width(game.text.bar_player), style.width(game.text.bar_taxman))
  local digits = #style.grouped(most)
  local room = math.max(0, math.min(MOST_BAR, width - label - digits - 2))
  for _, who in ipairs { "player", "taxman" } do
    lines[#lines + 1] = ("%s %s %s"):format(
      style.pad(game.text["bar_" .. who], label),
      MARKS[who].style(style.bar(view[who], most, room)),
      style.pad(style.grouped(view[who]), -digits)
    )
  end
end

---The numbers that `missing` has left out keep their cells, so that the columns stay true.
---@param view taxman.View
---@param missing integer
---@return typein.List?
local function gaps(view, missing)
  local last = neighbour(view, "before") or 0
  local holes = last - view.list:count() - view.taken:count() - view.taxed:count()
  if holes <= 0 or holes > missing or last > MOST_ROWS * 10 then
    return nil
  end
  local found = lists.range(1, last)
  for _, list in ipairs { view.list, view.taken, view.taxed } do
    for n in list:each() do
      found:remove(n)
    end
  end
  return found
end

---@param view taxman.View
---@param width integer
---@param game typein.Game
---@param can_take fun(n: integer): boolean
---@return string[]
return function(view, width, game, can_take)
  if not neighbour(view, "after") then
    return {} -- the size is still to be chosen
  end
  view.never_there = gaps(view, game.settings.missing)
  local lines = grid(view, width, game, can_take)
  table.insert(lines, 1, "")
  add_key(lines, width, game)
  add_bars(lines, view, width, game)
  return lines
end
