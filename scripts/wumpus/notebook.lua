-- What the player knows: the notebook that the rules write in, and the view made from it.
local notebook = {}

---One thing that the player saw. A mod may add events of its own.
---@class wumpus.Note
---@field event "visit"|"carried"|"startled"|"missed"|string
---@field cave integer where the player was
---@field exits integer[]? for a visit
---@field warnings string[]? for a visit
---@field path integer[]? the caves that the bat or the arrow passed through

---@class wumpus.View
---@field cave integer
---@field exits integer[]
---@field arrows integer
---@field warnings string[]
---@field caves integer how many there are
---@field map typein.Cave? with `chart`, or once the game is over
---@field notebook wumpus.Note[] oldest first
---@field flight integer[]? where the arrow has been, while it is in the air
---@field revealed { hazards: table<string, integer[]>, flight: integer[]? }? once the game is over
---@field hint table? the data of a hint that is being drawn

---Notes the player's cave, unless the last note says just the same.
---@param state table
---@param exits integer[]
function notebook.visit(state, exits)
  local notes, warnings = state.notebook, state.warnings
  local last = notes[#notes]
  local again = last and last.cave == state.cave and last.event == "visit"
  if not (again and table.concat(last.warnings, " ") == table.concat(warnings, " ")) then
    notes[#notes + 1] = { event = "visit", cave = state.cave, exits = exits, warnings = warnings }
  end
end

---@param state table
---@param event string
---@param path integer[]?
function notebook.add(state, event, path)
  state.notebook[#state.notebook + 1] = { event = event, cave = state.cave, path = path }
end

---@param game typein.Game
---@return wumpus.View
function notebook.view(game)
  local state = game.state
  return {
    cave = state.cave,
    exits = state.map:exits(state.cave),
    arrows = state.arrows,
    warnings = state.warnings,
    caves = state.map:size(),
    map = (game.settings.chart or state.revealed) and state.map or nil,
    notebook = state.notebook,
    flight = state.flight,
    revealed = state.revealed,
  }
end

return notebook
