-- The tokens of Graphviz's language, one at a time: https://graphviz.org/doc/info/lang.html
local fault = require("lib.data.fault")
local host = require("lib.host")

local KEYWORDS =
  { strict = true, graph = true, digraph = true, subgraph = true, node = true, edge = true }

---@class lib.DotWords
---@field kind string "id", a keyword, a sign such as "->" or "{", or "end"
---@field value string
---@field html boolean whether the id stood in <>
---@field start integer
---@field line integer of `start`
---@field private counted integer where that line ends
---@field private text string
---@field private after integer
local Words = {}
Words.__index = Words

---@param offset integer
---@return { line: integer, column: integer }
function Words:at(offset)
  local before = self.text:sub(1, offset - 1)
  local last = before:sub(before:match("^.*\n()") or 1):gsub("\t", " ")
  return { line = select(2, before:gsub("\n", "")) + 1, column = host.columns(last) + 1 }
end

---@param message string
---@param ... any
---@return any # never
function Words:refuse(message, ...)
  return fault(self:at(self.start), message, ...)
end

---Moves `start` past spaces and comments.
---@private
---@param from integer
---@return string # the byte there
function Words:skip(from)
  local text = self.text
  while true do
    local start, byte = text:match("^%s*()(.?)", from)
    local second = byte == "/" and text:sub(start + 1, start + 1)
    self.start = start
    if byte == "#" or second == "/" then
      from = text:match("^[^\n]*()", start)
    elseif second == "*" then
      from = (text:find("*/", start + 2, true) or self:refuse("this comment has no */.")) + 2
    else
      return byte
    end
  end
end

---@private
---@return string # what is between the quotes at `start`
function Words:quoted()
  local text, at = self.text, self.start + 1
  while true do
    at = text:find('["\\]', at) or self:refuse("this quotation mark is never closed.")
    if text:sub(at, at) == '"' then
      self.after = at + 1
      return (text:sub(self.start + 1, at - 1):gsub("\\(.)", { ['"'] = '"', ["\n"] = "" }))
    end
    at = at + 2
  end
end

---@private
---@return string # with those that + joins to it
function Words:string()
  local start, parts = self.start, { self:quoted() }
  while self:skip(self.after) == "+" do
    if self:skip(self.start + 1) ~= '"' then
      self:refuse("a + joins two strings in quotes.")
    end
    parts[#parts + 1] = self:quoted()
  end
  self.start = start
  return table.concat(parts)
end

function Words:advance()
  local byte = self:skip(self.after)
  local text, start = self.text, self.start
  while self.counted < start do
    self.line, self.counted = self.line + 1, text:find("\n", self.counted + 1, true) or #text + 1
  end
  self.kind, self.html = "id", byte == "<"
  if byte == '"' then
    self.value = self:string()
    return
  elseif self.html then
    local tagged = text:match("^%b<>", start) or self:refuse("this < has no >.")
    self.value, self.after = tagged:sub(2, -2), start + #tagged
    return
  end
  local word = text:match("^[%a_\128-\255][%w_\128-\255]*", start)
  local number = not word and (text:match("^-?%d+%.?%d*", start) or text:match("^-?%.%d+", start))
  self.value = word or number or text:match("^-[->]", start) or byte
  self.after = start + #self.value
  if number and text:find("^[%a_.]", self.after) then
    self:refuse("a name that starts with a digit goes in quotes.")
  elseif word and word:find("\226\128[\147\148\156\157]") then
    self:refuse("a word processor has changed a quote or a dash here. Type it again.")
  elseif word and KEYWORDS[word:lower()] then
    self.kind = word:lower()
  elseif not (word or number) then
    self.kind = byte == "" and "end" or self.value
  end
end

---@param kind string
---@return string? # its value, if the token is of that kind; it is then passed
function Words:take(kind)
  local value = self.kind == kind and self.value or nil
  if value then
    self:advance()
  end
  return value
end

---@param kind string
---@param wanted string in words
---@return string
function Words:need(kind, wanted)
  if self.kind ~= kind then
    local found = self.kind == "end" and "the end of the file" or '"' .. self.value .. '"'
    self:refuse("Graphviz needs %s here, not %s.", wanted, found)
  end
  return self:take(kind) --[[@as string]]
end

---@param text string
---@return lib.DotWords # at its first token
return function(text)
  text = text:gsub("\u{A0}", " ") -- as web pages have their spaces
  local words = setmetatable({ text = text, after = 1, line = 0, counted = 0 }, Words)
  words:advance()
  return words
end
