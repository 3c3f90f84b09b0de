-- A fair level may need more than "no draft here, so no pit next door". This is the rest: if two
-- pits can't explain every draft with one of them in some cave, then that cave has no pit.
local caves = require("typein.cave")

local MOST_STEPS = 2000 -- for one cave; past that, nothing is proved

---@param clues integer[][] each a few caves, of which at least one has the hazard
---@param without table<integer, true> caves that are known not to
---@param cave integer
---@param count integer of the hazard
---@return boolean # whether one may be in the cave
local function may_hold(clues, without, cave, count)
  local holds, steps = { [cave] = true }, 0

  local function explain(from, left)
    steps = steps + 1
    local clue = clues[from]
    for _, near in ipairs(clue or {}) do
      if holds[near] then
        return explain(from + 1, left)
      end
    end
    local explained = not clue or steps > MOST_STEPS
    for _, near in ipairs(left > 0 and clue or {}) do
      holds[near] = true
      explained = explained or not without[near] and explain(from + 1, left - 1)
      holds[near] = nil
    end
    return explained
  end

  return count > 0 and explain(1, count - 1)
end

---@param game typein.Game
---@param view table
---@return table<string, integer> # by warning, how many on this level give it
local function counts_of(game, view)
  local counts = { wings = 0, draft = 0, hiss = 0, smell = 0 }
  local fixed = { pits = game.settings.pits_at, bats = game.settings.bats_at } -- any number
  for _, hazard in ipairs(game.rules.hazards(game)) do
    if counts[hazard.warning] then
      local count = fixed[hazard.name] and view.caves or hazard.count or 1
      counts[hazard.warning] = counts[hazard.warning] + count
    end
  end
  counts.draft = counts.draft + view.depth - 1 -- a bot's game has no state, and so is on level 1
  return counts
end

---A smell may carry further than one tunnel, and so tells of caves beyond the exits.
---@param view table
---@param scent integer
---@param without table<integer, true> the caves with no wumpus, to which this adds
---@return integer[][] # the clues: those smells of which every possible source is known
local function follow_smells(view, scent, without)
  local exits, seen, clues = {}, {}, {}
  for cave = 1, view.caves do
    exits[cave] = {}
  end
  for _, note in ipairs(view.notebook) do
    if note.event == "visit" then
      exits[note.cave], seen[note.cave] = note.exits, true
    end
  end
  local map = view.map or caves.new(exits)
  for _, note in ipairs(view.notebook) do
    local near, whole = map:within(note.cave, scent), true
    for _, cave in ipairs(scent > 1 and map:within(note.cave, scent - 1) or {}) do
      whole = whole and (view.map or seen[cave])
    end
    local smelt = table.concat(note.warnings or {}, " "):find("smell")
    clues[#clues + 1] = smelt and whole and near or nil
    for _, cave in ipairs(note.event == "visit" and not smelt and near or {}) do
      without[cave] = true
    end
  end
  return clues
end

---Adds to `clear` what follows from the counts, so long as nothing on the level has moved.
---@param game typein.Game
---@param view table
---@param clear table<string, table<integer, true>> by warning, the caves known to be without it
return function(game, view, clear)
  local clues = { wings = {}, draft = {}, hiss = {}, smell = {} }
  for _, note in ipairs(view.notebook) do
    if note.event == "carried" or note.event == "missed" or note.event == "startled" then
      return
    end
    for _, warning in ipairs(note.warnings or {}) do
      table.insert(clues[warning] or {}, note.exits)
    end
  end
  if game.settings.scent > 1 then
    clues.smell = follow_smells(view, game.settings.scent, clear.smell)
  end
  for warning, count in pairs(counts_of(game, view)) do
    for cave = 1, view.caves do
      local without = clear[warning]
      without[cave] = without[cave] or not may_hold(clues[warning], without, cave, count) or nil
    end
  end
end
