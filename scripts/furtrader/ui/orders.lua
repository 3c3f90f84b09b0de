-- Orders such as "sell all coyote, buy max haggis": reading them, and seeing if they can be met.
local orders = {}

---@class furtrader.Order
---@field side "sell"|"buy"|nil left out, it is the side that is being asked about
---@field fur string? left out, it is the fur that is being asked about, or all of them
---@field amount integer|"all"|"half"|nil
---@field word typein.Word? that gave the amount

---@class furtrader.Deal: { [integer]: furtrader.Order } the orders of a line
---@field last integer the last of its words
---@field named boolean? some order has a fur
---@field zeros integer how many of them are a bare 0 at the start, each for one question
---@field plain boolean it is amounts and nothing else, one for each question

local AMOUNTS = { none = 0, one = 1, half = "half", all = "all", everything = "all" }
local PLURALS = { "", "s", "x", "es" }

---@param game typein.Game
---@return string[] # all that the furs are called
function orders.names(game)
  local names = {}
  for _, fur in ipairs(game.state.kinds) do
    for _, plural in ipairs(PLURALS) do
      names[#names + 1] = (game.words[fur.name] or fur.name) .. plural
      names[#names + 1] = game.words[fur.name] and fur.name .. plural
    end
  end
  return names
end

---@param game typein.Game
---@param word typein.Word
---@return string? # the fur that it names. A whole word for something else beats a fur's start
function orders.fur(game, word)
  if
    not word.name or word.name == "begun" and (word.meaning or word.command and not word.begun)
  then
    return nil
  end
  local furs = {}
  for _, fur in ipairs(game.state.kinds) do
    furs[fur.name] = true
  end
  return game:match(word.text, furs)
    or game:match(word.text:sub(1, -2), furs)
    or game:match(word.text:sub(1, -3), furs)
    or nil
end

---@param game typein.Game
---@param word typein.Word
---@return integer|"all"|nil # as the question itself would take it
local function plain_amount(game, word)
  return word.number or not word.name and game:match(word.text, { all = true }) or nil
end

---@param game typein.Game
---@param word typein.Word
---@return furtrader.Command? # by its name, the start of that, or another word for it
function orders.command(game, word)
  return word.command or game.state.commands[word.meaning or ""]
end

---"The rest" and "5 price" are not commands, and nor is the start of a word after an order.
---@param game typein.Game
---@param word typein.Word
---@param before typein.Word?
---@param deal furtrader.Deal
---@return boolean
local function ends_deal(game, word, before, deal)
  local command, listed = orders.command(game, word), deal.plain and deal[1] ~= nil
  if not command then
    return word.meaning == "done"
  elseif word.begun or command.name == "deal" then
    return listed
  end
  return word.command ~= nil or not before or before.meaning == "courtesy"
end

---Reads up to "done", a command or the end. An order is a verb, an amount and a fur; the verb comes
---first and holds for those that follow.
---@param game typein.Game
---@param words typein.Word[]
---@param from integer
---@return furtrader.Deal?
---@return typein.Word? # without one, the word that does not fit
function orders.read(game, words, from)
  local deal, order, side, loose = { last = from - 1, zeros = 0, plain = true }, nil, nil, false
  local only_amounts = true
  for at = from, #words do
    local word = words[at]
    local fur, meaning = orders.fur(game, word), word.meaning
    local amount = word.number
      or not fur and (AMOUNTS[meaning] or not meaning and plain_amount(game, word))
    if not fur and (meaning == "sell" or meaning == "buy") then
      side, order = meaning, { side = meaning }
      deal[#deal + 1], deal.plain = order, false
    elseif amount or fur then
      if order and order.word and order.word.meaning == "one" and amount == "half" then
        order.amount = nil -- "a half"
      elseif not order or amount and order.amount or fur and order.fur then
        order = { side = side }
        deal[#deal + 1] = order
      end
      order.amount, order.word = order.amount or amount, amount and word or order.word
      order.fur, deal.named = order.fur or fur, deal.named or fur ~= nil
      deal.plain = deal.plain and not fur and not (loose and #deal > 1)
    elseif meaning == "filler" or meaning == "courtesy" then
      loose = deal[1] ~= nil
    elseif ends_deal(game, word, at > from and words[at - 1] or nil, deal) then
      break
    else
      return nil, word
    end
    only_amounts = only_amounts and plain_amount(game, word) ~= nil
    deal.last = at
  end
  for _, each in ipairs(only_amounts and deal or {}) do
    each.amount = plain_amount(game, assert(each.word)) -- among which "a" is short for "all"
  end
  for _, each in ipairs(deal) do
    if each.amount ~= 0 or not each.word.number or each.fur or each.side then
      break
    end
    deal.zeros = deal.zeros + 1
  end
  return deal
end

---@param order furtrader.Order
---@return boolean # whether it may be for every fur, as "sell all" is
function orders.sweeps(order)
  return order.side == "sell" and not order.fur and type(order.amount) == "string"
end

---Gives each order its side and its fur. "sell all" is every fur at the menu, and in a deal this one.
---@param game typein.Game
---@param deal furtrader.Deal
---@param asked furtrader.Order?
---@return furtrader.Order[]? # nil if a fur can't be told
function orders.in_full(game, deal, asked)
  local all, held = {}, {}
  for _, fur in ipairs(game.state.kinds) do
    held = asked and asked.fur == fur.name and {} or held -- those before it have been passed
    held[#held + 1] = game.state.counted.furs[fur.name] > 0 and fur.name or nil
  end
  local usual = asked and asked.side or held[1] and "sell" or "buy"
  for _, order in ipairs(deal) do
    local side, furs = order.side or usual, { order.fur }
    if not order.amount then
      return nil
    elseif
      orders.sweeps(order)
      and usual == "sell"
      and (not asked or order.word.meaning == "everything")
    then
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
function orders.count(order, most)
  local amount = order.amount
  return amount == "all" and most or amount == "half" and most // 2 or amount --[[@as integer]]
end

---Goes through the rest of a deal as the trader will: first what is sold, then what is bought. It
---goes by the last count, since the deal itself is what tells the player of a robbery.
---@param game typein.Game
---@param all furtrader.Order[]
---@param from furtrader.Order? the question that the deal has reached
---@return string? # why they can't be met
function orders.trouble(game, all, from)
  local stores = game.state.counted
  local cash, reached = stores.cash, from == nil
  for _, side in ipairs { "sell", "buy" } do
    for _, fur in ipairs(game.state.kinds) do
      local name, price, met = fur.name, game.state.prices[fur.name], false
      reached = reached or from ~= nil and from.side == side and from.fur == name
      for _, order in ipairs(all) do
        if order.side == side and order.fur == name then
          local most = side == "sell" and stores.furs[name] or cash // price
          local count = orders.count(order, most)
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

---@param game typein.Game
---@param all furtrader.Order[]
---@return string # as they would be typed
function orders.line(game, all)
  local words = {}
  for _, order in ipairs(all) do
    for _, word in ipairs { order.side, order.amount, order.fur } do
      words[#words + 1] = type(word) == "string" and game.words[word] or word
    end
  end
  return table.concat(words, " ")
end

return orders
