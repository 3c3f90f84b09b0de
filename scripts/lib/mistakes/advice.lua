-- Lua's own messages, with what a beginner needs added: the likely mistake, or the name that was
-- meant. Loaded only when there is an error.
local names = require("lib.mistakes.names")

local advice = {}

---Characters that a word processor or a web page slips into a line.
local STRAYS = {
  {
    "\u{201c}\u{201d}\u{2018}\u{2019}\u{201e}",
    "this line has curly quotes, as word processors make them. Type straight ones: \" or '",
  },
  {
    "\u{a0}\u{202f}\u{2007}",
    "this line has a non-breaking space, which Lua does not take for a space. Retype its spaces",
  },
  { "\u{200b}\u{feff}", "this line has an invisible character in it. Retype the line" },
  { "\u{2013}\u{2014}\u{2212}", "this line has a long dash. Type a plain - or --" },
}

local COMMENT = "A comment starts with two dashes: --"
local FIELD = "In a table, write name = value."

---The first row whose words are in Lua's message, and in the line, gives the advice.
local SYNTAX = {
  { "near '<\\", "", "Outside quotes and comments, Lua takes only plain ASCII characters." },
  { "near '!'", "", "Lua writes != as ~=, and ! as `not`." },
  { "near '&'", "&&", "Lua writes && as `and`." },
  { "near '|'", "||", "Lua writes || as `or`." },
  { "near '+'", "+=", "Lua has no +=. Write: x = x + 1" },
  { "near '-'", "-=", "Lua has no -=. Write: x = x - 1" },
  { "symbol near '//'", "", COMMENT },
  { "symbol near '#'", "", COMMENT },
  { "'then' expected near '='", "", "Compare with ==, since one = sets a value." },
  { "near ':'", '":', FIELD },
  { "<name> expected", ": ", FIELD },
  { "function arguments expected", ": ", FIELD },
  { "symbol near '['", "", "A list goes in braces, as in { 1, 2, 3 }." },
  { "'}' expected", "", "Is a comma missing just before this, or a closing } further up?" },
  { "'end' expected", "", "Each `function`, `if`, `for` and `while` needs its own `end`." },
  { "symbol near '}'", "", "Is an `end` or a value missing before this?" },
  { "symbol near 'local'", "", "Is the line before unfinished, or an `end` missing above?" },
  { "<eof> expected", "", "Is there an `end` or a } too many? Nothing may follow the `return`." },
}

local BY_ZERO = "That is a division by zero."
local REQUIRED = "If that came from `require`, does its file end with `return`?"
local APPEND = "Add to an array with table.insert(array, value)."
local LOOP_OVER_LIST = "Loop over a list with: for n in list:each() do"

---By words in Lua's message.
local ERRORS = {
  ["'n//0'"] = BY_ZERO,
  ["'n%0'"] = BY_ZERO,
  ["index a function value (local 'game')"] = "A mod's rule takes `base` first: "
    .. "function(base, game, ...)",
  ["index a function value (local 'view')"] = "A mod's `draw` takes `base` first: "
    .. "function(base, view, width)",
  ["attempt to add a 'string'"] = 'Join text with two dots, as in "a" .. "b"',
  ["index a nil value (local 'game')"] = "This function was called without the game. Call a "
    .. "rule as game.rules.NAME(game, ...); to hand a function over and not call it, leave out "
    .. "the ().",
  ["a boolean value (local '"] = REQUIRED,
  ["a boolean value (upvalue '"] = REQUIRED,
  [" 'append')"] = APPEND,
  [" 'push')"] = APPEND,
  ["(method 'insert')"] = APPEND,
  ["(field 'length')"] = "The length of an array is #array.",
  ['has no rule "state"'] = "Call a rule with a dot, as in game.rules.NAME(game, ...)",
  ["table value (for iterator"] = "Loop over a table with: for key, value in pairs(t) do",
  ["'pairs' (table expected, got typein.list"] = LOOP_OVER_LIST,
  ["typein.list is not an array"] = LOOP_OVER_LIST,
  ["typein.cave is not an array"] = "Ask a map for a cave's tunnels with map:exits(cave).",
  ["length of a typein.list"] = "Count a list with list:count().",
  ["stack overflow"] = "Calls are nested past Lua's limit. Does a function call itself without "
    .. "end? A mod's rule should call `base`, not game.rules under its own name.",
}

