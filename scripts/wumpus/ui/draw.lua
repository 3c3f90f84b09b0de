-- The pictures. They are made from the view alone, so they show only what the player knows.
local Marks = require("ui.marks")
local Tunnels = require("advisor.tunnels")
local style = require("typein.style")

local HEIGHT = 15 -- with a key and a turn's text, this fills a screen of 24 lines
local TALLEST_DRAWN = 40 -- an author's own drawing is worth some scrolling
local KEY_WIDTH = 22 -- the least that is worth having beside a picture

---@class wumpus.Draw
local draw = {}

---@param map typein.Cave?
---@param width integer
---@return wumpus.Plan?
local function plan_for(map, width)
  for _, plans in ipairs(map and require("ui.plans") or {}) do
    for _, plan in ipairs(plans.map == map and plans or {}) do
      if plan.width <= width then
        return plan
      end
    end
  end
end

---@param text string
---@param width integer
---@return string[] # broken at spaces, and cut where a word is too long even so
local function fold(text, width)
  if style.width(text) <= width then
    return { text }
  end
  local lines = {}
  for word in style.plain(text):gmatch("%S+") do
    if lines[1] and style.width(lines[#lines] .. " " .. word) <= width then
      lines[#lines] = lines[#lines] .. " " .. word
    else
      local line = lines[1] and "  " .. word or word
      while style.width(line) > width do
        line = line:sub(1, utf8.offset(line, -1) - 1)
      end
      lines[#lines + 1] = line
    end
  end
  return lines
end

---Puts the key to the right of the picture if there is room, and otherwise under it.
---@param lines string[]
---@param key string[]
---@param width integer
---@param margin integer the least column for a key beside
---@return string[]
local function add_key(lines, key, width, margin)
  for i = 1, key[1] and #lines or 0 do
    margin = math.max(margin, style.width(lines[i]) + 2)
  end
  local beside, rows = width - margin >= KEY_WIDTH, {}
  for _, entry in ipairs(key) do
    if not beside and rows[1] and style.width(rows[#rows] .. entry) + 2 <= width then
      rows[#rows] = rows[#rows] .. "  " .. entry
    else
      for _, row in ipairs(fold(entry, beside and width - margin or width)) do
        rows[#rows + 1] = row
      end
    end
  end
  for i, row in ipairs(rows) do
    lines[beside and i or #lines + 1] = beside and style.pad(lines[i] or "", margin) .. row or row
  end
  return lines
end

---@param view wumpus.View|{ caves: integer, map: typein.Cave }
---@param marks wumpus.Marks
---@param width integer
---@param height number
---@param game typein.Game
---@return string[]? # the map as its author drew it, if it has room
local function as_drawn(view, marks, width, height, game)
  local layout = require("maps").layout(game, view.map)
  local lines = layout.draw
    and layout.draw(function(cave)
      return marks:label(cave, " ") .. marks:signs(cave)
    end, marks.trail, marks.dot)
  for _, line in ipairs(lines or {}) do
    if style.width(line) > width or #lines > math.max(height, TALLEST_DRAWN) then
      return nil
    end
  end
  return lines
end

---@param view wumpus.View|{ caves: integer, map: typein.Cave }
---@param width integer
---@param height number
---@param game typein.Game
---@return string[]
local function picture(view, width, height, game)
  local marks, plan =
    Marks.new(view, game, width), not game.labels.cave and plan_for(view.map, width)
  if plan then
    local lines = require("ui.sketch")(plan, view.map, marks)
    return add_key(lines, marks:key(), width, plan.width + 1)
  end
  local drawn = game.layout.draw and as_drawn(view, marks, width, height, game)
  if drawn then
    return add_key(drawn, marks:key(), width, width // 2)
  end
  local chart = require("ui.chart") --[[@as wumpus.Chart]]
  local tunnels = Tunnels.new(view, game)
  for _, note in ipairs(view.notebook or {}) do
    tunnels:learn(note)
  end
  local lines, used = chart.whole(tunnels, marks, width, height)
  local near = not lines
  if not lines then
    lines, used = chart.near(tunnels, marks, width, HEIGHT)
  end
  local key = marks:key()
  key[#key + 1] = used.one_way and "→ " .. game.text.key_one_way or nil
  key[#key + 1] = used.others and "┄ " .. game.text.key_others or nil
  key[#key + 1] = used.exits and "→ " .. game.text.key_exits or nil
  key[#key + 1] = near and game:format("key_near", { caves = view.caves }) or nil
  return add_key(lines, key, width, width // 2)
end

---The game as the player knows it.
---@param view wumpus.View
---@param width integer
---@param game typein.Game
---@return string[]
function draw.view(view, width, game)
  local lines = picture(view, width, HEIGHT, game)
  table.insert(lines, 1, "")
  return lines
end

---A whole map with nothing in it, on as many lines as it takes.
---@param map typein.Cave
---@param width integer
---@param game typein.Game
---@return string[]
function draw.map(map, width, game)
  return picture({ caves = map:size(), map = map }, width, math.huge, game)
end

return draw
