-- A drawing as cells: each is part of a cave, a stroke of a tunnel, or blank.
local fault = require("lib.data.fault")
local host = require("lib.host")

local grid = {}

local MOST_BYTES = 64 * 1024
local ROW = 1 << 20 -- a cell is line * ROW + column, and a step is the difference of two
local E, W, S, N = 1, -1, ROW, -ROW

grid.ROW = ROW

---@class lib.Stroke
---@field [integer] integer for each step by which a tunnel leaves it, the step to its other end
---@field points integer? the step that an arrowhead allows
---@field straight boolean? another tunnel may cross it

---@class lib.DrawnCave: lib.FoundCave
---@field first integer the cell where its name starts
---@field last integer

---@class lib.Grid
---@field glyphs table<integer, string> of the strokes
---@field strokes table<integer, lib.Stroke>
---@field cells integer[] those of the strokes, in reading order
---@field owners table<integer, lib.DrawnCave> by each cell of its name and brackets
---@field caves lib.DrawnCave[]

---@type lib.Stroke which goes wherever tunnels meet it
grid.JOINT = {}

---@type table<string, lib.Stroke>
local STROKES = { ["+"] = grid.JOINT }

---@param glyphs string
---@param stroke lib.Stroke
local function define(glyphs, stroke)
  for glyph in glyphs:gmatch(utf8.charpattern) do
    STROKES[glyph] = stroke
  end
end

for glyphs, step in pairs {
  ["-─━═┄┅┈┉╌╍–—−↔"] = E,
  ["|:│┃║┆┇┊┋╎╏¦↕"] = S,
  ["\\╲"] = S + E,
  ["/╱"] = S + W,
} do
  define(glyphs, { [step] = -step, [-step] = step, straight = true })
end
for glyphs, step in pairs {
  [">→▶►"] = E,
  ["<←◀◄"] = W,
  ["v↓▼"] = S,
  ["^↑▲"] = N,
  ["↘"] = S + E,
  ["↙"] = S + W,
  ["↗"] = N + E,
  ["↖"] = N + W,
} do
  define(glyphs, { [step] = -step, [-step] = step, points = step })
end
define("┌┍┎┏╒╓╔╭", { [S] = E, [E] = S })
define("┐┑┒┓╕╖╗╮", { [S] = W, [W] = S })
define("└┕┖┗╘╙╚╰", { [N] = E, [E] = N })
define("┘┙┚┛╛╜╝╯", { [N] = W, [W] = N })
define("┼┿╂╋╪╫╬", { [N] = S, [S] = N, [E] = W, [W] = E })
define("╳", { [N + W] = S + E, [S + E] = N + W, [N + E] = S + W, [S + W] = N + E })

grid.FORK = "tunnels can't fork. Put a cave here, or draw each tunnel by itself."

---@param cell integer
---@return { line: integer, column: integer }
function grid.at(cell)
  return { line = cell // ROW, column = cell % ROW }
end

---@param glyph string?
---@return boolean # whether it can be part of a word: arrows, lines and shapes can't
local function is_letter(glyph)
  if not glyph or #glyph == 1 then
    return glyph ~= nil and glyph:find("[%w_']") ~= nil
  end
  local code = utf8.codepoint(glyph)
  return code >= 0xC0 and code ~= 0x3000 and (code < 0x2000 or code > 0x25FF or glyph == "’")
end

---@param self lib.Grid
---@param written string with its brackets, if it has them
---@param cell integer
---@return integer # the cell after it
local function add_cave(self, written, cell)
  local bracket, after = written:find("^%[") and 1 or 0, cell + host.columns(written)
  local name = written:sub(1 + bracket, -1 - bracket):match("%S.*")
  if not name or after == cell or written:find("%c") then
    fault(grid.at(cell), "this cave needs a name of plain text, as in [Bat Roost].")
  end
  local cave = grid.at(cell) --[[@as lib.DrawnCave]]
  cave.name, cave.exits = name:match("^.*%S"), {}
  cave.first, cave.last = cell + bracket, after - 1 - bracket
  cave.place = { x = (cave.column + (after - cell - 1) / 2) / 4, y = cave.line / 2 } -- in inches
  local before = bracket == 0 and self.owners[cell - 2]
  if before and before.last == cell - 2 and not (before.name .. cave.name):find("^%d+$") then
    local message = "a name of several words goes in brackets, as [%s %s]. A title starts with #."
    fault(before, message, before.name, cave.name)
  end
  for each = cell, after - 1 do
    self.owners[each] = cave
  end
  self.caves[#self.caves + 1] = cave
  return after
end

---@param glyph string
---@param cell integer
---@return any # never
local function refuse(glyph, cell)
  local code = utf8.codepoint(glyph)
  return fault(
    grid.at(cell),
    glyph == "\t" and "a tab is not as wide in every editor. Use spaces."
      or glyph == "[" and "this [ has no ] on its line."
      or code >= 0x251C and code <= 0x256C and grid.FORK
      or '"%s" is no part of a drawing. A tunnel is made of - | / \\ and +, and a name with other '
        .. "signs goes in [brackets].",
    glyph
  )
end

---@param self lib.Grid
---@param line string
---@param cell integer its first
local function add_line(self, line, cell)
  local glyphs, i = {}, 1
  for glyph in line:gmatch(utf8.charpattern) do
    glyphs[#glyphs + 1] = glyph
  end
  while glyphs[i] do
    local glyph, last = glyphs[i], i
    while glyph == "[" and glyphs[last] ~= "]" do
      last = glyphs[last] and last + 1 or refuse(glyph, cell)
    end
    while is_letter(glyph) and is_letter(glyphs[last + 1]) do
      last = last + 1
    end
    if last == i and STROKES[glyph] then
      self.glyphs[cell], self.strokes[cell] = glyph, STROKES[glyph]
      self.cells[#self.cells + 1], cell = cell, cell + 1
    elseif last > i or is_letter(glyph) then
      cell = add_cave(self, table.concat(glyphs, "", i, last), cell)
    else
      cell = glyph == " " and cell + 1 or refuse(glyph, cell)
    end
    i = last + 1
  end
end

---@param text string
---@return lib.Grid
function grid.read(text)
  if #text > MOST_BYTES then
    fault({}, "a drawing may have at most 64 KiB. Give a larger map as a .csv or a .dot file.")
  elseif not utf8.len(text) then
    fault({}, "a drawing must be UTF-8 text.")
  end
  local self = { glyphs = {}, strokes = {}, cells = {}, owners = {}, caves = {} }
  local number, tabs = 0, nil
  for line in (text:gsub("\u{A0}", " ") .. "\n"):gmatch("(.-)\n") do
    number, line = number + 1, line:match("^.*%S") or ""
    if line ~= "" and not line:find("^%s*#") then
      tabs = tabs or #line:match("^\t*") -- that every line may start with
      if #line:match("^\t*") ~= tabs then
        refuse("\t", number * ROW + 1)
      end
      add_line(self, (line:gsub("\t", " ", tabs)), number * ROW + 1)
    end
  end
  return self
end

return grid
