-- What the page draws the caves from. Like the picture, it shows only what the view tells.
local Marks = require("ui.marks")
local Tunnels = require("advisor.tunnels")
local maps = require("maps")
local naming = require("naming")

local MOST_CAVES, NEAREST = 40, 22 -- of a larger map than the first, the second many are shown

---The maps that are best drawn as rings, the outermost first. The page lays out any other.
---@type table<typein.Cave, integer[][]>
local RINGS = {
  [maps.built.dodecahedron] = {
    { 1, 2, 3, 4, 5 },
    { 8, 9, 10, 11, 12, 13, 14, 15, 6, 7 },
    { 18, 19, 20, 16, 17 },
  },
  [maps.built.mobius] = {
    { 1, 3, 5, 7, 9, 11, 13, 15, 17, 19 },
    { 2, 4, 6, 8, 10, 12, 14, 16, 18, 20 },
  },
}

---@param view wumpus.View
---@param tunnels wumpus.Tunnels
---@param starts integer[] those that matter most come first
---@return integer[] # in order
local function shown_caves(view, tunnels, starts)
  local caves, has = {}, {}
  local most = view.caves <= MOST_CAVES and view.caves or NEAREST
  local function add(cave)
    caves[#caves + 1], has[cave] = not has[cave] and cave or nil, true
  end
  for _, cave in ipairs(starts) do
    add(cave)
  end
  for _, cave in ipairs(caves) do -- which grows, nearest first
    for _, exit in ipairs(#caves < most and tunnels:exits(cave) or {}) do
      add(exit)
    end
  end
  for cave = 1, most == view.caves and most or 0 do -- those that no known tunnel leads to
    if tunnels:complete(cave) then
      add(cave)
    end
  end
  table.sort(caves)
  return caves
end

---@param view wumpus.View
---@param game typein.Game
---@param question typein.Question?
---@return table<integer, string> # for each cave that can be clicked, what that types
local function clicks(view, game, question)
  local lines, id = {}, question and question.id
  local choices = question and question.choices --[[@as any[] ]]
  for _, choice in ipairs((id == "action" or id == "to" or id == "arrow") and choices or {}) do
    if id ~= "action" and math.type(choice) == "integer" then
      lines[choice] = naming.line(game, { choice })
    end
    for _, cave in ipairs(choice == "move" and view.exits or {}) do
      lines[cave] = (game.words.move or "move") .. " " .. naming.line(game, { cave })
    end
  end
  return lines
end

---@param view wumpus.View
---@param game typein.Game
---@param question typein.Question?
---@return table
return function(view, game, question)
  local marks, tunnels = Marks.new(view, game, 0), Tunnels.new(view, game)
  for _, note in ipairs(view.notebook) do
    tunnels:learn(note)
  end
  local lines, starts = clicks(view, game, question), { marks.trail[#marks.trail] or view.cave }
  starts[2] = view.cave
  for cave in pairs(lines) do
    starts[#starts + 1] = cave
  end

  local function signs(names)
    local all = {}
    for i, name in ipairs(names) do
      all[i] = { name = name, label = naming.key(game, name) }
    end
    return all
  end

  local caves, places = {}, maps.layout(game, view.map).places or {}
  for i, cave in ipairs(shown_caves(view, tunnels, starts)) do
    local visited, hazards, warnings = marks:known(cave)
    local likeliest, chance = marks:likeliest(cave)
    caves[i] = {
      number = cave,
      name = view.names and view.names[cave],
      place = places[cave],
      exits = tunnels:exits(cave),
      complete = tunnels:complete(cave),
      visited = visited,
      hazards = signs(hazards),
      warnings = signs(warnings),
      odds = likeliest and { hazard = signs({ likeliest })[1], chance = chance },
      line = lines[cave],
    }
  end
  return {
    kind = "caves",
    caves = caves,
    count = view.caves,
    rings = game.settings.chart and RINGS[view.map] or nil,
    here = view.cave,
    arrows = view.arrows,
    trail = marks.trail,
    aiming = view.flight ~= nil,
    revealed = view.revealed ~= nil,
    advised = view.hint and view.hint.cave,
    you = game.text.key_you,
    visited = game.text.key_visited,
  }
end
