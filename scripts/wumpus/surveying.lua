-- What is said about a map of somebody's own, where it may not be the map that they meant.
local surveying = {}

---@param map table as it was given
---@return boolean # whether it reads better as { from, to } for each tunnel
local function is_pairs(map)
  local highest, loops = 0, false
  for cave, exits in ipairs(map) do
    if
      type(exits) ~= "table"
      or #exits ~= 2
      or not (math.type(exits[1]) and math.type(exits[2]))
    then
      return false
    end
    highest = math.max(highest, exits[1], exits[2])
    loops = loops or exits[1] == cave or exits[2] == cave
  end
  return #map > 1 and (loops or highest ~= #map)
end

---@param game typein.Game
---@param why string what typein.cave has against the map
---@return string # that, and the cure if one is plain
function surveying.refusal(game, why)
  local map = game.settings.map
  local cure = type(map) == "table"
    and ((map[0] or why:find("leads to 0,")) and "map_from_0" or is_pairs(map) and "map_pairs")
  return game:format("bad_map", { why = why }) .. (cure and " " .. game.text[cure] or "")
end

---It speaks only of the tunnels, so it gives no hazard away.
---@param game typein.Game
function surveying.warn(game)
  local map, given = game.state.map, game.settings.map
  if not game.layout.exits and is_pairs(given) then
    game:tell("map_pairs")
  end
  local count = map:size() - 1 - #map:within(game.state.cave, map:size())
  if count > 0 then
    game:tell("map_split", { count = count, size = map:size() })
  end
end

return surveying
