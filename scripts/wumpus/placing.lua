-- Puts the player and the hazards in their first caves, or says why the settings leave no room.
local naming = require("naming")

local placing = {}

---Something in the caves. game.state[name] says where: one cave, or a set of them.
---@class wumpus.Hazard
---@field name string
---@field warning string? the text that is shown when it is near
---@field range integer? how many tunnels away that is; 1 if left out
---@field count integer? how many to place, each in a cave of its own; 1 if left out
---@field enter fun(game: typein.Game, cave: integer)? what happens to a player in its cave
---@field hit fun(game: typein.Game, cave: integer)? what an arrow does to it, if not fly past
---@field harmless boolean? whether a player who never guesses may walk into it
---@field help string? a paragraph for /rules in place of the usual line, or "" for none

---@param game typein.Game
---@param kind "pits"|"bats"
---@return integer # how many the settings ask for
function placing.count(game, kind)
  local caves = naming.fixed(game, kind .. "_at")
  return caves and #caves or game.settings[kind]
end

---@param game typein.Game
---@param setting string
---@param taken table<integer, true> the caves that something is in; this adds to it
---@return table<integer, true>? # the caves that the setting fixes
local function fixed(game, setting, taken)
  local given = naming.fixed(game, setting)
  if not given then
    return nil
  end
  local caves, size = {}, game.state.map:size()
  local start = setting ~= "start" and naming.fixed(game, "start") or {}
  for _, cave in ipairs(given) do
    local trouble = not (math.type(cave) == "integer" and cave >= 1 and cave <= size)
        and "no_such_cave"
      or caves[cave] and "named_twice"
      or cave == start[1] and "start_taken"
    if trouble then
      game:reject(setting, game:format(trouble, { setting = setting, cave = cave, caves = size }))
    end
    caves[cave], taken[cave] = true, true
  end
  return caves
end

---@param game typein.Game
---@param taken table<integer, true>
---@return integer # a random cave that nothing is in yet
local function free_cave(game, taken)
  local rng, size = game.rng, game.state.map:size()
  local cave = rng:int(1, size)
  while taken[cave] do
    cave = rng:int(1, size)
  end
  taken[cave] = true
  return cave
end

---@param game typein.Game
---@param taken table<integer, true>
---@param needed integer
local function check_room(game, taken, needed)
  local size = game.state.map:size()
  for cave = 1, size do
    needed = needed + (taken[cave] and 1 or 0)
  end
  if needed > size then
    local pits, bats = placing.count(game, "pits"), placing.count(game, "bats")
    game:reject(
      "pits",
      game:format("crowded", { caves = size, needed = needed, pits = pits, bats = bats })
    )
  end
end

---Sets state.cave, state.wumpus, and state[name] for each other hazard.
---@param game typein.Game
---@return integer # how many caves were left to chance
function placing.place(game)
  local state, taken = game.state, {}
  local start, lair = fixed(game, "start", taken), fixed(game, "wumpus_at", taken)
  local preset = { pits = fixed(game, "pits_at", taken), bats = fixed(game, "bats_at", taken) }
  local needed = (start and 0 or 1) + (lair and 0 or 1)
  for _, hazard in ipairs(state.hazards) do
    if hazard.name ~= "wumpus" and not preset[hazard.name] then
      needed = needed + (hazard.count or 1)
    end
  end
  if needed > state.map:size() or start or lair or preset.pits or preset.bats then
    check_room(game, taken, needed)
  end

  state.cave = start and next(start) or free_cave(game, taken)
  state.wumpus = lair and next(lair) or free_cave(game, taken)
  for _, hazard in ipairs(state.hazards) do
    if hazard.name ~= "wumpus" then
      local caves = preset[hazard.name] or {}
      for _ = 1, preset[hazard.name] and 0 or hazard.count or 1 do
        caves[free_cave(game, taken)] = true
      end
      state[hazard.name] = caves
    end
  end
  return needed
end

return placing
