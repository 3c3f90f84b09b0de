-- Changes a rule that the advisor can't try out, and asks a question that it does not know.
return {
  game = "taxman",
  rules = {
    turn = function(base, game)
      game:ask { id = "appeal", prompt = "Appeal?", kind = "yesno", default = false }
      base(game)
    end,
  },
}
