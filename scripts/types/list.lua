---@meta typein.list

---An ordered set of whole numbers from 0 to 1,000,000,000.
---@class typein.List
local List = {}

---@param n integer
---@return boolean
function List:has(n) end

---@param n integer
---@return boolean # whether it was new
function List:add(n) end

---@param n integer
---@return boolean # whether it was there
function List:remove(n) end

---@return integer
function List:count() end

---@return integer
function List:sum() end

---@param n integer
---@return integer[] # those in the list, ascending, without n itself
function List:divisors(n) end

---@param n integer
---@return integer[] # those in the list, ascending, without n itself
function List:multiples(n) end

---@param n integer?
---@return integer? # the least number above n; without n, the first
function List:after(n) end

---@param n integer?
---@return integer? # the greatest number below n; without n, the last
function List:before(n) end

---For `for n in list:each() do`, ascending. The list may change on the way.
---@return fun(): integer?
function List:each() end

---@return typein.List
function List:copy() end

local list = {}

---@param low integer
---@param high integer
---@return typein.List
function list.range(low, high) end

---@param numbers integer[]?
---@return typein.List
function list.new(numbers) end

return list
