-- Reads a map that is drawn in text, by following each tunnel from the cave at one end.
local caves = require("lib.data.caves")
local fault = require("lib.data.fault")
local grid = require("lib.data.grid")

local E, W, S, N = 1, -1, grid.ROW, -grid.ROW
local STEPS = { E, S, W, N, S + E, S + W, N + E, N + W } -- the first four are square

local LOOSE = "this tunnel has a loose end. It must reach a cave, and can turn only at a +."

---@param drawn lib.Grid
---@param cell integer
---@return boolean
local function is_blank(drawn, cell)
  return not (drawn.strokes[cell] or drawn.owners[cell])
end

---@param drawn lib.Grid
---@param cell integer
---@param step integer
---@return boolean # whether a tunnel that comes by that step can go on there
local function receives(drawn, cell, step)
  local stroke = drawn.strokes[cell]
  return stroke ~= nil and (stroke == grid.JOINT or stroke[-step] ~= nil)
end

---A slanting tunnel may be one column out, if that leaves no doubt.
---@param drawn lib.Grid
---@param cell integer a blank one
---@param step integer
---@return integer?
local function near_miss(drawn, cell, step)
  local left = drawn.owners[cell + W] or receives(drawn, cell + W, step)
  local right = drawn.owners[cell + E] or receives(drawn, cell + E, step)
  return left and not right and cell + W or right and not left and cell + E or nil
end

---@param drawn lib.Grid
---@param cell integer
---@param step integer
---@return integer? # the cave or stroke that comes next, past a space and any tunnels that cross
local function follow(drawn, cell, step)
  local level, crossed = step == E or step == W, false
  while true do
    cell = cell + step
    cell = level and is_blank(drawn, cell) and cell + step or cell
    if receives(drawn, cell, step) or drawn.owners[cell] and not crossed then
      return cell
    elseif not (drawn.strokes[cell] and drawn.strokes[cell].straight) then
      local slants = not level and step ~= S and step ~= N
      return slants and not crossed and is_blank(drawn, cell) and near_miss(drawn, cell, step)
        or nil
    end
    crossed = true
  end
end

---A v or a ^ at the end of a slanting tunnel slants too.
---@param drawn lib.Grid
---@param cell integer
local function slant_arrowhead(drawn, cell)
  local way = drawn.strokes[cell].points
  if (way == S or way == N) and not receives(drawn, cell - way, -way) then
    for _, step in ipairs { way + E, way + W } do
      if receives(drawn, cell - step, -step) and drawn.strokes[cell - step].straight then
        drawn.strokes[cell] = { [step] = -step, [-step] = step, points = step }
      end
    end
  end
end

