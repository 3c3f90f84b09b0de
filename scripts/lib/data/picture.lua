-- A drawing as a picture: each cave as the game labels it, and a trail along the tunnels. A label
-- covers spaces and level strokes, and where those are too few the whole picture is widened.
local ROW = require("lib.data.grid").ROW
local style = require("lib.text.style")

---@param drawn lib.Grid
---@param cell integer
---@return boolean
local function is_level(drawn, cell)
  local stroke = drawn.strokes[cell]
  return stroke ~= nil and stroke.straight == true and stroke[1] ~= nil
end

---@param drawn lib.Grid
---@param cave lib.DrawnCave
---@param wanted integer
---@return integer # the columns after its name that may be covered, with no tunnel lost from sight
local function room_after(drawn, cave, wanted)
  local last_level -- which must stay in sight
  for room = 0, wanted + 2 do
    local cell = cave.last + room + 1
    local stroke, here, beyond = drawn.strokes[cell], drawn.owners[cell], drawn.owners[cell + 1]
    if stroke and not is_level(drawn, cell) then
      return stroke[-1] and room or last_level or room
    elseif here and here ~= cave or beyond and beyond.first == cell + 1 then
      return last_level or (stroke and 0 or room)
    end
    last_level = stroke and room or last_level
  end
  return wanted
end

---@param drawn lib.Grid
---@param labels table<lib.DrawnCave, string>
---@return integer[] # for each column of the drawing, that of the picture
local function spread(drawn, labels)
  local extra, left, right = {}, ROW, 0
  local function widen(column, count)
    extra[column] = math.max(extra[column] or 0, count)
  end
  for _, cave in ipairs(drawn.caves) do
    local first, last = cave.first % ROW, cave.last % ROW
    local wanted = style.width(labels[cave]) - (last - first + 2)
    widen(last + 1, wanted - room_after(drawn, cave, wanted))
    local before = cave.first - 1
    local spare = is_level(drawn, before) and is_level(drawn, before - 1)
    local taken = drawn.strokes[before] or (drawn.owners[before] or cave) ~= cave
    widen(first, taken and not spare and 1 or 0)
    left, right = math.min(left, first - 1), math.max(right, last + 1)
  end
  for _, cell in ipairs(drawn.cells) do
    left, right = math.min(left, cell % ROW), math.max(right, cell % ROW + 1)
  end
  local columns, at = {}, 0
  for column = left, right do
    at = at + 1 + (extra[column] or 0)
    columns[column] = at
  end
  return columns
end

---@param tunnels lib.DrawnTunnel[]
---@param trail integer[]
---@return table<integer, true> # the cells of the tunnels between those caves
local function trodden(tunnels, trail)
  local hops, cells = {}, {}
  for i = 2, #trail do
    hops[trail[i - 1] * ROW + trail[i]] = true
  end
  for _, tunnel in ipairs(tunnels) do
    local from, to = tunnel.from.number, tunnel.to.number
    local onward = hops[from * ROW + to] and (tunnel.onward or not tunnel.back)
    local back = hops[to * ROW + from] and (tunnel.back or not tunnel.onward)
    for _, cell in ipairs((onward or back) and tunnel or {}) do
      cells[cell] = true
    end
  end
  return cells
end

---@param rows table<integer, { [integer]: string, last: integer }> by line and column
---@param cell integer in the drawing
---@param column integer in the picture
---@param text string
local function write(rows, cell, column, text)
  local row, width = rows[cell // ROW] or { last = 0 }, style.width(text)
  for i = 0, width - 1 do
    row[column + i] = i == 0 and text or ""
  end
  rows[cell // ROW], row.last = row, math.max(row.last, column + width - 1)
end

---@param drawn lib.Grid
---@param tunnels lib.DrawnTunnel[]
---@param label fun(cave: integer): string
---@param trail integer[]
---@param dot string?
---@return string[]
return function(drawn, tunnels, label, trail, dot)
  local labels, rows, dotted = {}, {}, trodden(tunnels, trail)
  for _, cave in ipairs(drawn.caves) do
    labels[cave] = label(assert(cave.number))
  end
  local columns = spread(drawn, labels)
  for _, cell in ipairs(drawn.cells) do
    local stroke, glyph, column = drawn.strokes[cell], drawn.glyphs[cell], cell % ROW
    local filler = is_level(drawn, cell) and glyph or #glyph > 1 and "─" or "-"
    local from = stroke[-1] and (columns[column - 1] or 0) + 1 or columns[column]
    for x = from, stroke[1] and columns[column + 1] - 1 or columns[column] do
      local own = x == columns[column]
      local covered = dotted[cell] and not (own and stroke.points) and dot
      write(rows, cell, x, covered or style.faint(own and glyph or filler))
    end
  end
  for _, cave in ipairs(drawn.caves) do
    write(rows, cave.first, columns[cave.first % ROW] - 1, labels[cave])
  end
  local lines, top = {}, next(rows)
  for y, row in pairs(rows) do
    for x = 1, row.last do
      row[x] = row[x] or " "
    end
    for blank = #lines + 1, y - top do
      lines[blank] = ""
    end
    lines[#lines + 1] = table.concat(row):match("^.*%S") or ""
  end
  return lines
end
