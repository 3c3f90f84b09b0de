-- An ordinary program's keyboard and screen. A whole line of output is said, and an unfinished one
-- becomes the prompt of the next read.
local formats = require("lib.classic.formats")
local show = require("lib.classic.screen")

---@class lib.Console: lib.Stream
---@field print fun(...)
---@field close fun()
---@field unfinished fun(): string the line so far

---@param game typein.Game
---@param before_asking fun()
---@return lib.Console
return function(game, before_asking)
  local console, written, unread, stuck_at = {}, {}, "", nil

  ---@return string
  local function take_written()
    local left, line = show(table.concat(written))
    written = {}
    for _, each in ipairs(left) do
      game:say(each)
    end
    return line
  end

  function console.write(text)
    for part, newline in text:gmatch("([^\n]*)(\n?)") do
      written[#written + 1] = part
      if newline ~= "" then
        game:say(take_written())
      end
    end
  end

  function console.print(...)
    for i = 1, select("#", ...) do
      console.write((i > 1 and "\t" or "") .. tostring((select(i, ...))))
    end
    console.write("\n")
  end

  function console.unfinished()
    local _, line = show(table.concat(written))
    return line
  end

  function console.close()
    local line = take_written()
    if line ~= "" then
      game:say(line)
    end
  end

  local function fill()
    local prompt = take_written():match("^(.*%S)") or ">"
    before_asking()
    local line = game:ask { id = "line", prompt = prompt, kind = "text", default = "" }
    unread = unread .. line .. "\n"
  end

  ---As in Lua, what is no number gives nil and stays unread. But a second try drops it, where Lua
  ---would fail for ever.
  function console.read(format)
    unread = format == "n" and stuck_at == unread and "" or unread
    while
      #unread < (math.type(format) and format or 0)
      or not unread:find(format == "n" and "%S" or ".")
    do
      fill()
    end
    local value, after = formats.read(unread, 1, format)
    unread = unread:sub(after)
    stuck_at = not value and unread or nil
    return value
  end

  return console
end
