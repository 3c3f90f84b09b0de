-- Asks a question that the advisor has never heard of.
---@type typein.Mod
return {
  game = "furtrader",
  rules = {
    search = function(base, game)
      game:ask { id = "toll", prompt = "Pay the ferryman?", kind = "yesno", default = true }
      base(game)
    end,
  },
}
