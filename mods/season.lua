-- A game with stakes: 60 days, all lost by dying, and a rank for what you bring home.
local style = require("typein.style")

---The least fortune for each rank, which is the text `rank_N`. docs/furtrader.md has the method:
---the random bot never lives, and the advisor reaches these in so many seasons out of a hundred.
local RANKS = {
  { fortune = 0 },
  { fortune = 7500, advisor = 90 },
  { fortune = 30000, advisor = 75 },
  { fortune = 95000, advisor = 50 },
  { fortune = 290000, advisor = 25 },
  { fortune = 1600000, advisor = 5 },
}

---@type typein.Mod
return {
  api = 2,
  game = "furtrader",
  summary = "Sixty days to make a fortune and earn a rank; die, and you lose it all",

  settings = { turns = 60, forfeit = 1 },

  declare = {
    text = {
      season = "The season lasts {days:,} days, and each command takes one. To win, come home "
        .. "alive with ${least:,} or more. The richer you are, the higher your rank.\n",
      ranked = "The Company ranks you " .. style.strong("{rank}") .. ": step {place} of {places}.",
      rank_next = "At ${fortune:,} you would be {rank}, as the advisor is in {advisor} seasons of "
        .. "100.",
      rank_1 = "Greenhorn",
      rank_2 = "Pedlar",
      rank_3 = "Voyageur",
      rank_4 = "Trader",
      rank_5 = "Chief Factor",
      rank_6 = "Governor",
    },
  },

  play = function(base, game)
    game:tell("season", { days = game.settings.turns, least = RANKS[2].fortune })
    local result, place = base(game), 1
    while RANKS[place + 1] and result.score >= RANKS[place + 1].fortune do
      place = place + 1
    end
    game:tell("ranked", { rank = game.text["rank_" .. place], place = place, places = #RANKS })
    local above = RANKS[place + 1]
    if above then
      local rank = game.text["rank_" .. place + 1]
      game:tell("rank_next", { fortune = above.fortune, rank = rank, advisor = above.advisor })
    end
    result.outcome = place > 1 and result.outcome or "loss"
    return result
  end,

  tests = {
    {
      name = "retiring at once wins nothing",
      settings = { rob_chance = 0 },
      answers = { "retire" },
      expect = function(_, text, result)
        assert(text:find("Greenhorn") and result.outcome == "loss")
      end,
    },
    {
      name = "a fortune brought home earns its rank",
      settings = { rob_chance = 0, cash = 100000, turns = 1 },
      answers = { "status" },
      expect = function(_, text, result)
        assert(text:find("you Trader") and result.outcome == "win")
      end,
    },
    {
      name = "the dead lose it all",
      settings = { cash = 100000, rest = 1 },
      answers = { "status" },
      expect = function(_, _, result)
        assert(result.score == 0)
      end,
    },
  },
}
