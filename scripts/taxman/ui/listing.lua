-- Numbers as text, abridged when there are many.
local lists = require("typein.list")

local MOST_SHOWN, HEAD, TAIL = 100, 20, 20

---@param game typein.Game
---@param list typein.List|integer[]
---@param between string
---@return string
return function(game, list, between)
  if type(list) == "table" then
    list = lists.new(list)
  end
  local count, head, tail = list:count(), {}, {}
  for i = 1, count > MOST_SHOWN and HEAD or count do
    head[i] = list:after(head[i - 1])
  end
  if count <= MOST_SHOWN then
    return table.concat(head, between)
  end
  for i = TAIL, 1, -1 do
    tail[i] = list:before(tail[i + 1])
  end
  return game:format("abridged", {
    head = table.concat(head, between),
    tail = table.concat(tail, between),
    hidden = count - HEAD - TAIL,
  })
end
