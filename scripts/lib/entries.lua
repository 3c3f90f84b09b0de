-- What C can ask of a loaded game. Each entry gets one argument from C and the open question, and
-- returns plain data. All but `play`, `bot` and `prepare_hint` are undone afterwards, so nothing
-- that a player looks at can change the game.
--
-- Only the entries that every game needs are here. Parsing is most of the time that typein takes
-- to start, so the rest are loaded when they are first called.
local games = require("lib.game")
local host = require("lib.host")

local OUTCOMES = { win = true, loss = true, draw = true }

---For each of the other entries, the file that has it. It is given a lib.Loaded first.
local ELSEWHERE = {
  filter = "looks",
  draw = "looks",
  map = "looks",
  instructions = "looks",
  review = "looks",
  completions = "looks",
  prepare_hint = "hints",
  hint = "hints",
  record = "reports",
  settings = "reports",
  declarations = "reports",
  manual = "reports",
  scaffold = "reports",
}

---@class lib.Loaded
---@field definition lib.Definition
---@field resolved lib.Settings
---@field game typein.Game
---@field view fun(): table a copy of what the player knows

---@param definition lib.Definition
---@param resolved lib.Settings
---@return table<string, function>
local function new(definition, resolved)
  local entries = {}
  local game = games.new(definition, resolved)
  host.register(game)

  function entries.describe()
    return {
      name = definition.name,
      title = definition.title or definition.name,
      settings = resolved.values,
      filter = #definition.filters > 0,
      draw = definition.draw ~= nil,
      review = definition.review ~= nil,
      map = definition.map ~= nil,
      best = definition.bots.best ~= nil,
      bot = entries.bot ~= nil,
    }
  end

  function entries.play()
    local result = definition.play(game)
    local given = type(result) == "table" and result or {}
    local outcome, reason, score = given.outcome, given.reason, given.score or 0
    reason = reason == nil and outcome or reason
    local finite = type(score) == "number" and math.abs(score) < math.huge
    if not (OUTCOMES[outcome] and type(reason) == "string" and finite) then
      host.fail(require("lib.mistakes").bad_result(result, OUTCOMES), host.where(definition.play))
    end
    return { outcome = outcome, reason = reason, score = score }
  end

  function entries.view()
    if not definition.view then
      return {}
    end
    local view = host.barred("a view", definition.view, game)
    if type(view) ~= "table" then
      host.fail("`view` must return a table. Did you forget `return`?", host.where(definition.view))
    end
    return games.plain(view, "the view", definition.culprit.view)
  end

  ---@param question typein.Question
  function entries.question(_, question)
    return {
      legal = question.legal and question.legal(),
      data = question.data,
      view = entries.view(),
    }
  end

  local loaded = { definition = definition, resolved = resolved, game = game, view = entries.view }
  if host.setup.bot or host.setup.bot_file then
    entries.bot, entries.blame_bot = require("lib.bots").entries(loaded)
  end
  for name, file in pairs(ELSEWHERE) do
    entries[name] = function(argument, question)
      return require("lib." .. file)[name](loaded, argument, question)
    end
  end
  return entries
end

return { new = new }
