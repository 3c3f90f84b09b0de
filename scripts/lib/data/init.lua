-- The value of a setting that is given as text: a file, as in "@cave.txt", or a drawing of `map`.
local host = require("lib.host")
local settings = require("lib.settings")
local types = require("lib.settings.types")

local data = {}

local MAP_READERS =
  { txt = "drawing", dot = "dot", gv = "dot", csv = "exit_rows", tsv = "exit_rows" }
local SHEET_READERS = { txt = "sheet", csv = "sheet", tsv = "sheet" }
local WIDEST_QUOTED = 200 -- bytes

---@class lib.Reading
---@field value table not to be changed
---@field layout typein.Layout?
---@field brief string for a table of settings
---@field typed string what would follow KEY= on a command line, to the same effect

---@type table<string, table> by reader and text, since the settings are resolved more than once
local maps = {}

---@param text string
---@param fault lib.Fault
---@return string # its line with a mark under the place, as Graphviz and compilers show it
local function quote(text, fault)
  local lines = (text .. "\n"):gmatch("(.-)\n")
  local line = ""
  for _ = 1, fault.line or 0 do
    line = lines()
  end
  if not fault.line or #line > WIDEST_QUOTED then
    return ""
  end
  local mark = fault.column and "\n    " .. (" "):rep(fault.column - 1) .. "^" or ""
  return "\n    " .. line:gsub("\t", " ") .. mark
end

---@param source string what the text is called
---@param text string
---@param reader string
---@param ... any for the reader
---@return table? value
---@return any # the layout of a map, or else what is wrong
local function parse(source, text, reader, ...)
  local done, value, layout = pcall(require("lib.data." .. reader), text, ...)
  if done then
    return value, layout
  end
  local fault = type(value) == "table" and value or error(value, 0)
  local row = reader == "sheet" or reader == "exit_rows"
  local line = fault.line and (row and ", row " or ", line ") .. fault.line or ""
  local column = fault.column and ", column " .. fault.column or ""
  return nil, ("%s%s%s: %s%s"):format(source, line, column, fault.message, quote(text, fault))
end

---@param source string
---@param text string
---@param reader string
---@return table?
---@return any
local function parse_map(source, text, reader)
  local key = reader .. text
  maps[key] = maps[key] or { parse(source, text, reader) }
  return maps[key][1], maps[key][2]
end

---@param name string
---@param declaration typein.Setting
---@param given string
---@param old any
---@param layer lib.Layer
---@return lib.Reading?
local function read_file(name, declaration, given, old, layer)
  local path, readers = given:sub(2), name == "map" and MAP_READERS or SHEET_READERS
  local ending = (path:match("%.(%w+)$") or ""):lower()
  local file = (layer.package or host.setup).data[path]
  if not MAP_READERS[ending] and types.fit(declaration, given) then
    return nil -- a word that merely starts so
  elseif not readers[ending] then
    local wanted = name == "map" and "a drawing in .txt, Graphviz's .dot or .gv, or a .csv or .tsv"
      or "a sheet that is saved as .csv or .tsv"
    settings.reject(
      layer,
      ("%s can't be read from %s. It takes %s."):format(name, path, wanted),
      name
    )
  elseif not (file and file.text) then
    local whole = layer.package and ('%s = "%s"'):format(name, given) or name .. "=" .. given
    local unnamed = ("%s has not been read. Write it in one piece, as: %s"):format(path, whole)
    settings.reject(layer, file and file.trouble or unnamed, name)
  end
  local read = name == "map" and parse_map or parse
  local value, layout = read(path, file.text, readers[ending], declaration, old)
  if not value then
    settings.reject(layer, layout, name)
  end
  return {
    value = value,
    layout = layout,
    brief = given,
    typed = layer.package and "@" .. (file.path or path) or given,
  }
end

---@param name string
---@param declaration typein.Setting which takes a table
---@param given string
---@param old any the value so far
---@param layer lib.Layer
---@return lib.Reading? # nil if the string is to be taken as it is
function data.read(name, declaration, given, old, layer)
  if given:find("^@[^\n]*$") then
    return read_file(name, declaration, given, old, layer)
  elseif name ~= "map" or types.fit(declaration, given) then
    return nil
  end
  local value, layout = parse_map("the drawing", given, "drawing")
  if not value then
    settings.reject(layer, layout, name)
  end
  return {
    value = value,
    layout = layout,
    brief = "[[...]]",
    typed = require("lib.settings.literal").lua(given),
  }
end

---@param name string of a setting that takes a table
---@return string[] # of the files that it can be read from
function data.endings(name)
  return name == "map" and { ".txt", ".dot", ".gv", ".csv", ".tsv" } or { ".csv", ".tsv", ".txt" }
end

---A file replaces a whole table, so a word such as furs.rabbit.high=20 waits for it.
---@param words string[]
---@return string[]
function data.in_order(words)
  local filed, first, last = {}, {}, {}
  for _, word in ipairs(words) do
    filed[(word:match("^%s*([%w_]+)%s*=%s*@") or ""):lower()] = true
  end
  for _, word in ipairs(words) do
    local root = word:match("^%s*([%w_]+)%.")
    table.insert(root and filed[root:lower()] and last or first, word)
  end
  return table.move(last, 1, #last, #first + 1, first)
end

return data
