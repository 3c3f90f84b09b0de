-- What the page draws the tiles from.
local legal = require("legal")
local lists = require("typein.list")

local TEXT = require("text")
local MOST_TILES, FIRST_TILES = 200, 40

---All the numbers if they fit, and otherwise the smallest and those up to the largest legal one.
---@param view taxman.View
---@param game typein.Game
---@return typein.List shown
---@return integer count of all
local function choose(view, game)
  local all, shown = view.list:copy(), lists.new()
  for _, gone in ipairs { view.taken, view.taxed } do
    for n in gone:each() do
      all:add(n)
    end
  end
  if all:count() <= MOST_TILES then
    return all, all:count()
  end
  local low, high = all:after(), legal.largest(game) or all:before()
  while shown:count() < MOST_TILES do
    if high and shown:count() < MOST_TILES - FIRST_TILES then
      shown:add(high)
      high = all:before(high)
    else
      shown:add(assert(low))
      low = all:after(low)
    end
  end
  return shown, all:count()
end

---@param view taxman.View
---@param game typein.Game
---@param question typein.Question?
---@return table? # nil while the size is still to be chosen
return function(view, game, question)
  local shown, count = choose(view, game)
  local tiles, text = {}, game.text
  for n in shown:each() do
    local open = legal.is(game, n)
    local taxes, toll = open and game.rules.taxes(game, n) or {}, 0
    for _, tax in ipairs(taxes) do
      toll = toll + (view.list:has(tax) and tax or 0)
    end
    tiles[#tiles + 1] = {
      n = n,
      fate = open and "open"
        or view.list:has(n) and "stuck"
        or view.taken:has(n) and "player"
        or "taxman",
      taxes = taxes,
      toll = toll,
    }
  end
  return tiles[1]
    and {
      kind = "numbers",
      tiles = tiles,
      count = count,
      answers = question ~= nil and question.id == "take",
      player = { name = text.bar_player, total = view.player },
      taxman = { name = text.bar_taxman, total = view.taxman },
      left = view.list:sum(),
      replaces = { list = TEXT.list, new_list = TEXT.new_list },
      key = {
        open = text.key_open,
        stuck = text.key_stuck,
        player = text.key_player,
        taxman = text.key_taxman,
      },
    }
end
