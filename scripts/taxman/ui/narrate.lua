-- The picture in sentences.
local listing = require("ui.listing")

---@param view taxman.View
---@param game typein.Game
---@param open typein.List what can be taken
---@return string[]
return function(view, game, open)
  local stuck, lines = view.list:copy(), {}
  for n in open:each() do
    stuck:remove(n)
  end
  local lists = { open = open, stuck = stuck, player = view.taken, taxman = view.taxed }
  for _, fate in ipairs { "open", "stuck", "player", "taxman" } do
    if lists[fate]:count() > 0 then
      local values = { list = listing(game, lists[fate], ", "), total = view[fate] }
      lines[#lines + 1] = game:format("told_" .. fate, values)
    end
  end
  return lines
end
