-- Hit a target in a wind that is not told, by an angle with decimals.
return {
  play = function(game)
    local target, wind = game.rng:int(2000, 9000), 0.9 + game.rng:float() / 5
    game:say("The target is", target, "metres away.")
    for left = 3, 1, -1 do
      local angle = game:ask { prompt = "Elevation?", kind = "number", min = 0, max = 45 }
      local miss = math.floor(10000 * wind * math.sin(math.rad(2 * angle))) - target
      if math.abs(miss) <= 40 then
        return { outcome = "win", score = left }
      end
      game:say(miss > 0 and "Over by" or "Short by", math.abs(miss))
    end
    return { outcome = "loss" }
  end,
}
