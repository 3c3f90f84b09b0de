-- Towns on a map, each with its own prices: buy a fur where it is trapped, and sell it where it is
-- worn. For a country of your own, add towns=@towns.csv and map=@roads.txt.

local ROADS = [[
  Detroit --- Niagara --- Albany --- York
                 |          |
              Ottawa --- Montreal
]]

---@param game typein.Game
---@return string[] towns
---@return typein.Layout # empty for towns that came with no map, where each leads to all
local function country(game)
  local drawn, listed, lost = {}, {}, false
  for _, name in ipairs(game.layout.names or {}) do
    drawn[name] = true
  end
  for name in pairs(game.settings.towns) do
    listed[#listed + 1], lost = tostring(name), lost or not drawn[name]
  end
  if lost and game.layout.drawing == ROADS then
    return listed, {}
  elseif lost or not game.layout.names then
    game:reject("map", game:format("towns_lost", { towns = listed }))
  end
  return assert(game.layout.names), game.layout
end

---@param game typein.Game
---@param town string
---@param furs furtrader.Fur[] with their usual ranges
---@return furtrader.Fur[] # the same, with those of that town
local function traded_in(game, town, furs)
  local own, market = game.settings.towns[town] or {}, {}
  for i, fur in ipairs(furs) do
    market[i] = { name = fur.name, low = fur.low, high = fur.high }
    market[fur.name:lower()] = market[i]
  end
  for name, range in pairs(type(own) == "table" and own or { own }) do
    local fur = market[tostring(name):lower()]
    local low, high = range, range -- one number is a fixed price
    if type(range) == "table" then
      low, high = range.low, range.high
    end
    local whole = math.type(low) == "integer" and math.type(high) == "integer"
    if not (fur and whole and low >= 1 and low <= high and high <= 1000000000) then
      game:reject(
        "towns",
        game:format(fur and "town_range" or "town_fur", { town = town, name = name })
      )
    end
    fur.low, fur.high = low, high
  end
  return table.move(market, 1, #furs, 1, {})
end

---@type typein.Mod
return {
  api = 3,
  game = "furtrader",
  summary = "Six towns on a map, each with its own prices: choose your route",

  declare = {
    settings = {
      map = { type = "table", help = "The roads between the towns: a drawing, or a @FILE" },
      towns = { type = "table", help = "For each town, the ranges of the furs that differ there" },
    },
    text = {
      town_ask = "You are at {town}. Which town next?",
      town_reached = "You reach {town}.",
      town_prices = "  {town}: {furs}",
      town_price = "{fur} ${low:,} to ${high:,}",
      town_rules = "A search is a journey to a town next to yours, and old prices stay behind. "
        .. "The ranges above are averages over all the towns. Each has its own:",
      town_review = " Those are the averages over all the towns.",
      towns_joined = "These towns are not all on the map, so a road joins each to every other.",
      towns_lost = "the map must name each of these towns, spelt the same: {towns}.",
      town_fur = '{town} has a price for "{name}", which is none of the `furs`.',
      town_range = "{town} needs a range for {name} in whole dollars from 1, as in: 20 to 30.",
    },
  },

  settings = {
    post_chance = 1,
    map = ROADS,
    towns = {
      Detroit = { coyote = { low = 20, high = 30 }, ocelot = { low = 26, high = 36 } },
      Ottawa = { ocelot = { low = 8, high = 14 }, rabbit = { low = 6, high = 9 } },
      Montreal = { coyote = { low = 55, high = 75 }, rabbit = { low = 2, high = 4 } },
      York = { ocelot = { low = 28, high = 40 }, rabbit = { low = 9, high = 14 } },
    },
  },

  rules = {
    setup = function(base, game)
      game.state.town = 1
      base(game)
      if not select(2, country(game)).exits then
        game:tell("towns_joined")
      end
    end,

    -- Hints and the review judge a price by these ranges, so they are the averages of the towns'.
    furs = function(base, game)
      local usual, furs, towns = base(game), base(game), country(game)
      for i, fur in ipairs(furs) do
        local lows, sums = 0, 0
        for _, town in ipairs(towns) do
          local there = traded_in(game, town, usual)[i]
          lows, sums = lows + there.low, sums + there.low + there.high
        end
        fur.low = lows // #towns
        fur.high = math.floor(sums / #towns + 0.5) - fur.low
      end
      game.state.usual_furs = usual
      return furs
    end,

    search = function(base, game)
      local here, towns, layout = game.state.town, country(game)
      local roads = { here }
      for town in ipairs(layout.exits and {} or towns) do
        roads[#roads + 1] = town ~= here and town or nil
      end
      for _, town in ipairs(layout.exits and layout.exits[here] or {}) do
        roads[#roads + 1] = town
      end
      local prompt = game:format("town_ask", { town = towns[here] })
      game.state.town = game:ask { id = "town", prompt = prompt, choices = roads, labels = towns }
      game.rules.move_on(game)
      game:tell("town_reached", { town = towns[game.state.town] })
      base(game)
    end,

    market = function(_, game)
      return traded_in(game, country(game)[game.state.town], game.state.usual_furs)
    end,
  },

  view = function(base, game)
    local view = base(game)
    view.town = country(game)[game.state.town]
    return view
  end,

  draw = function(base, view, width, game)
    local lines, towns, layout = base(view, width, game), country(game)
    local roads = layout.draw
        and layout.draw(function(town)
          return (towns[town] == view.town and "[%s]" or " %s "):format(towns[town])
        end)
      or {}
    return table.move(roads, 1, #roads, #lines + 1, lines)
  end,

  instructions = function(base, game)
    local lines = { base(game), "", game.text.town_rules }
    for _, town in ipairs((country(game))) do
      local furs = {}
      for i, fur in ipairs(traded_in(game, town, game.state.usual_furs)) do
        furs[i] = game:format("town_price", { fur = fur.name, low = fur.low, high = fur.high })
      end
      lines[#lines + 1] = game:format("town_prices", { town = town, furs = furs })
    end
    return table.concat(lines, "\n")
  end,

  review = function(base, game)
    return base(game) .. (game.state.notable_deals and game.text.town_review or "")
  end,

  tests = {
    {
      name = "a town's prices stay behind",
      settings = { towns = { Detroit = { rabbit = 70 }, Niagara = { rabbit = 3 } } },
      answers = { "search", "Detroit", "rates", "search", "Niagara", "rates" },
      expect = function(game)
        assert(game.state.prices.rabbit == 3)
      end,
    },
  },
}
