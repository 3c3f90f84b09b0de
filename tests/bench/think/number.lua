-- Find a number by "higher" and "lower". Halving the range always does it.
return {
  settings = {
    most = { type = "integer", default = 100, min = 1, help = "The highest that it may be" },
    guesses = { type = "integer", default = 7, min = 1, help = "How many you get" },
  },
  play = function(game)
    local most = game.settings.most
    local secret = game.rng:int(1, most)
    for left = game.settings.guesses, 1, -1 do
      local guess = game:ask { prompt = "Your guess?", min = 1, max = most }
      if guess == secret then
        game:say("That is it.")
        return { outcome = "win", score = left }
      end
      game:say(guess < secret and "Higher." or "Lower.")
    end
    return { outcome = "loss" }
  end,
}
