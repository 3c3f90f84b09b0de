-- Nim, against an opponent who makes no mistake. The first player can always win.
local function nim_sum(heaps)
  return heaps[1] ~ heaps[2] ~ heaps[3]
end

local function reply(heaps)
  local sum, largest = nim_sum(heaps), 1
  for i, heap in ipairs(heaps) do
    if heap ~ sum < heap then
      return i, heap - (heap ~ sum)
    end
    largest = heap > heaps[largest] and i or largest
  end
  return largest, 1
end

return {
  play = function(game)
    local heaps
    repeat
      heaps = { game.rng:int(1, 7), game.rng:int(1, 7), game.rng:int(1, 7) }
    until nim_sum(heaps) ~= 0
    while true do
      game:say("The heaps are", heaps)
      local move = game:ask {
        prompt = "From which heap, and how many?",
        count = 2,
        min = 1,
        max = 7,
        check = function(given)
          return given[2] <= (heaps[given[1]] or 0), "There are not so many."
        end,
      }
      heaps[move[1]] = heaps[move[1]] - move[2]
      if heaps[1] + heaps[2] + heaps[3] == 0 then
        return { outcome = "win" }
      end
      local heap, count = reply(heaps)
      heaps[heap] = heaps[heap] - count
      game:say("I take", count, "from heap", heap)
      if heaps[1] + heaps[2] + heaps[3] == 0 then
        return { outcome = "loss" }
      end
    end
  end,
}
