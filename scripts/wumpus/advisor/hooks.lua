-- The two rules that are not rules of play: by wrapping them, a mod tells the advisor of itself.
local hooks = {}

---Returns what hints and the review take the rules to be. A mod says here what it has changed.
---@param game typein.Game
---@return wumpus.Facts
function hooks.assume(game) -- luacheck: no unused args
  return { deadly = { pits = 1, bats = 0 } }
end

---For `fair`, returns { caves, shot }: where a player who never guesses would go in this layout,
---and the flight that then can't miss, if there is one.
---@param game typein.Game
---@return wumpus.Proof
function hooks.prove(game)
  return require("advisor.fair").prove(game)
end

return hooks