---@param text string
---@param words string
---@return boolean
local function has(text, words)
  return text:find(words, 1, true) ~= nil
end

---@param message string
---@param sentence string
---@return string
local function followed_by(message, sentence)
  return message .. (message:find("[.?]$") and " " or ". ") .. sentence
end

---Lua names only the first byte of a character that it can't read.
---@param said string
---@param line string
---@return string?
local function stray_character(said, line)
  for _, stray in ipairs(STRAYS) do
    for character in stray[1]:gmatch(utf8.charpattern) do
      local named = has(said, ("near '<\\%d>'"):format(character:byte()))
      local unclosed = has(said, "unfinished string") and character:byte() == 0xe2
      if has(line, character) and (named or unclosed) then
        return stray[2]
      end
    end
  end
end

---@param said string
---@param line string
---@param source string
---@return string?
local function syntax_advice(said, line, source)
  if has(said, "unexpected symbol near '{'") and line:find("^%s*{") then
    return "Did you forget `return` before the table?"
  elseif has(said, "'end' expected") and has(source, "else if ") then
    return "Write `elseif` as one word: `else if` needs a second `end`."
  end
  for _, row in ipairs(SYNTAX) do
    if has(said, row[1]) and has(line, row[2]) then
      return row[3]
    end
  end
end

---@param message string why Lua could not compile `source`
---@param source string
---@return string
---@return integer # the line
function advice.on_syntax(message, source)
  local digits, said = message:match("^.-:(%d+): (.*)$")
  local number, start = math.tointeger(tonumber(digits)) or 0, 1
  for _ = 2, number do
    start = (source:find("\n", start, true) or #source) + 1
  end
  local line = source:match("[^\n]*", start)
  said = said or message
  local sentence = syntax_advice(said, line, source)
  return stray_character(said, line) or sentence and followed_by(said, sentence) or said, number
end

---The table in which `line` looks for `field`: what "game.state" stands for in "game.state.pit".
---@param line string
---@param field string
---@param variables table
---@return any
local function owner_of(line, field, variables)
  local path, mark = line:match("([%a_][%w_.]*)([.:])" .. field:gsub("%p", "%%%0") .. "%f[^%w_]")
  local owner = setmetatable(variables, { __index = _G })
  for name in (path or "?"):gmatch("[^.]+") do
    owner = owner == variables and owner[name] or type(owner) == "table" and rawget(owner, name)
  end
  local method = mark == ":" or not path and has(line, ":" .. field)
  return type(owner) ~= "table" and method and string or owner
end

---@param said any what was raised
---@param line string the user's innermost line
---@param who string? what was running, such as "a picture"
---@param variables table the locals and upvalues of the function that failed
---@return string
function advice.on_error(said, line, who, variables)
  local meta = type(said) == "table" and getmetatable(said)
  if type(said) == "number" or type(meta) == "table" and rawget(meta, "__tostring") then
    return tostring(said)
  elseif type(said) ~= "string" then
    return ("error() was given a %s in place of a message"):format(type(said))
  elseif
    (who == "a picture" or who == "a bot")
    and has(said, "nil")
    and has(line, "game.state")
  then
    local blind = "A picture or a bot sees only the view, and its game.state is empty. "
    return followed_by(said, blind .. "Add the value to the view, by wrapping `view`.")
  end
  local message = said
  local field = said:match("a nil value %(field '(.-)'")
    or said:match("a nil value %(method '(.-)'")
  local owner = field and #field > 2 and owner_of(line, field, variables)
  if type(owner) == "table" and rawget(owner, field) == nil then
    local listed, nearest = pcall(names.nearest, field, owner)
    message = listed and nearest and followed_by(said, ('Did you mean "%s"?'):format(nearest))
      or said
  end
  for words, sentence in pairs(ERRORS) do
    message = has(said, words) and followed_by(message, sentence) or message
  end
  return message
end

return advice
