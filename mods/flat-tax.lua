-- A mod that changes the rule, and the sentences that state it.

---@type typein.Mod
return {
  game = "taxman",
  summary = "The taxman gets only the largest factor that is left",

  rules = {
    taxes = function(base, game, n)
      local factors = base(game, n) -- ascending
      return { factors[#factors] } -- empty if there are none, so n is still refused
    end,
  },

  text = {
    instructions = "We start with {list}. Each turn you take one and add it to your total. I take "
      .. "only its largest factor that is still in the list. Take 6, and I get 3.\n\n"
      .. "I must always be paid, so you may not take a number that has no factor left. When no "
      .. "number has one, I get all that remain. The larger total wins.",
    help_take = "Take a number that still has a factor in the list. The taxman gets the largest.",
  },

  tests = {
    {
      name = "he gets only the 3 of a 6",
      settings = { size = 6 },
      answers = { 6 },
      expect = function(game)
        assert(game.state.taxman == 3 and game.state.list:has(2))
      end,
    },
  },
}
