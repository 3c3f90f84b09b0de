-- Get nearer to 21 than the dealer, who hides one card, draws up to 17 and wins a tie.
return {
  play = function(game)
    local function card()
      return math.min(game.rng:int(1, 13), 10)
    end
    local mine, shown, hidden = card() + card(), card(), card()
    game:say("The dealer shows", shown)
    while
      mine <= 21 and game:ask { prompt = "You have " .. mine .. ". Another?", kind = "yesno" }
    do
      mine = mine + card()
    end
    local dealer = shown + hidden
    while dealer < 17 do
      dealer = dealer + card()
    end
    game:say("You have", mine, "and the dealer", dealer)
    return { outcome = mine <= 21 and (dealer > 21 or mine > dealer) and "win" or "loss" }
  end,
}
