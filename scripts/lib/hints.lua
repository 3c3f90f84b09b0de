-- The entries for /hint: what the bot `best` would answer, and why.
local bots = require("lib.bots")
local games = require("lib.game")
local looks = require("lib.looks")

local hints = {}

local advisor ---@type typein.BotFunction?

---@param loaded lib.Loaded
---@return boolean # whether there is an advisor
function hints.prepare_hint(loaded)
  local best = loaded.definition.bots.best
  advisor = advisor or best and bots.prepare(loaded, best, loaded.definition.bot_package.best)
  return advisor ~= nil
end

---@param loaded lib.Loaded
---@param width integer 0 for no picture
---@param question typein.Question
function hints.hint(loaded, width, question)
  local answer, why, data = bots.consult(loaded, assert(advisor), question, {})
  data = games.plain(data, "the hint's data", assert(advisor))
  local drawn = width > 0 and loaded.definition.draw and type(data) == "table" and data.draw
  return {
    answer = answer,
    why = why and looks.filter(loaded, tostring(why)),
    data = data,
    picture = drawn and looks.picture(loaded, width, data) or nil,
  }
end

return hints
