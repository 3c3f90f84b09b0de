-- What C can ask of a loaded game. Each entry gets one argument from C and the open question, and
-- returns plain data. All but `play`, `bot` and `prepare_hint` are undone afterwards, so nothing
-- that a player looks at can change the game.
local games = require("lib.game")
local host = require("lib.host")
local names = require("lib.names")

local OUTCOMES = { win = true, loss = true, draw = true }
local RESULT_FIELDS = { outcome = true, reason = true, score = true }

-- Calls of the solver that run off the clock: for an answer, and for looking back over a game.
local THINKING_FOR_ANSWER, THINKING_FOR_REVIEW = 2, 24

---@param result any
---@return string? # what is wrong with it
local function result_trouble(result)
  if type(result) ~= "table" then
    return 'play must end with a result, as in: return { outcome = "win", score = 1 }'
  elseif not OUTCOMES[result.outcome] then
    for key in pairs(result) do
      if not RESULT_FIELDS[key] then
        return names.unknown("a result has no field", key, RESULT_FIELDS)
      end
    end
    return names.unknown("there is no outcome", result.outcome, OUTCOMES)
  elseif result.reason ~= nil and type(result.reason) ~= "string" then
    return "a result's `reason` must be a string"
  end
  local score = result.score or 0
  if not (type(score) == "number" and math.abs(score) < math.huge) then
    return "a result's `score` must be a finite number"
  end
end

---@param definition lib.Definition
---@param resolved lib.Settings
---@return table<string, function>
local function new(definition, resolved)
  local entries = {}
  local game = games.new(definition, resolved)
  host.register(game)

  ---The same settings, rules and text, and none of the game's secrets: for bots and pictures.
  local function blank()
    return games.new(definition, resolved)
  end

  ---@param value any
  ---@param what string
  ---@param author function
  local function plain(value, what, author)
    local copy, trouble = host.copy(value)
    if trouble then
      host.fail(("%s %s."):format(what, trouble), host.where(author))
    end
    return copy
  end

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
      bot = rawget(entries, "bot") ~= nil,
    }
  end

  function entries.play()
    local result = definition.play(game)
    local trouble = result_trouble(result)
    if trouble then
      host.fail(trouble, host.where(definition.play))
    end
    return {
      outcome = result.outcome,
      reason = result.reason or result.outcome,
      score = result.score or 0,
    }
  end

  function entries.view()
    if not definition.view then
      return {}
    end
    local view = host.barred("a view", definition.view, game)
    if type(view) ~= "table" then
      host.fail("`view` must return a table. Did you forget `return`?", host.where(definition.view))
    end
    return plain(view, "the view", definition.culprit.view)
  end

  ---@param output string?
  function entries.filter(output)
    return #definition.filters > 0 and output and games.filter(definition.filters, output) or output
  end

  ---@param lines any
  ---@param author function
  ---@return string|false|nil
  local function picture(lines, author)
    local ok, joined = pcall(table.concat, lines, "\n")
    if not ok then
      host.fail("a picture must be an array of lines, each a string.", host.where(author))
    end
    return #lines > 0 and entries.filter(joined)
  end

  ---@param width integer
  ---@param hint table?
  local function draw(width, hint)
    local view = entries.view()
    view.hint = hint
    return picture(
      host.barred("a picture", definition.draw, view, width, blank()),
      definition.culprit.draw
    )
  end

  ---@param width integer
  function entries.draw(width)
    return definition.draw and draw(width) or false
  end

  ---@param width integer 0 for the map alone
  function entries.map(width)
    local map, lines = definition.map(game, width > 0 and width or nil)
    local problems, sound = map:problems()
    return {
      exits = map,
      problems = problems,
      sound = sound,
      picture = lines and picture(lines, definition.map),
    }
  end

  function entries.instructions()
    local instructions = definition.instructions and definition.instructions(game)
    return entries.filter(instructions and tostring(instructions) or definition.summary)
  end

  function entries.review()
    host.thinking(THINKING_FOR_REVIEW)
    local review = definition.review(game)
    return entries.filter(review and tostring(review))
  end

  ---@param question typein.Question
  function entries.question(_, question)
    return {
      legal = question.legal and question.legal(),
      data = question.data,
      view = entries.view(),
    }
  end

  ---@param question typein.Question
  function entries.completions(_, question)
    local after = {}
    local legal = question.legal and question.legal()
      or question.choices
      or question.kind == "yesno" and { "yes", "no" }
      or {}
    for _, word in ipairs(question.after and type(legal) == "table" and legal or {}) do
      after[tostring(word)] = question.after(word)
    end
    for alias, word in pairs(question.aliases or {}) do
      after[tostring(alias)] = after[tostring(word)]
    end
    return { legal = legal, after = after }
  end

  ---@param bot typein.BotFunction
  ---@param question typein.Question
  ---@param memory table
  local function consult(bot, question, memory)
    host.thinking(THINKING_FOR_ANSWER)
    local asked = require("lib.bots").question(question)
    local answer, why, data = host.barred("a bot", bot, asked, entries.view(), host.bot_rng, memory)
    if answer == nil then
      host.fail(
        ('the bot gave no answer to "%s". Did you forget `return`?'):format(asked.id),
        host.where(bot)
      )
    elseif type(answer) == "table" or type(answer) == "function" or type(answer) == "userdata" then
      answer = plain(answer, "the bot's answer", bot)
    end
    return answer, why, data
  end

  local bot = (host.setup.bot or host.setup.bot_file)
    and require("lib.bots").chosen(definition, blank)
  if bot then
    local memory = {}
    function entries.bot(_, question)
      local answer, why = consult(bot, question, memory)
      return { answer = answer, why = not host.setup.unheard and why and tostring(why) or nil }
    end

    ---@param message string
    function entries.blame_bot(message)
      host.fail(message, host.where(bot))
    end
  end

  local advisor ---@type typein.BotFunction?

  function entries.prepare_hint()
    local best = definition.bots.best
    advisor = advisor or best and require("lib.bots").prepare(best, blank, definition.package)
    return advisor ~= nil
  end

  ---@param width integer 0 for no picture
  ---@param question typein.Question
  function entries.hint(width, question)
    local answer, why, data = consult(assert(advisor), question, {})
    data = plain(data, "the hint's data", assert(advisor))
    local drawn = width > 0 and definition.draw and type(data) == "table" and data.draw
    return {
      answer = answer,
      why = why and entries.filter(tostring(why)),
      data = data,
      picture = drawn and draw(width, data) or nil,
    }
  end

  -- The rest are wanted seldom, and kept out of a game's start.
  return setmetatable(entries, {
    __index = function(_, name)
      local report = require("lib.reports")[name]
      return report
        and function(argument)
          return report(definition, resolved, argument, entries)
        end
    end,
  })
end

return { new = new }
