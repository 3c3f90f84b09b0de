-- What must hold of each reader in scripts/lib/data/, whatever its text. See readers.h.
local host = require("lib.host")

local FURS = {
  type = "table",
  entries = {
    low = { type = "integer", min = 1, required = true },
    high = { type = "integer", min = 1, required = true },
    wild = { type = "boolean" },
    order = { type = "number" },
  },
}

local function read(reader, text, ...)
  local done, value, layout = pcall(require("lib.data." .. reader), text, ...)
  if done then
    return value, layout
  end
  assert(type(value) == "table", value)
  assert(utf8.len(value.message), "the message is not UTF-8")
  assert((value.line or 1) <= select(2, text:gsub("\n", "")) + 1, "there is no such line")
end

local function read_map(reader, text)
  local map, layout = read(reader, text)
  if map then
    assert(host.cave.new(map):size() == #(layout.names or map) and #map == #(layout.places or map))
    for i, name in ipairs(layout.names or {}) do
      assert(utf8.len(name) and name:find("^%S"), "a name is not text")
      assert(not name:find("^[1-9]%d*$") or tonumber(name) == i or tonumber(name) > #map)
    end
  end
  return map, layout
end

local function tunnels(map, layout)
  local all = {}
  for from, exits in ipairs(map) do
    for _, to in ipairs(exits) do
      all[#all + 1] = (layout.names or {})[from] or from
      all[#all] = all[#all] .. ">" .. ((layout.names or {})[to] or to)
    end
  end
  table.sort(all)
  return table.concat(all, "\n")
end

return {
  about = function()
    return {}
  end,

  -- The picture hides no cave, and a drawing means the same upside down.
  drawing = function(text)
    local map, layout = read_map("drawing", text)
    if not map then
      return
    end
    local picture = table.concat(layout.draw(function(cave)
      return "(" .. cave .. ")" .. ("!"):rep(cave % 5)
    end, { 1, #map }, "*"))
    for cave = 1, #map do
      assert(picture:find("(" .. cave .. ")" .. ("!"):rep(cave % 5), 1, true), picture)
    end
    if not text:find("[^%d%s|+/\\<>-]") then
      local lines = {}
      for line in (text .. "\n"):gmatch("(.-)\n") do
        table.insert(lines, 1, (line:gsub("[/\\]", { ["/"] = "\\", ["\\"] = "/" })))
      end
      local flipped, its_layout = read_map("drawing", table.concat(lines, "\n"))
      assert(flipped and tunnels(flipped, its_layout) == tunnels(map, layout), "it differs flipped")
    end
  end,

  dot = function(text)
    read_map("dot", text)
  end,

  exit_rows = function(text)
    read_map("exit_rows", text)
  end,

  sheet = function(text)
    for _, fur in pairs(read("sheet", text, FURS, { rabbit = {} }) or {}) do
      assert(math.type(fur.low) == "integer" and fur.low >= 1 and fur.high >= 1 and fur.order)
    end
    assert(not select(2, host.copy(read("sheet", text, { type = "table" }) or {})))
    assert(not select(2, host.copy(read("sheet", text, { type = "integers" }) or {})))
  end,
}
