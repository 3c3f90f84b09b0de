-- Checks the hazards and commands that mods return, so that a slip is named before the first turn.
-- These messages are for whoever wrote the mod, and like Lua's own they are not named texts.

local FIELDS = {
  hazard = {
    name = "string",
    warning = "string",
    range = "integer",
    count = "integer",
    enter = "function",
  },
  command = { name = "string", aliases = "table", run = "function", tunnels = "boolean" },
}

-- Keys of game.state that the rules set later, and that a hazard's caves must not take.
local LATER = { cave = true, ending = true, flight = true, last_flight = true, revealed = true }

---@param kind "hazard"|"command"
---@param entry any
---@return string? # what is wrong with it
local function shape_trouble(kind, entry)
  if type(entry) ~= "table" then
    return "must be a table"
  end
  local fields, known = FIELDS[kind], {}
  for field in pairs(fields) do
    known[#known + 1] = field
  end
  for field, value in pairs(entry) do
    if not fields[field] then
      return ("has no field `%s`. Its fields are %s"):format(field, table.concat(known, ", "))
    elseif (math.type(value) or type(value)) ~= fields[field] then
      return ("needs a `%s` of type %s, not %s"):format(field, fields[field], value)
    end
  end
  return not entry.name and "needs a `name`"
    or kind == "command" and not entry.run and "needs a function `run`"
    or nil
end

---@param game typein.Game
---@param hazard wumpus.Hazard
---@return string? # what is wrong with it
local function hazard_trouble(game, hazard)
  if game.state[hazard.name] ~= nil or LATER[hazard.name] then
    return ("needs another name: game.state.%s is in use"):format(hazard.name)
  elseif hazard.warning and not rawget(game.text, hazard.warning) then
    local advice = 'warns with "%s", which is not the name of a text. Add one under declare.text'
    return advice:format(hazard.warning)
  end
end

---@param game typein.Game
return function(game)
  for kind, entries in pairs { hazard = game.state.hazards, command = game.state.commands } do
    local seen = {}
    for i, entry in ipairs(entries) do
      local trouble = shape_trouble(kind, entry)
        or seen[entry.name] and "is there twice"
        or kind == "hazard" and hazard_trouble(game, entry)
      if trouble then
        local name = type(entry) == "table" and entry.name or i
        error(("a mod's %s `%s` %s."):format(kind, name, trouble), 0)
      end
      seen[entry.name] = true
    end
  end
end
