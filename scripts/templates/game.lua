-- NAME, a game for typein.
-- While you play, /reload picks up your edits and keeps your place. Saves, undo and scores need
-- nothing from you.
local style = require("typein.style")

---@type typein.Definition
return {
  api = 3,
  name = "NAME",
  summary = "Find the secret number before your guesses run out",

  -- Players can change these for each game, as in top=1000.
  settings = {
    top = { type = "integer", default = 100, min = 2, max = 1000000, help = "The largest number" },
    guesses = { type = "integer", default = 7, min = 1, max = 100, help = "Guesses that you get" },
  },

  -- Sentences have names, so that a mod can replace them.
  text = {
    opening = "I have thought of a number from 1 to {top}. You get {n} {n|guess|guesses}.",
    higher = "Higher.",
    lower = "Lower.",
    found = "Yes, it was {secret}!",
    missed = "Out of guesses. It was {secret}.",
  },

  -- So do rules, so that a mod can wrap them.
  rules = {
    -- Returns the number to be found.
    secret = function(game)
      return game.rng:int(1, game.settings.top)
    end,
  },

  instructions = function(game)
    return game:format("opening", { top = game.settings.top, n = game.settings.guesses })
  end,

  -- The game itself, top to bottom. What other functions need goes in game.state.
  play = function(game)
    local state, top = game.state, game.settings.top
    local secret = game.rules.secret(game)
    state.low, state.high = 1, top
    game:tell("opening", { top = top, n = game.settings.guesses })
    for left = game.settings.guesses, 1, -1 do
      local guess = game:ask { id = "guess", prompt = "Your guess?", min = 1, max = top }
      if guess == secret then
        game:tell("found", { secret = secret })
        return { outcome = "win", reason = "found", score = left }
      elseif guess < secret then
        state.low = math.max(state.low, guess + 1)
        game:tell("higher")
      else
        state.high = math.min(state.high, guess - 1)
        game:tell("lower")
      end
    end
    game:tell("missed", { secret = secret })
    return { outcome = "loss", reason = "guesses", score = 0 }
  end,

  -- What the player knows, and nothing hidden: bots, pictures and --json see only this.
  view = function(game)
    return { low = game.state.low, high = game.state.high }
  end,

  -- The lines of the picture. On the page, a click on a pick types its second argument.
  draw = function(view, _, game)
    local lines = { ("It is from %d to %d."):format(view.low, view.high) }
    for n = 1, game.settings.top <= 100 and game.settings.top or 0 do
      local row, possible = 2 + (n - 1) // 10, n >= view.low and n <= view.high
      local cell = possible and style.pick(style.pad(n, -4), n) or style.faint("   ·")
      lines[row] = (lines[row] or "") .. cell
    end
    return lines
  end,

  -- `best` gives the hints, and plays the games of a simulation.
  bots = {
    best = function(_, view)
      return (view.low + view.high) // 2, "That halves what is left."
    end,
  },

  -- A test types its answers, and then calls `expect`.
  tests = {
    {
      name = "a wrong last guess loses",
      seed = 1,
      settings = { guesses = 1 },
      answers = { 1 },
      expect = function(game, text, result)
        assert(text:find("Higher") and game.state.low == 2 and result.outcome == "loss")
      end,
    },
  },
}
