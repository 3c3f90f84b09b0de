-- The formats of `read` and `write`, as Lua's manual has them.
local formats = {}

---@alias lib.Format integer|"n"|"l"|"L"|"a"

---@param given any
---@param position integer among the arguments
---@return lib.Format
function formats.check(given, position)
  local count = type(given) == "number" and given >= 0 and math.tointeger(given)
  return count
    or type(given) == "string" and given:match("^%*?([nlLa])")
    or error(("bad argument #%d to 'read' (invalid format)"):format(position), 0)
end

---@param text string
---@param at integer
---@return number?
---@return integer # after all that looked like part of one
local function read_number(text, at)
  local digits = text:match("^%s*[+-]?()", at)
  local hex = text:find("^0[xX]", digits)
  local after = text:match(hex and "^..%x*%.?%x*()" or "^%d*%.?%d*()", digits)
  if text:sub(digits, after - 1):find("%x", hex and 3 or 1) then
    after = text:match(hex and "^[pP][+-]?%d*()" or "^[eE][+-]?%d*()", after) or after
  end
  return tonumber(text:sub(at, after - 1)), after
end

---@param text string
---@param at integer
---@param format lib.Format
---@return string|number|nil
---@return integer # where the next read starts
function formats.read(text, at, format)
  if at > #text then
    return format == "a" and "" or nil, at
  elseif format == "n" then
    return read_number(text, at)
  end
  local newline = (format == "l" or format == "L") and text:find("\n", at, true)
  local last = newline
    or type(format) == "number" and at + math.min(format, #text - at + 1) - 1
    or #text
  return text:sub(at, newline and format == "l" and last - 1 or last), last + 1
end

---Unlike `tostring`, `write` gives 10 / 2 as 5.
---@param value any
---@param position integer among the arguments
---@return string
function formats.written(value, position)
  if type(value) ~= "string" and type(value) ~= "number" then
    error(
      ("bad argument #%d to 'write' (string expected, got %s)"):format(position, type(value)),
      0
    )
  end
  return math.type(value) == "float" and ("%.14g"):format(value) or tostring(value)
end

return formats
