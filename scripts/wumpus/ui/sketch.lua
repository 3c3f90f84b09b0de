-- Fills in a hand-drawn plan: brackets and marks at its caves, and the arrow's trail between them.
local style = require("typein.style")

local ROW = 256 -- a cell is y * ROW + x
local AROUND = { -1, 1, -ROW, ROW, -ROW - 1, -ROW + 1, ROW - 1, ROW + 1 }

---@class wumpus.Canvas
---@field cells table<integer, string>
---@field strokes table<integer, true> the cells that are part of a tunnel
---@field first table<integer, integer> for each cave, the cell of its opening bracket
---@field last table<integer, integer> and of its closing one
---@field height integer

---@param art string
---@return wumpus.Canvas
local function read(art)
  local canvas = { cells = {}, strokes = {}, first = {}, last = {}, height = 0 }
  for line in art:gmatch("(.-)\n") do
    local cell = canvas.height * ROW
    for glyph in line:gmatch(utf8.charpattern) do
      cell = cell + 1
      canvas.strokes[cell] = #glyph > 1 or nil
      canvas.cells[cell] = #glyph > 1 and style.faint(glyph) or nil
    end
    for at, digits in line:gmatch("()(%d+)") do
      local cave, first = tonumber(digits, 10), canvas.height * ROW + utf8.len(line, 1, at - 1)
      canvas.first[cave], canvas.last[cave] = first, first + #digits + 1
      canvas.strokes[first], canvas.strokes[first + #digits + 1] = nil, nil
    end
    canvas.height = canvas.height + 1
  end
  return canvas
end

---Dots the shortest run of strokes between two caves, if there is one.
---@param canvas wumpus.Canvas
---@param from integer
---@param to integer
---@param dot string
local function trace(canvas, from, to, dot)
  local queue, before = {}, {}
  for cell = canvas.first[from], canvas.last[from] do
    queue[#queue + 1] = cell
  end
  for _, cell in ipairs(queue) do
    for _, step in ipairs(AROUND) do
      local beside = cell + step
      if beside >= canvas.first[to] and beside <= canvas.last[to] then
        local back = cell
        while before[back] do
          canvas.cells[back], back = dot, before[back]
        end
        return
      elseif canvas.strokes[beside] and not before[beside] then
        queue[#queue + 1], before[beside] = beside, cell
      end
    end
  end
end

---@param canvas wumpus.Canvas
---@param cell integer
---@param text string
local function write(canvas, cell, text)
  for i = 0, style.width(text) - 1 do
    canvas.cells[cell + i] = i == 0 and text or ""
  end
end

---@param plan wumpus.Plan
---@param map typein.Cave
---@param marks wumpus.Marks
---@return string[]
return function(plan, map, marks)
  local canvas, trail = read(plan.art), marks.trail
  for i = 2, #trail do
    if trail[i] ~= trail[i - 1] and map:adjacent(trail[i - 1], trail[i]) then
      trace(canvas, trail[i - 1], trail[i], marks.dot)
    end
  end
  for cave, first in ipairs(canvas.first) do
    local after = canvas.last[cave] + 1
    local label, signs = marks:label(cave, " "), marks:signs(cave)
    if plan.tight and signs ~= "" and label:sub(-1) == " " then
      label, after = label:sub(1, -2), after - 1
    end
    write(canvas, first, label)
    write(canvas, plan.below and after + ROW - 1 or after, signs)
  end
  local lines = {}
  for y = 0, canvas.height do
    local row = {}
    for x = 1, plan.width do
      row[x] = canvas.cells[y * ROW + x] or " "
    end
    local line = table.concat(row):gsub(" +$", "")
    lines[#lines + 1] = line ~= "" and line or nil
  end
  return lines
end
