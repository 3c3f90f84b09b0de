-- Find three different digits, by how many of a guess are right and how many are misplaced.
return {
  play = function(game)
    local digits = { 1, 2, 3, 4, 5, 6, 7, 8, 9 }
    game.rng:shuffle(digits)
    for left = 8, 1, -1 do
      local guess = game:ask { prompt = "Three digits?", count = 3, min = 1, max = 9 }
      local right, misplaced = 0, 0
      for place = 1, 3 do
        if guess[place] == digits[place] then
          right = right + 1
        elseif
          guess[place] == digits[place % 3 + 1] or guess[place] == digits[(place + 1) % 3 + 1]
        then
          misplaced = misplaced + 1
        end
      end
      if right == 3 then
        return { outcome = "win", score = left }
      end
      game:say(right, "right and", misplaced, "misplaced.")
    end
    return { outcome = "loss" }
  end,
}