---@param drawn lib.Grid
---@param cell integer of a +
---@return lib.Stroke # a turn, or a crossing
local function shape_joint(drawn, cell)
  local arms, touched, shape = {}, {}, {}
  for i, step in ipairs(STEPS) do
    local far = follow(drawn, cell, step)
    if not far or drawn.owners[far] or drawn.strokes[far] == grid.JOINT then
      touched[#touched + 1] = far and i <= 4 and step or nil
    elseif follow(drawn, far, -step) == cell then
      arms[#arms + 1] = step
    end
  end
  table.move(touched, 1, #arms < 4 and #touched or 0, #arms + 1, arms) -- a crossing needs no more
  for _, step in ipairs(arms) do
    shape[step] = -step
  end
  if #arms == 2 then
    return { [arms[1]] = arms[2], [arms[2]] = arms[1] }
  end
  for _, step in ipairs(arms) do
    if not shape[-step] then
      fault(grid.at(cell), #arms == 1 and LOOSE or grid.FORK)
    end
  end
  return shape
end

---Letters that people also use as strokes.
---@param drawn lib.Grid
local function refuse_doubtful(drawn)
  local bare = {}
  for _, cave in ipairs(drawn.caves) do
    local cell = cave.first
    bare[drawn.owners[cell + W] ~= cave and cave.name or ""] = cave
  end
  local function meets(cave, step)
    local far = cave and follow(drawn, cave.first, step)
    return far and drawn.strokes[far]
  end
  for _, cave in pairs { bare.x, bare.X } do
    if meets(cave, N + E) and meets(cave, N + W) and meets(cave, S + E) and meets(cave, S + W) then
      fault(
        cave,
        "is this a crossing or a cave? Write + for the one, and [%s] for the other.",
        cave.name
      )
    end
  end
  local capital = bare.V
  if meets(capital, N) and not (meets(capital, E) or meets(capital, W)) then
    fault(capital, "is this an arrowhead or a cave? Write v for the one, and [V] for the other.")
  end
  for _, cell in ipairs((bare.u or bare.w) and drawn.cells or {}) do
    if drawn.glyphs[cell] == "v" then
      fault(
        grid.at(cell),
        "is this an arrowhead or a cave? Write ↓ for the one, and [v] for the other."
      )
    end
  end
end

---@param drawn lib.Grid
---@param cell integer
---@param step integer by which it leads nowhere, or 0
local function refuse_end(drawn, cell, step)
  local glyphs = drawn.glyphs
  local letter = (glyphs[cell + step] or glyphs[cell + 2 * step]) == "v" or glyphs[cell] == "v"
  local more = letter and " A cave called v is written [v]."
    or step ~= 0 and glyphs[cell + step] and " It can't fork from another tunnel."
    or ""
  fault(grid.at(cell), LOOSE .. more)
end

---@param cell integer
---@param step integer
---@return integer # one number for that end of that stroke
local function way_key(cell, step)
  return cell * 3 + step
end

---@class lib.DrawnTunnel
---@field [integer] integer its cells
---@field from lib.DrawnCave
---@field to lib.DrawnCave
---@field onward boolean? it has an arrowhead that points at `to`
---@field back boolean?

---@param drawn lib.Grid
---@param cell integer a stroke that touches a cave
---@param back integer the step to that cave
---@param walked table<integer, true> by way_key; this adds to it
---@return lib.DrawnTunnel
local function walk(drawn, cell, back, walked)
  local tunnel = { from = drawn.owners[follow(drawn, cell, back)] }
  while not tunnel.to do
    local stroke = drawn.strokes[cell]
    local step = stroke[back]
    tunnel[#tunnel + 1], walked[way_key(cell, back)], walked[way_key(cell, step)] = cell, true, true
    if stroke.points == back and tunnel.onward then
      fault(grid.at(cell), "the arrowheads of this tunnel point at each other.")
    end
    tunnel.onward, tunnel.back =
      tunnel.onward or stroke.points == step, tunnel.back or stroke.points == back
    local far = follow(drawn, cell, step)
    if not (drawn.owners[far] or far and follow(drawn, far, -step) == cell) then
      refuse_end(drawn, cell, step)
    end
    tunnel.to, cell, back = drawn.owners[far], assert(far), -step
  end
  return tunnel
end

---@param drawn lib.Grid
---@return lib.DrawnTunnel[]
local function find_tunnels(drawn)
  local tunnels, walked = {}, {}
  for _, cell in ipairs(drawn.cells) do
    for _, step in ipairs(STEPS) do
      local fresh = drawn.strokes[cell][step] and not walked[way_key(cell, step)]
      if fresh and drawn.owners[follow(drawn, cell, step)] then
        tunnels[#tunnels + 1] = walk(drawn, cell, step, walked)
      end
    end
  end
  for _, cell in ipairs(drawn.cells) do
    local ends, used = 0, 0
    for _, step in ipairs(STEPS) do
      ends = ends + (drawn.strokes[cell][step] and 1 or 0)
      used = used + (walked[way_key(cell, step)] and 1 or 0)
    end
    if used == 0 or used < ends then
      refuse_end(drawn, cell, 0)
    end
  end
  return tunnels
end

---@param text string
---@return integer[][] exits
---@return typein.Layout
return function(text)
  local drawn, joints, joined = grid.read(text), {}, {}
  for _, cell in ipairs(drawn.cells) do
    slant_arrowhead(drawn, cell)
  end
  for _, cell in ipairs(drawn.cells) do
    joints[cell] = drawn.strokes[cell] == grid.JOINT and shape_joint(drawn, cell) or nil
  end
  for _, cell in ipairs(drawn.cells) do
    drawn.strokes[cell] = joints[cell] or drawn.strokes[cell]
  end
  refuse_doubtful(drawn)
  local tunnels = find_tunnels(drawn)
  for _, tunnel in ipairs(tunnels) do
    local from, to = tunnel.from, tunnel.to
    joined[from], joined[to] = true, true
    from.exits[#from.exits + 1] = (tunnel.onward or not tunnel.back or from == to) and to or nil
    to.exits[#to.exits + 1] = (tunnel.back or not tunnel.onward) and from ~= to and from or nil
  end
  for _, cave in ipairs(drawn.caves) do
    if not joined[cave] then
      fault(
        cave,
        'no tunnel reaches "%s". If it is a title or a note, start its line with #.',
        cave.name
      )
    end
  end
  local map, layout = caves.map(drawn.caves)
  layout.drawing = text
  function layout.draw(label, trail, dot)
    return require("lib.data.picture")(drawn, tunnels, label, trail or {}, dot)
  end
  return map, layout
end
