-- The entries for /hint: what the bot `best` would answer, and why.
local bots = require("lib.play.bots")
local games = require("lib.play.game")
local loaded = require("lib.load")
local looks = require("lib.play.looks")

local hints = {}

local definition = loaded.definition

local advisor ---@type typein.BotFunction?

---@return boolean # whether there is an advisor
function hints.prepare()
  local best = definition.bots.best
  advisor = advisor or best and bots.prepare(best, definition.bot_package.best)
  return advisor ~= nil
end

---Unless the advisor knows better, any mod but its own that changes a rule puts it in doubt.
---@param data any
---@return boolean
local function is_doubtful(data)
  local said = nil ---@type boolean?
  if type(data) == "table" then
    said, data.doubtful = data.doubtful, nil
  end
  local own = definition.bot_package.best
  for _, mod in pairs(said == nil and definition.modded or {}) do
    said = said or not own or mod ~= own.name
  end
  return said == true
end

---@param width integer 0 for no picture
---@param question typein.Question
function hints.hint(width, question)
  local answer, why, data = bots.consult(assert(advisor), question, {})
  data = games.plain(data, "the hint's data", assert(advisor))
  local drawn = width > 0 and definition.draw and type(data) == "table" and data.draw
  return {
    answer = answer,
    why = why and looks.filter(tostring(why)),
    doubtful = is_doubtful(data),
    data = data,
    picture = drawn and looks.picture(width, data) or nil,
  }
end

return hints
