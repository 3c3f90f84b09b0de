-- A line of output as a terminal would leave it, once its returns, backspaces, tabs and escape
-- sequences have done their work. Colours are dropped, and a move to another row starts a new line.
local host = require("lib.host")

local TAB = 8
local WIDEST = 1000 -- that an escape sequence can move to

---@class lib.Screen
---@field lines string[] those that have been left
---@field cells string[] by column; the second half of a wide character is ""
---@field at integer the cursor's column
---@field row integer? if the program has said

---@param screen lib.Screen
local function leave_line(screen)
  local line = table.concat(screen.cells)
  screen.lines[#screen.lines + 1] = line:find("%S") and line or nil
  screen.cells, screen.row = {}, nil
end

---@param screen lib.Screen
---@param text string with no control character
local function put(screen, text)
  local cells = screen.cells
  for character in text:gmatch(".[\128-\191]*") do
    local at, width = screen.at, host.columns(character)
    for column = #cells + 1, at - 1 do
      cells[column] = " "
    end
    if width == 0 and at > 1 then
      cells[at - 1] = cells[at - 1] .. character
    else
      cells[at], screen.at = character, at + math.max(width, 1)
      cells[at + 1] = width == 2 and "" or cells[at + 1] == "" and " " or cells[at + 1]
    end
  end
end

---@param screen lib.Screen
---@param how integer 0 from the cursor on, 1 up to it, 2 all
local function erase(screen, how)
  for column = #screen.cells, how == 0 and screen.at or 1, -1 do
    screen.cells[column] = how == 1 and (column > screen.at and screen.cells[column] or " ") or nil
  end
end

---Does ESC [ `numbers` `letter`.
---@param screen lib.Screen
---@param numbers string
---@param letter string
local function obey(screen, numbers, letter)
  local first, second = numbers:match("^(%d*);?(%d*)")
  local n = math.min(tonumber(first) or 0, WIDEST) --[[@as integer]]
  local count = math.max(n, 1)
  if letter == "K" or letter == "J" and n == 0 then
    erase(screen, n)
  elseif letter == "C" or letter == "D" or letter == "G" then
    local column = letter == "G" and count or screen.at + (letter == "C" and count or -count)
    screen.at = math.max(column, 1)
  elseif letter == "H" or letter == "f" then
    if screen.row ~= count then
      leave_line(screen)
    end
    screen.row, screen.at = count, math.max(math.min(tonumber(second) or 1, WIDEST), 1)
  elseif letter:find("[ABEFJ]") then
    leave_line(screen)
    screen.at = letter:find("[AB]") and screen.at or 1
  end
end

---@param screen lib.Screen
---@param text string
---@param at integer of a control character
---@return integer # where the text goes on
local function control(screen, text, at)
  local numbers, letter, after = text:match("^\27%[([ -?]*)([@-~])()", at)
  local byte = text:sub(at, at)
  if letter then
    obey(screen, numbers, letter)
  elseif text:find("^\27c", at) or byte == "\f" or byte == "\v" then
    obey(screen, "2", "J")
  elseif byte == "\r" or byte == "\b" then
    screen.at = byte == "\b" and math.max(screen.at - 1, 1) or 1
  elseif byte == "\t" then
    screen.at = screen.at + TAB - (screen.at - 1) % TAB
  end
  return after
    or text:match("^\27%][^\a\27]*()", at) -- a window's title
    or text:match("^\27[ -/]*[0-~]()", at)
    or at + 1
end

---@param text string with no newline
---@return string[] lines that it leaves behind
---@return string line that it ends on
return function(text)
  local screen, from = { lines = {}, cells = {}, at = 1 }, 1
  text = text:gsub("\27%[[%d;]*m", "")
  while true do
    local at = text:find("[\0-\15\23-\31\127]", from) -- but for the markers of typein.style
    if from == 1 and not at then
      return screen.lines, text
    end
    put(screen, text:sub(from, at and at - 1))
    if not at then
      return screen.lines, table.concat(screen.cells)
    end
    from = control(screen, text, at)
  end
end
