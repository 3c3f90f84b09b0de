-- Numbers as text, abridged when there are many.
local lists = require("typein.list")

local MOST_SHOWN, HEAD, TAIL = 100, 20, 20

---@param self { game: typein.Game, numbers: typein.List|integer[] }
---@return string
local function show(self)
  local list = self.numbers
  if type(list) == "table" then
    list = lists.new(list)
  end
  local count, head, tail = list:count(), {}, {}
  for i = 1, count > MOST_SHOWN and HEAD or count do
    head[i] = list:after(head[i - 1])
  end
  if count <= MOST_SHOWN then
    return table.concat(head, " ")
  end
  for i = TAIL, 1, -1 do
    tail[i] = list:before(tail[i + 1])
  end
  local values =
    { head = table.concat(head, " "), tail = table.concat(tail, " "), hidden = count - HEAD - TAIL }
  return self.game:format("abridged", values)
end

local LISTING = { __tostring = show }

---A value for a template. It becomes text only if someone reads it, which a simulation does not.
---@param game typein.Game
---@param numbers typein.List|integer[]
---@return table
return function(game, numbers)
  return setmetatable({ game = game, numbers = numbers }, LISTING)
end
