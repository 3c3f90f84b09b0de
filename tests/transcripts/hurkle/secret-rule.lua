-- A rule that needs the game's state, which the advisor does not have.
return {
  game = "hurkle",
  rules = {
    direction = function(base, game, from, to)
      return base(game, #game.state.guesses == 0 and from or { 0, 0 }, to)
    end,
  },
}
