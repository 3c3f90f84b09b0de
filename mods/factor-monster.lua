-- A mod of nothing but text. Factor Monster is the name that Taxman's authors later tried for it.
-- A text may use the {placeholders} of the one that it replaces.
local style = require("typein.style")

---@type typein.Mod
return {
  game = "taxman",
  title = "Factor Monster",
  summary = "The same game, against a monster that eats factors",

  text = {
    board_take = "Take {n}, and feed the monster {taxes}.",
    instructions = "We start with {list}. Each turn you take one and add it to your total. I eat "
      .. "every factor of it that is still in the list, and add those to mine. Take 6, and I eat "
      .. "1, 2 and 3.\n\n"
      .. "I must always be fed, so you may not take a number that has no factor left. When no "
      .. "number has one, I eat all that remain. The larger total wins.",
    greeting = "Grrr. I am the Factor Monster, and I have had no breakfast.",
    ask_regulations = "Would you like to hear the table manners?",
    help_take = "Take a number that still has a factor in the list. The monster eats the factors.",
    no_factors = "{n} has no factors left in the list, and I must be fed. Take another.",
    taken = "You take {n}, and I gobble {taxes}. You have {player:,}; I have {taxman:,}.",
    rest = "\nNo number has a factor left, so I eat the leftovers: {rest}.",
    win = style.good("You {player:,}, monster {taxman:,}. You win!") .. " I go to bed hungry.",
    loss = style.danger("You {player:,}, monster {taxman:,}. I win.") .. " Burp.",
    draw = style.strong("You {player:,}, monster {taxman:,}. A draw.") .. " I hate sharing.",
    key_taxman = "eaten",
    bar_taxman = "Monster",
  },

  tests = {
    {
      name = "the taxman is never heard of",
      settings = { size = 6 },
      answers = { "/rules", 1, 6 },
      expect = function(_, text, result)
        assert(result.outcome == "loss" and not text:lower():find("taxman"))
      end,
    },
  },
}
