-- The settings in force, laid out for a player.
local literal = require("lib.settings.literal")
local loaded = require("lib.load")
local phrases = require("lib.text.host")
local reports = require("lib.describe.reports")
local settings = require("lib.settings")
local style = require("lib.text.style")
local tabulate = require("lib.text.tabulate")
local text = require("lib.text")
local types = require("lib.settings.types")

local tables = {}

local NO_EFFECT = "-"

local definition, resolved = loaded.definition, loaded.resolved

local COLUMNS = 80 -- of a page of the menu

---@param layers lib.Layer[]
---@param key any? an entry of the map, to leave out the layers that don't touch it
---@param name string
---@return string
local function origins_of(layers, name, key)
  local all = {}
  for _, layer in ipairs(layers) do
    local reading = layer.readings and layer.readings[name]
    local given = reading and reading.value or layer.values[name]
    if (key == nil or given[key] ~= nil) and all[#all] ~= layer.origin then
      all[#all + 1] = layer.origin
    end
  end
  return table.concat(all, phrases.from_then)
end

---@return string
function tables.with_origins()
  local rows = {}
  for name, declaration in pairs(definition.settings) do
    local value, layers = resolved.values[name], resolved.origins[name] or {}
    local ruling = resolved.ruled_out[name]
    if ruling then
      local why = text.fill("from_excluded", phrases.from_excluded, ruling, {})
      rows[#rows + 1] = { name, NO_EFFECT, why, declaration.help or "" }
    elseif declaration.entries and types.is_map(value) then
      for key, entry in pairs(value) do
        rows[#rows + 1] = {
          name .. "." .. key,
          literal.brief(entry),
          origins_of(layers, name, key),
          declaration.help or "",
        }
      end
    else
      local reading = #layers == 1 and settings.reading_of(resolved, name)
      local origins = value ~= nil and origins_of(layers, name) or ""
      rows[#rows + 1] = {
        name,
        value == nil and phrases.unset
          or reading and reading.brief
          or literal.shown(value, declaration),
        origins,
        declaration.help or "",
      }
    end
  end
  if #rows == 0 then
    return phrases.no_settings
  end
  table.insert(rows, 1, {
    style.strong(phrases.heading_setting),
    style.strong(phrases.heading_value),
    style.strong(phrases.heading_from),
    style.strong(phrases.heading_meaning),
  })
  for _, row in ipairs(definition.missed_words and rows or {}) do
    row[4] = nil -- a translation can't reach the meanings
  end
  return (tabulate(rows):gsub(" +\n", "\n"):gsub(" +$", ""))
end

---@param only string? KEY or KEY=VALUE, for that setting alone
---@return string[][] rows each a name, a value, a meaning and a range
---@return string[] names
local function menu_rows(only)
  local rows, all = {}, {}
  for _, row in ipairs(reports.settings()) do
    if row.name:match("^[^.]*") == (only and only:match("^[^.=]*") or row.name) then
      local shown = style.width(row.shown) > 12 and not only and "..." or row.shown
      shown = resolved.ruled_out[row.name:match("^[^.]*")] and NO_EFFECT or shown
      -- The whole list is terse, to fit on a screen.
      local range = only and row.type or row.type:gsub("^an? %a+ from ", ""):gsub(", or a %a+", "")
      all[#all + 1], rows[#rows + 1] = row.name, { style.strong(row.name), shown, row.help, range }
    end
  end
  return rows, all
end

---@param row string[]
---@return string
local function with_range(row)
  return row[3] .. style.faint(" (" .. row[4] .. ")")
end

---For the menu: the value, meaning and range of one setting, and of each field of its entries.
---@param only string KEY or KEY=VALUE
---@return { names: string[], text: string }
function tables.with_ranges(only)
  local rows, all = menu_rows(only)
  for i, row in ipairs(rows) do
    rows[i] = { row[1], row[2], with_range(row) }
  end
  return { names = all, text = tabulate(rows) }
end

---@param rows string[][]
---@param column integer
---@return integer
local function widest(rows, column)
  local most = 0
  for _, row in ipairs(rows) do
    most = math.max(most, style.width(row[column]))
  end
  return most
end

---@param rows string[][]
---@return string[][] # a line each, with as much of the meaning and the range as fits
local function one_to_a_line(rows)
  local lines, room = {}, COLUMNS - 6 - widest(rows, 1) - widest(rows, 2)
  for i, row in ipairs(rows) do
    local meaning = style.width(with_range(row)) <= room and with_range(row) or row[3]
    while style.width(meaning) > room and meaning:find(" ") do
      meaning = meaning:match("^(.*) ") .. "..."
    end
    lines[i] = { row[1], row[2], meaning }
  end
  return lines
end

---@param rows string[][]
---@return string[][] # KEY=VALUE, down as many columns as fit
local function in_columns(rows)
  local across = math.max(COLUMNS // (widest(rows, 1) + widest(rows, 2) + 3), 1)
  local lines, down = {}, (#rows + across - 1) // across
  for i, row in ipairs(rows) do
    local line = (i - 1) % down + 1
    lines[line] = lines[line] or {}
    table.insert(lines[line], row[1] .. "=" .. row[2])
  end
  return lines
end

---For the menu: every setting, with its meaning if there is room.
---@param room integer in lines
---@return { names: string[], text: string }
function tables.to_fit(room)
  local rows, all = menu_rows()
  return { names = all, text = tabulate(#rows <= room and one_to_a_line(rows) or in_columns(rows)) }
end

return tables
