-- Gives a typed line to the game's `read`, and holds the result to its form.
local host = require("lib.host")
local loaded = require("lib.load")
local phrases = require("lib.text.host")

local FIELDS = { answers = true, rest = true, refusal = true }

---@param line string
---@return string? # the host's command in a line such as "undo, please"
local function host_command(line)
  local commands, found = {}, nil
  for id in pairs(phrases) do
    local name = id:match("^about_(.*)")
    commands[#commands + 1] = name and { name = name, final = true }
  end
  for _, word in ipairs(loaded.game:scan(line, { commands = commands })) do
    if word.command and not found then
      found = word.text
    elseif word.meaning ~= "courtesy" then
      return nil
    end
  end
  return found ~= line and found or nil
end

---@param line string all that is left of it
---@param question typein.Question
---@param first boolean whether none of it has been used
---@return typein.Reading
return function(line, question, first)
  local definition = loaded.definition
  local reading = assert(definition.read)(loaded.game, line, question, first)
  local sound = type(reading) == "table"
  for field, value in pairs(sound and reading or {}) do
    sound = sound and FIELDS[field] and type(value) == "string"
  end
  if not sound then
    host.fail(
      "`read` must return a table, with strings for any of `answers`, `rest` and `refusal`.",
      host.where(definition.culprit.read)
    )
  end
  local command = first and reading.refusal and host_command(line)
  reading = command and { answers = command } or reading
  local answers = reading.answers or reading.rest and ""
  return { answers = answers, rest = reading.rest or "", refusal = reading.refusal }
end
