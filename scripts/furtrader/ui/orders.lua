-- Orders such as "sell all coyote, buy max haggis": seeing if they can be met, and placing them.
local orders = {}

---@class furtrader.Order
---@field side "sell"|"buy"|nil left out, it is the side that is being asked about
---@field fur string? left out, it is the fur that is being asked about, or all of them
---@field amount integer|"all"|"half"
---@field every boolean? it is for all of them even in a deal

---@param order furtrader.Order
---@return boolean # whether it may be for every fur, as "sell all" is
function orders.sweeps(order)
  return order.side == "sell" and not order.fur and type(order.amount) == "string"
end

---Gives each order its side and fur. "sell all" is every fur at the menu, and in a deal this one.
---@param game typein.Game
---@param typed furtrader.Order[]
---@param asked furtrader.Order?
---@return furtrader.Order[]? # nil if a fur can't be told
local function in_full(game, typed, asked)
  local all, held = {}, {}
  for _, fur in ipairs(game.state.kinds) do
    held = asked and asked.fur == fur.name and {} or held -- those before it have been passed
    held[#held + 1] = game.state.counted.furs[fur.name] > 0 and fur.name or nil
  end
  local usual = asked and asked.side or held[1] and "sell" or "buy"
  for _, order in ipairs(typed) do
    local side, furs = order.side or usual, { order.fur }
    if orders.sweeps(order) and usual == "sell" and (order.every or not asked) then
      furs = held
    elseif not order.fur and asked and asked.side == side then
      furs = { asked.fur }
    elseif not order.fur then
      return nil
    end
    for _, fur in ipairs(furs) do
      all[#all + 1] = { side = side, fur = fur, amount = order.amount }
    end
  end
  return all
end

---@param order furtrader.Order
---@param most integer
---@return integer
local function count_of(order, most)
  local amount = order.amount
  return amount == "all" and most or amount == "half" and most // 2 or amount --[[@as integer]]
end

---Goes through the rest of a deal as the trader will: first what is sold, then what is bought. It
---goes by the last count, since the deal itself is what tells the player of a robbery.
---@param game typein.Game
---@param all furtrader.Order[]
---@param from furtrader.Order? the question that the deal has reached
---@return string? # why they can't be met
local function trouble_with(game, all, from)
  local stores = game.state.counted
  local cash, reached = stores.cash, from == nil
  for _, side in ipairs { "sell", "buy" } do
    for _, fur in ipairs(game.state.kinds) do
      local name, price, met = fur.name, game.state.prices[fur.name], false
      reached = reached or from ~= nil and from.side == side and from.fur == name
      for _, order in ipairs(all) do
        if order.side == side and order.fur == name then
          local most = side == "sell" and stores.furs[name] or cash // price
          local count = count_of(order, most)
          local trouble = met and "order_twice"
            or not reached and "order_late"
            or (count < 0 or count > most or most == 0 and order.amount ~= 0) and "order_" .. side
          if trouble then
            return game:format(trouble, { fur = name, most = most, price = price, cash = cash })
          end
          cash, met = cash + (side == "sell" and count or -count) * price, true
        end
      end
    end
  end
end

---Answers the open question, and hands on the other orders as they would be typed.
---@param game typein.Game
---@param typed furtrader.Order[]
---@param asked furtrader.Order? the open question; nil at the menu
---@param fresh boolean they have not been handed on. Several with a verb then make a whole deal
---@param rest string of the line
---@return typein.Reading
function orders.place(game, typed, asked, fresh, rest)
  local all = in_full(game, typed, asked)
  local trouble = not all and game.text.order_no_fur or trouble_with(game, all or {}, asked)
  if trouble or not all then
    return { refusal = trouble }
  end
  local answer, words = asked and "0" or "deal", {}
  local function put(word)
    words[#words + 1] = type(word) == "string" and game.words[word] or word
  end
  for _, order in ipairs(all) do
    if asked and order.side == asked.side and order.fur == asked.fur then
      answer = order.amount == "all" and "all"
        or tostring(count_of(order, asked.amount --[[@as integer]]))
    else
      put(order.side)
      put(order.amount)
      put(order.fur)
    end
  end
  if fresh and typed[2] and typed[1].side then
    put("done")
  end
  return { answers = answer, rest = table.concat(words, " ") .. " " .. rest }
end

---@param game typein.Game
---@param side string
---@return string[]? # what Tab offers after "sell" or "buy"
function orders.after(game, side)
  local offers, all = {}, game.words.all or "all"
  for _, fur in ipairs((side == "sell" or side == "buy") and game.state.kinds or {}) do
    local held = side == "buy" or game.state.counted.furs[fur.name] > 0
    offers[#offers + 1] = held and all .. " " .. (game.words[fur.name] or fur.name) or nil
  end
  return offers[1] and offers
end

return orders
