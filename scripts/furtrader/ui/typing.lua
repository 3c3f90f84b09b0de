-- What people type, brought to the plain answers. An order answers one question of the deal, and
-- what is left of it goes on to the next.
local orders = require("ui.orders")

local typing = {}

---@param game typein.Game
---@param line string
---@return string? command
---@return string rest
local function command_of(game, line)
  local word, rest = line:match("^([^ ,]*)[ ,]*(.*)")
  local meanings = {}
  for _, command in ipairs(game.state.commands) do
    meanings[command.name] = true
  end
  for _, name in ipairs { "search", "sleep", "status", "rates", "deal" } do
    meanings[name] = meanings[name] and game.text["word_" .. name]
  end
  local command, whole = game:match(word, meanings)
  return whole and command or nil, rest
end

---Gives each order its fur. "sell all" at the menu is all that there is, and in a deal all of this.
---@param game typein.Game
---@param all furtrader.Order[]
---@param stores { furs: table<string, integer> }
---@param asked furtrader.Order?
---@return furtrader.Order[]? # nil if a fur can't be told
local function with_furs(game, all, stores, asked)
  local full = {}
  for _, order in ipairs(all) do
    if order.fur or #all == 1 and asked and asked.side == order.side and order.amount then
      order.fur = order.fur or assert(asked).fur
      full[#full + 1] = order
    elseif order.side == "sell" and type(order.amount) == "string" then
      local reached = not asked
      for _, fur in ipairs(game.state.kinds) do
        reached = reached or asked ~= nil and asked.side == "sell" and asked.fur == fur.name
        if reached and stores.furs[fur.name] > 0 then
          full[#full + 1] = { side = "sell", fur = fur.name, amount = order.amount }
        end
      end
    else
      return nil
    end
  end
  return full
end

---@param game typein.Game
---@param line string
---@param stores { cash: integer, furs: table<string, integer> }
---@param asked furtrader.Order?
---@return furtrader.Order[]? all
---@return string? # without them, the reason if there is one; with them, how the line goes on
local function read(game, line, stores, asked)
  local typed, rest, stuck = orders.read(game, line, asked and asked.side)
  if not typed or stuck then
    return nil, typed and game:format("order_unknown", { word = rest })
  end
  local all = with_furs(game, typed, stores, asked)
  local trouble = not all and game.text.order_no_fur
    or orders.trouble(game, all or {}, stores, asked)
  if trouble then
    return nil, trouble
  end
  return all, (rest or #typed > 1) and " done " .. (rest or "") or "" -- several make a whole deal
end

---@param game typein.Game
---@param line string
---@return string? line
---@return string? reason
function typing.command(game, line)
  local state = game.state
  local word, after = line:match("^([^ ,]*)[ ,]*(.*)")
  local command, rest = command_of(game, line)
  local meaning = orders.meaning(game, word)
  if command then
    return command ~= word and command .. " " .. rest or nil
  elseif meaning == "done" then
    return after
  elseif not (meaning == "sell" or meaning == "buy" or meaning == "all" or meaning == "half") then
    return nil
  elseif not (state.commands.deal and state.at_post and state.rates_seen) or after == "" then
    return (meaning == "sell" or meaning == "buy") and "deal" or nil, game.text.order_no_fur
  end
  -- By the last count, since the deal itself is what tells the player of a robbery.
  local all, more = read(game, line, state.counted)
  return all and "deal " .. orders.line(all) .. more, not all and more or nil
end

---@param game typein.Game
---@param line string
---@param asked furtrader.Order
---@param most integer
---@return string? line
---@return string? reason
function typing.trade(game, line, asked, most)
  local command = command_of(game, line)
  if command == "status" or command == "rates" then
    return "/look"
  elseif command and command ~= "deal" then
    return "0 done " .. line
  end
  local word, after = line:match("^([^ ,]*)[ ,]*(.*)")
  local meaning, last = orders.meaning(game, word), game.state.ledger[#game.state.ledger]
  if meaning == "done" then
    return "0 " .. line
  elseif word:find("^[%d$+-]") and not after:find("^[^%d%s]") then
    return nil -- a number that is out of range
  elseif meaning == "buy" and after == "" and asked.side == "sell" then
    return "0 buy"
  elseif meaning == asked.side and after == "" then
    return ""
  elseif last and orders.names(game, word, last.fur) then
    return after -- as in "50 coyote", where the 50 has been an answer already
  end
  local all, more = read(game, line, game.state, asked)
  if not all then
    return nil, more
  end
  local answer = 0 ---@type integer|string
  for i, order in ipairs(all) do
    if order.side == asked.side and order.fur == asked.fur then
      answer = order.amount == "all" and "all" or orders.count(order, most)
      table.remove(all, i)
      break
    end
  end
  return answer .. " " .. orders.line(all) .. more
end

---@param game typein.Game
---@param side string
---@return string[]? # what Tab offers after "sell" or "buy"
function typing.after(game, side)
  local offers, all = {}, game.words.all or "all"
  for _, fur in ipairs((side == "sell" or side == "buy") and game.state.kinds or {}) do
    local held = side == "buy" or game.state.counted.furs[fur.name] > 0
    offers[#offers + 1] = held and all .. " " .. (game.words[fur.name] or fur.name) or nil
  end
  return offers[1] and offers
end

return typing
