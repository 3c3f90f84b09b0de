-- Whether a win was proved or lucky. Like the review, it knows no more than the player did.
local Knowledge = require("advisor.knowledge")
local Position = require("advisor.position")
local assumptions = require("advisor.assumptions")
local deeds = require("advisor.deeds")

local SURE = 1 - 1e-9
local MOST_WORK = 150000 -- in caves weighed: well within the limit of CPU time
local MISHAPS = { carried = true, missed = true, startled = true }

---@param position wumpus.Position
---@param cave integer
---@return boolean # whether it is safe for a reason that takes no pass over the map
local function is_quickly_safe(position, cave)
  local hunter = position.knowledge.hunter
  return position:is_plainly_safe(cave) or hunter ~= nil and hunter:is_safe(cave)
end

---@param position wumpus.Position
---@param deed wumpus.Deed
---@return boolean? # nil if the odds are too much to work out
local function is_certain(position, deed)
  if deed.path then
    return deeds.weigh_shot(position, deed) > SURE
  elseif select(2, position:odds()) then
    return position:is_safe(deed.cave)
  end
end

---@param game typein.Game that has been won
---@return "proved"|"lucky"|nil # nil where neither can be said for sure
return function(game)
  local state = game.state
  if assumptions.strangers(game)[1] or game.modded.play or not state.last_flight then
    return nil
  end
  for _, note in ipairs(state.notebook) do
    if MISHAPS[note.event] then
      return "lucky"
    end
  end
  local size, arrows, read = state.map:size(), game.settings.arrows, {}
  local view = { caves = size, map = game.settings.chart and state.map or nil, notebook = read }
  local knowledge, work = Knowledge.new(view, game, assumptions.new(game)), 0
  for i, note in ipairs(state.notebook) do
    read[i], view.cave, work = note, note.cave, work + 2
    knowledge:study(view)
    local deed = note.event == "visit" and deeds.after(game, i, arrows)
    local position = Position.new(knowledge, deed and deed.path and deed.cave or note.cave, arrows)
    if work > MOST_WORK then
      return nil
    elseif deed and (deed.path or not is_quickly_safe(position, deed.cave)) then
      local certain = is_certain(position, deed)
      if not certain then
        return certain == false and "lucky" or nil
      elseif deed.path then
        return "proved"
      end
      work = work + 25 + size
    end
  end
end
