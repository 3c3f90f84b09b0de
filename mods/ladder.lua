-- Levels: `play` is wrapped, and the result's `next` leads from each to the one after.
local lists = require("typein.list")
local style = require("typein.style")

---Each rung's list is `from` to `size`, and its idea is the text `idea_N`.
---@type { size: integer, from: integer? }[]
local RUNGS = {
  { size = 4 },
  { size = 6 },
  { size = 9 },
  { size = 10 },
  { size = 12 },
  { size = 15 },
  { size = 18 },
  { size = 21 },
  { size = 20, from = 2 },
  { size = 25 },
  { size = 32 },
  { size = 40 },
}

local OWN_LIST = "each rung has a list of its own. Choose one with level=N."

---@type typein.Mod
return {
  api = 2,
  game = "taxman",
  summary = "Twelve lists that grow, each with one idea to learn and two stars to earn",
  excludes = { size = OWN_LIST, numbers = OWN_LIST },

  declare = {
    settings = {
      level = { type = "integer", default = 1, min = 1, max = #RUNGS, help = "The rung to play" },
    },
    text = {
      rung = style.strong("Rung {level} of {top}.") .. " {idea}",
      idea_1 = "Your first move costs you the 1, and after that no prime can be taken. "
        .. "So open with the largest prime.",
      idea_2 = "A number with one factor left is a bargain: he gets only that one. Take it while "
        .. "you can.",
      idea_3 = "The square of a prime has only that prime to pay with. Take it before another "
        .. "number spends the prime.",
      idea_4 = "Each move makes other numbers cheaper. Look for an order in which he never gets "
        .. "two at once.",
      idea_5 = "Sometimes you must pay twice. Then pay with numbers that nothing else needs.",
      idea_6 = "Small primes unlock each other: once the 3 is gone, 15 costs only the 5. Follow "
        .. "the chain.",
      idea_7 = "When two numbers want the same factor, first take the one that has no other.",
      idea_8 = "A prime can pay only once. Spend it on the largest number that needs nothing else.",
      idea_9 = "This list has no 1, so there is no free opening. Find the start that costs least.",
      idea_10 = "Work back from the end: which factor will pay for each of the largest numbers?",
      idea_11 = "Every move uses two numbers at least, so you can take half at most. Decide "
        .. "which of the upper half to give up.",
      idea_12 = "The top rung, and no new idea: you need them all.",
      idea_unknown = "Another mod has changed the taxes, so the idea is yours to find.",
      stars_none = "☆☆ No star yet. A win earns one, and opens the next rung.",
      stars_win = style.good("★☆") .. " One star for the win. The other is for a perfect game.",
      stars_perfect = style.good("★★") .. " One star for the win, and one for perfection.",
      ladder_top = "You have climbed the whole ladder. The game of the day is next.",
    },
  },

  rules = {
    numbers = function(_, game)
      local level = game.settings.level
      local idea = game.modded.taxes and game.text.idea_unknown or game.text["idea_" .. level]
      game:tell("rung", { level = level, top = #RUNGS, idea = idea })
      return lists.range(RUNGS[level].from or 1, RUNGS[level].size)
    end,
  },

  play = function(base, game)
    local result, level = base(game), game.settings.level
    if result.outcome ~= "win" then
      game:tell("stars_none")
      return result
    end
    game:tell(result.score == result.best and "stars_perfect" or "stars_win")
    if level < #RUNGS then
      result.next = { level = level + 1 }
    else
      game:tell("ladder_top")
    end
    return result
  end,

  tests = {
    {
      name = "a perfect game earns two stars, and the next rung",
      answers = { "3 4" },
      expect = function(_, text, result)
        assert(text:find("★★") and result.next.level == 2)
      end,
    },
    {
      name = "a lesser win earns one",
      settings = { level = 2 },
      answers = { "5 6" },
      expect = function(_, text, result)
        assert(text:find("★☆") and result.best == 15)
      end,
    },
    {
      name = "a loss opens nothing",
      answers = { 4 },
      expect = function(_, _, result)
        assert(result.next == nil)
      end,
    },
  },
}
