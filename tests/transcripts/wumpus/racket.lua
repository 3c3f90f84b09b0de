-- Two more warnings, and a question that the advisor has never heard of.
return {
  game = "wumpus",
  declare = { text = { drip = "Something drips.", hum = "Something hums." } },
  rules = {
    warnings = function(base, game)
      local warnings = base(game)
      table.insert(warnings, "drip")
      table.insert(warnings, "hum")
      return warnings
    end,
    move = function(base, game)
      game:ask { id = "gait", prompt = "How?", choices = { "walk", "crawl" }, default = "walk" }
      base(game)
    end,
  },
}
