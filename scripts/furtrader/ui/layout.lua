-- Fitting things into a given number of columns.
local style = require("typein.style")

local layout = {}

---@param text string
---@param width integer
---@return string # cut short, and without its styles, if it is too wide
function layout.clip(text, width)
  if style.width(text) <= width then
    return text
  end
  local kept = ""
  for character in style.plain(text):gmatch(utf8.charpattern) do
    if style.width(kept .. character) >= width then
      break
    end
    kept = kept .. character
  end
  return kept .. "…"
end

---Adds the items to `lines`, as many to a line as fit.
---@param lines string[]
---@param items string[]
---@param gap string
---@param width integer
function layout.flow(lines, items, gap, width)
  for i, item in ipairs(items) do
    if i > 1 and style.width(lines[#lines] .. gap .. item) <= width then
      lines[#lines] = lines[#lines] .. gap .. item
    else
      lines[#lines + 1] = item
    end
  end
end

---@param text string
---@return string[]
function layout.words(text)
  local words = {}
  for word in text:gmatch("[^ ]+") do
    words[#words + 1] = word
  end
  return words
end

---@param rows string[][]
---@param column integer
---@return integer # the width of its widest cell
function layout.widest(rows, column)
  local widest = 0
  for _, row in ipairs(rows) do
    widest = math.max(widest, style.width(row[column]))
  end
  return widest
end

return layout
