-- How a reader refuses its text. lib.data catches this, and says where the text came from.

---@class lib.Fault
---@field message string
---@field line integer?
---@field column integer? as the line is shown

---@param at { line: integer?, column: integer? }
---@param message string a format
---@param ... any its values; a long one is cut short
---@return any # never, so it may follow an `or`
return function(at, message, ...)
  local values = { ... }
  for i, value in ipairs(values) do
    local cut = type(value) == "string" and #value > 200 and utf8.offset(value, 0, 200)
    values[i] = cut and value:sub(1, cut - 1) .. "..." or value
  end
  error({ line = at.line, column = at.column, message = message:format(table.unpack(values)) }, 0)
end
