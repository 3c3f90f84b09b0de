-- What the page draws the tiles from.
local legal = require("legal")
local style = require("typein.style")

local TEXT = require("text")
local PAGE = 300 -- tiles: a longer list is shown a page at a time

---@param view taxman.View
---@param game typein.Game
---@return typein.List # the numbers that have gone too, so that each keeps its place
local function every_number(view, game)
  local all = game.state.first_list or view.list
  if all:sum() == view.list:sum() + view.taken:sum() + view.taxed:sum() then
    return all
  end
  all = all:copy()
  for _, part in ipairs { view.list, view.taken, view.taxed } do
    for n in part:each() do
      all:add(n)
    end
  end
  return all
end

---@param all typein.List
---@return { first: integer, last: integer }[]
local function pages_of(all)
  local pages, first, final = {}, all:after(), all:before() or 0
  local gapless = first and final - first + 1 == all:count()
  while first do
    local last = gapless and math.min(first + PAGE - 1, final) or first
    for _ = 2, gapless and 0 or PAGE do
      last = all:after(last) or last
    end
    pages[#pages + 1], first = { first = first, last = last }, all:after(last)
  end
  return pages
end

---@param view taxman.View
---@param game typein.Game
---@param n integer
---@return table
local function tile(view, game, n)
  if not legal.is(game, n) then
    local fate = view.list:has(n) and "stuck" or view.taken:has(n) and "player" or "taxman"
    return { n = n, fate = fate }
  end
  local taxes, toll = game.rules.taxes(game, n), 0
  for _, tax in ipairs(taxes) do
    toll = toll + (view.list:has(tax) and tax or 0)
  end
  return { n = n, fate = "open", taxes = taxes, toll = toll }
end

---@param view taxman.View
---@param game typein.Game
---@param question typein.Question?
---@param sought integer a number on the page that is wanted
---@return table? # nil while the size is still to be chosen
return function(view, game, question, sought)
  local all, text = every_number(view, game), game.text
  local pages, tiles, at = pages_of(all), {}, 1
  if not pages[1] then
    return nil
  end
  while pages[at + 1] and pages[at].last < sought do
    at = at + 1
  end
  local n = pages[at].first ---@type integer?
  while n and #tiles < PAGE do
    tiles[#tiles + 1], n = tile(view, game, n), all:after(n)
  end
  return {
    kind = "numbers",
    tiles = tiles,
    pages = pages,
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
    words = {
      take = text.board_take,
      again = text.board_again,
      numbers = text.board_numbers,
      thousands = style.grouped(1000):sub(2, -4),
    },
  }
end
