-- Orders such as "sell all coyote, buy max haggis": reading them, and seeing if they can be met.
local orders = {}

---@class furtrader.Order
---@field side "sell"|"buy"
---@field fur string? left out, it is the fur that is being asked about, or all of them
---@field amount integer|"all"|"half"|nil

local AMOUNTS = { none = 0, half = "half", all = "all" }
local MEANINGS = { "sell", "buy", "all", "half", "none", "done", "filler" }

---@param game typein.Game
---@param word string
---@return string? # one of MEANINGS
function orders.meaning(game, word)
  local meanings = {}
  for _, meaning in ipairs(MEANINGS) do
    meanings[meaning] = game.text["word_" .. meaning]
  end
  local meaning, whole = game:match(word, meanings)
  return whole and meaning or nil
end

---@param game typein.Game
---@param words string[]
---@param at integer
---@return string? fur
---@return integer words how many name it
local function fur_at(game, words, at)
  local furs = {}
  for _, fur in ipairs(game.state.kinds) do
    furs[fur.name] = true
  end
  for count = math.min(3, #words - at + 1), 1, -1 do
    local typed = table.concat(words, " ", at, at + count - 1)
    local singular, whole = game:match(typed:gsub("[sSxX]$", ""), furs)
    local fur = game:match(typed, furs) or whole and singular
    if fur then
      return fur, count
    end
  end
  return nil, 1
end

---@param game typein.Game
---@param word string
---@param fur string
---@return boolean
function orders.names(game, word, fur)
  return fur_at(game, { word }, 1) == fur
end

---@param game typein.Game
---@param line string
---@param side "sell"|"buy"|nil what a line with no verb means
---@return furtrader.Order[]? all nil if it is no order at all
---@return string? rest what follows "done", or a word that is not understood
---@return boolean? stuck true for the latter
function orders.read(game, line, side)
  local words, all, at, order = {}, {}, 1, nil
  for _ = 1, 5 do -- thousands marks
    line = line:gsub("(%d),(%d%d%d)%f[%D]", "%1%2"):gsub("([1-9]%d*) (0%d%d)%f[%D]", "%1%2")
  end
  for word in line:gsub("[.!]$", ""):gmatch("[^ ,;]+") do
    words[#words + 1] = word
  end
  while words[at] do
    local meaning, used = orders.meaning(game, words[at]), 1
    local amount = words[at]:find("^%d+$") and math.tointeger(words[at]) or AMOUNTS[meaning]
    local fur
    if not (meaning or amount) then
      fur, used = fur_at(game, words, at)
    end
    if meaning == "done" then
      return all, table.concat(words, " ", at + 1)
    elseif meaning == "sell" or meaning == "buy" then
      side, order = meaning, { side = meaning }
      all[#all + 1] = order
    elseif side and (amount or fur) then
      if not order or amount and order.amount or fur and order.fur then
        order = { side = side }
        all[#all + 1] = order
      end
      order.amount, order.fur = order.amount or amount, order.fur or fur
    elseif meaning ~= "filler" then
      return all[1] and all, words[at], true
    end
    at = at + used
  end
  return all[1] and all
end

---@param order furtrader.Order
---@param most integer
---@return integer
function orders.count(order, most)
  local amount = order.amount
  return amount == "all" and most or amount == "half" and most // 2 or amount --[[@as integer]]
end

---Goes through the rest of a deal as the trader will: first what is sold, then what is bought.
---@param game typein.Game
---@param all furtrader.Order[]
---@param stores { cash: integer, furs: table<string, integer> }
---@param from furtrader.Order? the question that the deal has reached
---@return string? # why they can't be met
function orders.trouble(game, all, stores, from)
  local cash, reached = stores.cash, from == nil
  for _, side in ipairs { "sell", "buy" } do
    for _, fur in ipairs(game.state.kinds) do
      local name, price, met = fur.name, game.state.prices[fur.name], false
      reached = reached or from ~= nil and from.side == side and from.fur == name
      for _, order in ipairs(all) do
        if order.side == side and order.fur == name then
          local most = side == "sell" and stores.furs[name] or cash // price
          local count = order.amount and orders.count(order, most)
          local trouble = met and "order_twice"
            or not reached and "order_late"
            or not count and "order_vague"
            or (count > most or most == 0 and order.amount ~= 0) and "order_" .. side
          if trouble then
            return game:format(trouble, { fur = name, most = most, price = price, cash = cash })
          end
          cash, met = cash + (side == "sell" and count or -count) * price, true
        end
      end
    end
  end
end

---@param all furtrader.Order[]
---@return string # which `read` takes in any language
function orders.line(all)
  local parts = {}
  for i, order in ipairs(all) do
    parts[i] = ("%s %s %s"):format(order.side, order.amount, order.fur)
  end
  return table.concat(parts, " ")
end

return orders
