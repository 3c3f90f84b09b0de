-- The Wumpus bot that docs/wumpus.md measures the daily against. It never moves, and each arrow
-- wanders as far as it can, through caves that it has not been in.
return function(question, view, rng)
  local been, fresh = { [view.cave] = true, move = true, stop = true }, {}
  for _, cave in ipairs(view.flight or {}) do
    been[cave] = true
  end
  for _, answer in ipairs(question.legal()) do
    fresh[#fresh + 1] = not been[answer] and answer or nil
  end
  return fresh[1] and rng:pick(fresh) or "stop"
end
