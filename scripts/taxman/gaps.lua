-- The setting `missing`: leaves numbers out of the list, by chance.
local lists = require("typein.list")

---@param game typein.Game
---@param list typein.List
---@return typein.List # the same, less the `missing` numbers
return function(game, list)
  local count, numbers = game.settings.missing, {}
  if count >= list:count() then
    game:reject("missing", game:format("bad_missing", { count = count, size = list:count() }))
  end
  for n in list:each() do
    numbers[#numbers + 1] = n
  end
  game.rng:shuffle(numbers)
  return lists.new(table.move(numbers, count + 1, #numbers, 1, {}))
end
