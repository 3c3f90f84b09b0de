-- What C can ask of a loaded game. Each entry gets one argument from C and the open question, and
-- returns plain data. All but `play`, `bot` and `prepare_hint` are undone afterwards, so nothing
-- that a player looks at can change the game.
local bots = require("lib.play.bots")
local hints = require("lib.play.hints")
local host = require("lib.host")
local literal = require("lib.settings.literal")
local loaded = require("lib.load")
local looks = require("lib.play.looks")

local definition = loaded.definition

local OUTCOMES = { win = true, loss = true, draw = true }

local result ---@type typein.Result? once the game is over

local function play()
  result = definition.play(loaded.game)
  local given = type(result) == "table" and result or {} ---@type table
  local outcome, reason, score = given.outcome, given.reason, given.score or 0
  reason = reason == nil and outcome or reason
  local finite = type(score) == "number" and math.abs(score) < math.huge
  if not (OUTCOMES[outcome] and type(reason) == "string" and finite) then
    host.fail(
      require("lib.mistakes").bad_result(result, OUTCOMES),
      host.where(definition.culprit.play)
    )
  end
  result = setmetatable({ outcome = outcome, reason = reason, score = score }, { __index = given })
  return result
end

local function about()
  return {
    name = definition.name,
    title = definition.title or definition.name,
    settings = loaded.resolved.values,
    config = "return " .. literal.lua { [definition.name] = loaded.resolved.config }, -- for a save
    filter = #definition.filters > 0,
    draw = definition.draw ~= nil,
    narrate = definition.narrate ~= nil,
    read = definition.read ~= nil,
    translation = definition.missed_words ~= nil,
    phrases = require("lib.text.host"),
    words = definition.words,
    map = definition.map ~= nil,
    best = definition.bots.best ~= nil,
    bot = bots.chosen ~= nil,
    think = bots.thinks,
  }
end

return {
  about = about,
  play = play,
  bot = bots.answer,
  blame_bot = bots.blame,
  prepare_hint = hints.prepare,
  hint = hints.hint,
  view = looks.view,
  question = looks.question,
  completions = looks.completions,
  filter = looks.filter,
  draw = looks.draw,
  narrate = looks.narrate,
  tip = looks.tip,
  setup_hint = looks.setup_hint,
  map = looks.map,
  instructions = looks.instructions,
  review = looks.review,
  state = looks.state,

  -- These load their code when they are called, since most games need none of it.
  read = function(line, question)
    return require("lib.play.reading")(line, question, true)
  end,
  read_on = function(line, question)
    return require("lib.play.reading")(line, question, false)
  end,
  record = function()
    return require("lib.describe.record")(definition, loaded.resolved)
  end,
  declarations = function()
    return require("lib.describe.reports").declarations()
  end,
  settings = function()
    return require("lib.describe.settings").with_origins()
  end,
  picker = function(wanted) -- a setting, or the rows that there is room for
    local tables = require("lib.describe.settings")
    return type(wanted) == "string" and tables.with_ranges(wanted) or tables.to_fit(wanted)
  end,
  manual = function(variants)
    return require("lib.describe.manual").whole(variants)
  end,
  first_page = function(variants)
    return require("lib.describe.manual").first_page(variants)
  end,
  scaffold = function(name)
    return require("lib.describe.scaffold").mod(definition, name)
  end,
  translation = function(name)
    return require("lib.describe.scaffold").translation(definition, name)
  end,
  untranslated = function(_, question)
    looks.draw(80) -- for the words that these look up
    looks.instructions()
    return require("lib.describe.translation")(definition, question, result)
  end,
  ending = function()
    return result and require("lib.play.ending").of(definition, result) or {} -- os.exit leaves none
  end,
  as_mod = function(name)
    return require("lib.describe.as_mod")(definition, loaded.resolved, name)
  end,
  board = function(sight, question)
    return require("lib.play.page").board(sight, question)
  end,
  advised_board = function(sight, question)
    return require("lib.play.page").board(sight, question, hints.hint(0, question).data)
  end,
  buttons = function(_, question)
    return require("lib.play.page").buttons(question)
  end,
  form = function()
    return require("lib.describe.form")(definition.settings, loaded.resolved)
  end,
  tests = function()
    return require("lib.describe.tests").list(definition)
  end,
  expect = function(said)
    return require("lib.describe.tests").expect(definition, loaded.game, said, result)
  end,
}
