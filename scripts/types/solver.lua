---@meta typein.solver

local solver = {}

---Finds the best plan for a game in which picking n scores n and removes it with takes(n), and is
---legal while some of those remain. Returns nothing unless `takes` is a strict partial order.
---@param list typein.List
---@param takes fun(n: integer): integer[]
---@param steps integer? how hard to look; 0 or nil for the default
---@return integer[]? picks in playing order
---@return integer score
---@return integer bound no plan scores more
function solver.solve(list, takes, steps) end

return solver
