-- In a simulation nobody reads the text, so a template is only checked for missing values.
local text = require("lib.text")

local NOTHING = {}

---@param game table
return function(game)
  local needs, tell, show = {}, game.tell, game.show
  for id, template in pairs(game.text) do
    local placeholders = text.placeholders(template)
    needs[id] = #placeholders > 0 and placeholders
  end

  function game.tell(self, id, values)
    local needed = needs[id]
    if needed == nil or self ~= game then
      tell(self, id, values)
    elseif needed then
      local given = values or NOTHING
      for i = 1, #needed do
        if given[needed[i]] == nil then
          text.missing(id, needed[i], values)
        end
      end
    end
  end

  function game.show(self, id, values)
    if self ~= game then
      show(self)
    elseif id then
      game:tell(id, values)
    end
  end
end
