-- What the player did, as the notebook has it once the game is over.
local arrays = require("advisor.arrays")
local flights = require("advisor.flights")

local deeds = {}

---What the player did after a visit. The notebook leaves out only steps that can't have been risks.
---@class wumpus.Deed
---@field cave integer moved to, or shot from
---@field path integer[]? of an arrow
---@field cut_short boolean? by a hit, so that it may have been meant to fly on

---@param game typein.Game
---@param visit integer the index of its note
---@param arrows integer at that time
---@return wumpus.Deed?
function deeds.after(game, visit, arrows)
  local state = game.state
  local note, flight = state.notebook[visit + 1], state.last_flight
  if note then
    return { cave = note.cave, path = note.event == "missed" and note.path or nil }
  elseif state.arrows < arrows then
    return { cave = flight[1], path = table.move(flight, 2, #flight, 1, {}), cut_short = true }
  end
  return state.cave ~= state.notebook[visit].cave and { cave = state.cave } or nil
end

---@param position wumpus.Position
---@param deed wumpus.Deed a shot
---@return number hit its chance, with the best way on if it was cut short
---@return number death the chance of losing by it at once
function deeds.weigh_shot(position, deed)
  local knowledge, chances, path =
    position.knowledge, arrays.copy(position:wumpus()), deed.path or {}
  local bow = knowledge.assumed.bow
  if bow.own_arrow and path[#path] == deed.cave then
    return 0, 1
  end
  local hit = flights.hit(bow, path, 0, chances)
  for i = bow.hits_last and #path or 1, #path do
    chances[path[i]] = 0
  end
  if deed.cut_short then
    local shot = table.move(path, 1, #path, 2, { deed.cave })
    local flies_on = #path < bow.range and not bow.hits_last
    return hit + (flies_on and select(2, flights.best(knowledge, shot, chances)) or 0), 0
  end
  return hit, position.arrows == 1 and 1 - hit or knowledge.lair:spread(chances)[deed.cave]
end

return deeds
