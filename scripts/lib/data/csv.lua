-- Rows of cells, as spreadsheets save them: RFC 4180, with commas, semicolons or tabs.
local fault = require("lib.data.fault")

local csv = {}

---@class lib.Row
---@field [integer] string its cells, up to the last that is filled
---@field line integer

---@param wide string a character of the full-width block
---@return string? # the plain one, for a letter or a digit
local function narrow(wide)
  local code = utf8.codepoint(wide) - 0xFEE0
  return code < 128 and string.char(code):match("%w") or nil
end

---@param cell string
---@return string # on one line, with no space at either end
local function tidy(cell)
  if cell:find("[%c\194\226\239]") then
    cell = cell:gsub("\239[\188\189].", narrow)
    cell = cell:gsub("%c", " "):gsub("\u{A0}", " "):gsub("\u{202F}", " "):gsub("\u{200B}", "")
  end
  local first = cell:find("%S")
  return first and cell:match("^.*%S", first) or ""
end

---@param text string
---@param at integer after the opening quote
---@return string? cell nil if it is never closed
---@return integer after
local function quoted(text, at)
  local close = text:find('"', at, true)
  while close and text:sub(close + 1, close + 1) == '"' do
    close = text:find('"', close + 2, true)
  end
  return close and (text:sub(at, close - 1):gsub('""', '"')), (close or 0) + 1
end

---@param text string which ends with a newline
---@param separator string
---@return lib.Row[] rows without those that are empty, or comments
---@return integer? line of a quote that is wrong, where the rows stop
local function split(text, separator)
  local plain, closing = "^([^\n" .. separator .. "]*)(.)()", "^ *([\n" .. separator .. "])()"
  local rows, row, at, line = {}, { line = 1 }, 1, 1
  while at <= #text do
    local inside = text:match('^ *"()', at)
    local cell, ending
    if not row[1] and text:find("^# ", at) then
      cell, ending, at = "", "\n", text:find("\n", at, true) + 1
    elseif inside then
      cell, at = quoted(text, inside)
      ending, at = text:match(closing, at)
      if not (cell and ending) then
        return rows, line
      end
      line = line + select(2, cell:gsub("\n", ""))
    else
      cell, ending, at = text:match(plain, at)
    end
    row[#row + 1] = tidy(cell)
    if ending == "\n" then
      while row[#row] == "" do
        row[#row] = nil
      end
      line = line + 1
      rows[#rows + 1], row = row[1] and row or nil, { line = line }
    end
  end
  return rows
end

---The separator is the one that Excel's first line names, or else the one that makes most cells.
---@param text string
---@return lib.Row[]
---@return string separator
function csv.rows(text)
  local named = text:match('^"?sep=([,;\t])"?\n')
  text = (named and text:gsub("^[^\n]*", "") or text) .. "\n"
  local best, most, chosen, trouble = {}, -1, ",", nil
  for _, separator in ipairs { named or "\t", named or ";", named or "," } do
    if separator == "," and most < 0 or text:find(separator, 1, true) or named then
      local rows, bad_line = split(text, separator)
      local cells = 0
      for _, row in ipairs(rows) do
        cells = cells + #row
      end
      if cells > most then
        best, most, chosen, trouble = rows, cells, separator, bad_line
      end
    end
  end
  if trouble then
    fault({ line = trouble }, 'a cell that starts with " must end with one. Within it, write "".')
  end
  return best, chosen
end

---Takes out the empty columns to the left of all those rows.
---@param rows lib.Row[]
---@param from integer the first of them
---@return lib.Row[] # those rows
function csv.table_from(rows, from)
  local kept, margin = table.move(rows, from, #rows, 1, {}), math.maxinteger
  for _, row in ipairs(kept) do
    local empty = 0
    while row[empty + 1] == "" do
      empty = empty + 1
    end
    margin = math.min(margin, empty)
  end
  for i, row in ipairs(margin > 0 and kept or {}) do
    kept[i] = table.move(row, margin + 1, #row, 1, { line = row.line })
  end
  return kept
end

---@param heading string
---@return string # "Low ($)" is "low"
function csv.heading(heading)
  return (heading:lower():gsub("%([^()]*%)$", ""):gsub("[%s_]+", " "):gsub("[ :]$", ""))
end

---@param words string
---@return table<string, true>
function csv.set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

---Headings of columns that are there for people, and are passed over.
csv.NOTES = csv.set_of("note notes comment comments remark remarks description")

return csv
