-- require("typein.style"): named styles, and help with laying out a picture.
-- The marker bytes are those of src/core/text.h.
local host = require("lib.host")
local names = require("lib.mistakes.names")
local text = require("lib.text")

local END = "\16"
local PICK, PICK_END, PICK_ZERO = "\23", "\24", 28
local PICK_MARKERS = "\23\24\28-\31"

---@param marker string
---@return fun(value: any): string
local function styler(marker)
  return function(value)
    return marker .. tostring(value):gsub(END, END .. marker) .. END
  end
end

local style = {
  strong = styler("\17"),
  faint = styler("\18"),
  good = styler("\19"),
  danger = styler("\20"),
  warning = styler("\21"),
  accent = styler("\22"),
  width = host.columns,
  grouped = text.grouped,
}

---@param styled string
---@return string
function style.plain(styled)
  return (styled:gsub("[\16-\22" .. PICK_MARKERS .. "]", ""))
end

---@param character string
---@return string
local function in_base_4(character)
  local byte, zero = character:byte(), PICK_ZERO
  return string.char(
    zero + byte // 64,
    zero + byte // 16 % 4,
    zero + byte // 4 % 4,
    zero + byte % 4
  )
end

---@param value any
---@param line string|number
---@return string
function style.pick(value, line)
  local typed = (type(line) == "string" or type(line) == "number") and style.plain(text.show(line))
  if not typed or typed:find("%c") then
    error('style.pick needs one line for a click to type, as in style.pick("door", "open")', 2)
  end
  local marked = PICK .. typed:gsub(".", in_base_4) .. "%0" .. PICK_END
  return (tostring(value):gsub("[" .. PICK_MARKERS .. "]", ""):gsub("[^\n]+", marked))
end

---@param value any
---@param width integer negative to put the spaces in front
---@return string
function style.pad(value, width)
  local shown = tostring(value)
  local spaces = (" "):rep(math.abs(width) - host.columns(shown))
  return width < 0 and spaces .. shown or shown .. spaces
end

---@param value number
---@param most number
---@param width integer
---@return string
function style.bar(value, most, width)
  local share = most > 0 and math.min(math.max(value / most, 0), 1) or 0
  local full = math.floor(share * width + 0.5)
  full = share > 0 and math.max(full, math.min(1, width)) or 0 -- a little is not nothing
  return ("█"):rep(full) .. ("·"):rep(width - full)
end

return names.strict(style, "typein.style has no")
