-- Charts any map from its tunnels alone: as a tree that branches out from the start, or, where
-- that has no room, as a table of each cave's exits.
local style = require("typein.style")

local MOST_IN_TREE = 80 -- caves
local MOST_IN_TABLE = 500000 -- tunnels: more would not be listed within a script's time

---@class wumpus.Chart
local chart = {}

---A cave in a tree. Each is there once, as near to the root as it can be.
---@class wumpus.Branch
---@field cave integer
---@field depth integer
---@field parent integer?
---@field branches wumpus.Branch[]
---@field others integer[] its exits that the tree does not show

---@param tunnels wumpus.Tunnels
---@param root integer
---@param most_depth number
---@param placed table<integer, true> this adds to it
---@return wumpus.Branch[] # nearest first; it stops short if there are too many for a tree
local function grow(tunnels, root, most_depth, placed)
  local all = { { cave = root, depth = 0, branches = {}, others = {} } }
  placed[root] = true
  for _, branch in ipairs(all) do
    local way_back = branch.parent
    for _, cave in ipairs(tunnels:exits(branch.cave)) do
      if cave == way_back then
        way_back = nil
      elseif placed[cave] or branch.depth == most_depth then
        table.insert(branch.others, cave)
      elseif #all > MOST_IN_TREE then
        return all
      else
        placed[cave] = true
        all[#all + 1] = {
          cave = cave,
          depth = branch.depth + 1,
          parent = branch.cave,
          branches = {},
          others = {},
        }
        table.insert(branch.branches, all[#all])
      end
    end
  end
  return all
end

---@param branch wumpus.Branch
---@param tunnels wumpus.Tunnels
---@param marks wumpus.Marks
---@param used table<string, true> the kinds of tunnel drawn; this adds to it
---@return string[]
local function tree_lines(branch, tunnels, marks, used)
  local blocks = {}
  for i, twig in ipairs(branch.branches) do
    local one_way = tunnels:complete(twig.cave) and tunnels:count(twig.cave, branch.cave) == 0
    used.one_way = used.one_way or one_way or nil
    blocks[i] = { tip = one_way and "→" or "─", lines = tree_lines(twig, tunnels, marks, used) }
  end
  if branch.others[1] then
    used.others = true
    local others = table.concat(marks:caves(branch.others), marks.named and ", " or ",")
    blocks[#blocks + 1] = {
      tip = "┄",
      lines = { style.faint(others) },
    }
  end
  local name = marks:whole(branch.cave) .. " "
  local lines, indent = {}, (" "):rep(style.width(name))
  for i, block in ipairs(blocks) do
    local last = i == #blocks
    local fork = i == 1 and (last and block.tip:gsub("→", "─") or "┬")
      or last and "╰"
      or "├"
    for j, line in ipairs(block.lines) do
      local joint = j == 1 and fork .. block.tip or last and "  " or "│ "
      lines[#lines + 1] = (lines[1] and indent or name) .. style.faint(joint) .. " " .. line
    end
  end
  return lines[1] and lines or { marks:whole(branch.cave) }
end

---@param lines string[]
---@param width integer
---@param height number
---@return boolean
local function fits(lines, width, height)
  for _, line in ipairs(lines) do
    if style.width(line) > width then
      return false
    end
  end
  return #lines <= height
end

---@param tunnels wumpus.Tunnels
---@param marks wumpus.Marks
---@param roots integer[] a tree grows from each that an earlier tree has not reached
---@param depth number
---@return string[]? lines nil if there are too many caves
---@return table<string, true> used
local function forest(tunnels, marks, roots, depth)
  local lines, used, placed, count = {}, {}, {}, 0
  for _, root in ipairs(roots) do
    if not placed[root] then
      local all = grow(tunnels, root, depth, placed)
      count = count + #all
      if count > MOST_IN_TREE then
        return nil, used
      end
      local tree = tree_lines(all[1], tunnels, marks, used)
      table.move(tree, 1, #tree, #lines + 1, lines)
    end
  end
  return lines, used
end

---Each cave with its exits, in as many columns as there is room for.
---@param tunnels wumpus.Tunnels
---@param marks wumpus.Marks
---@param caves integer[]
---@param width integer
---@return string[]
local function listing(tunnels, marks, caves, width)
  local names, exits, name_width, exits_width = {}, {}, 0, 0
  local gap = marks.named and ", " or " "
  for i, cave in ipairs(caves) do
    names[i], exits[i] = marks:whole(cave), marks:caves(tunnels:exits(cave))
    name_width = math.max(name_width, style.width(names[i]))
    exits_width = math.max(exits_width, style.width(table.concat(exits[i], gap)))
  end
  local columns = math.max((width + 3) // (name_width + exits_width + 6), 1)
  local height, room = (#caves + columns - 1) // columns, math.max(width - name_width - 3, 7)
  local lines = {}
  for y = 1, height do
    local line = ""
    for i = y, #caves, height do
      local lead, part = style.pad(names[i], -name_width) .. " → ", nil
      for _, exit in ipairs(exits[i]) do
        if part and style.width(part .. gap .. exit) > room then -- so there is only one column
          lines[#lines + 1] = lead .. part
          lead, part = (" "):rep(name_width + 3), nil
        end
        part = (part and part .. gap or "") .. exit
      end
      line = line .. lead .. style.pad(part or "", caves[i + height] and exits_width + 3 or 0)
    end
    lines[#lines + 1] = line
  end
  return lines
end

---@param tunnels wumpus.Tunnels
---@return integer[] # the caves that have a known exit, or are known to have none
local function charted(tunnels)
  local caves = {}
  for cave = 1, tunnels.size do
    if tunnels:complete(cave) or tunnels:exits(cave)[1] then
      caves[#caves + 1] = cave
    end
  end
  return caves
end

---Everything that is known, if it has room.
---@param tunnels wumpus.Tunnels
---@param marks wumpus.Marks
---@param width integer
---@param height number
---@return string[]? lines
---@return table<string, true> used which of `one_way`, `others` and `exits` need explaining
function chart.whole(tunnels, marks, width, height)
  if tunnels.map and tunnels.size > height * width / 10 then
    return nil, {}
  end
  local caves = charted(tunnels)
  -- A tree from the first cave keeps its shape as the player moves. One from here may be smaller.
  for _, root in ipairs { marks.first or marks.here or 1, marks.here } do
    local roots = table.move(caves, 1, #caves, 2, { root })
    local lines, used = forest(tunnels, marks, roots, math.huge)
    if lines and fits(lines, width, height) then
      return lines, used
    end
  end
  local listed, count = {}, 0
  for _, cave in ipairs(caves) do
    listed[#listed + 1] = tunnels:complete(cave) and cave or nil
    count = count + #tunnels:exits(cave)
    if count > MOST_IN_TABLE then
      return nil, {}
    end
  end
  local lines = listing(tunnels, marks, listed, width)
  return #lines <= height and lines or nil, { exits = true }
end

---As much around the player as there is room for.
---@param tunnels wumpus.Tunnels
---@param marks wumpus.Marks
---@param width integer
---@param height integer
---@return string[] lines
---@return table<string, true> used
function chart.near(tunnels, marks, width, height)
  local here, best, best_used = marks.here or 1, nil, {}
  for depth = 1, width // 5 do
    local lines, used = forest(tunnels, marks, { here }, depth)
    if not (lines and fits(lines, width, height)) then
      break
    end
    best, best_used = lines, used
  end
  if best then
    return best, best_used
  end
  local caves = tunnels:within(here, 1)
  local lines = listing(tunnels, marks, table.move(caves, 1, height, 2, { here }), width)
  if lines[height + 1] and not lines[height + 1]:find("→") then -- it breaks off within a cave
    lines[height] = lines[height]:gsub("[^ ]+$", "…")
  end
  return table.move(lines, 1, height, 1, {}), { exits = true }
end

return chart
