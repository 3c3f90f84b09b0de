-- The picture in sentences: what the player has found in each cave, and what lies beyond this one.
local naming = require("naming")

local MOST_CAVES = 100 -- the latest

---@param game typein.Game
---@param names string[]
---@return string[] # each once, as the picture's key has it
local function keyed(game, names)
  local all, seen = {}, {}
  for _, name in ipairs(names) do
    all[#all + 1], seen[name] = not seen[name] and naming.key(game, name) or nil, true
  end
  return all
end

---@param view wumpus.View
---@param game typein.Game
---@return string[]
return function(view, game)
  local visits, bats, order, lines = {}, {}, {}, {}
  for _, note in ipairs(view.notebook) do
    if note.event == "visit" then
      order[#order + 1], visits[note.cave] = not visits[note.cave] and note.cave or nil, note
    elseif note.event == "carried" then
      local path = not game.modded.carry and note.path or {} -- a mod's bat may go home
      bats[note.cave] = nil
      bats[path[#path] or note.cave] = true
    end
  end
  local function add(text, values)
    lines[#lines + 1] = game:format(text, values)
  end

  add("told_here", view)
  for i = math.max(#order - MOST_CAVES + 1, 1), #order do
    local note = visits[order[i]]
    local values = { cave = note.cave, exits = note.exits, warnings = keyed(game, note.warnings) }
    add(values.warnings[1] and "told_warnings" or "told_calm", values)
  end
  for _, cave in ipairs(view.map and view.map:ways(view.cave) or {}) do
    if not visits[cave] then
      add("told_beyond", { cave = cave, exits = view.map:exits(cave) })
    end
  end
  for cave in pairs(view.revealed and {} or bats) do
    add("told_bat", { cave = cave })
  end
  for name, caves in pairs(view.revealed and view.revealed.hazards or {}) do
    if caves[1] then
      add("revealed", { name = name, caves = naming.of(game, caves) })
    end
  end
  local last = view.revealed and view.revealed.flight
  local flight = last and table.move(last, 2, #last, 1, {}) or view.flight
  if flight and flight[1] then
    add(last and "key_last_arrow" or "key_arrow", { path = flight })
  end
  return lines
end
