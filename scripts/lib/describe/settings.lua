-- The settings in force, laid out for a player.
local literal = require("lib.settings.literal")
local loaded = require("lib.load")
local phrases = require("lib.text.host")
local reports = require("lib.describe.reports")
local style = require("lib.text.style")
local tabulate = require("lib.text.tabulate")
local text = require("lib.text")
local types = require("lib.settings.types")

local tables = {}

local NO_EFFECT = "-"

local definition, resolved = loaded.definition, loaded.resolved

---@param layers lib.Layer[]
---@param key any? an entry of the map, to leave out the layers that don't touch it
---@param name string
---@return string
local function origins_of(layers, name, key)
  local all = {}
  for _, layer in ipairs(layers) do
    if (key == nil or layer.values[name][key] ~= nil) and all[#all] ~= layer.origin then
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
      local origins = value ~= nil and origins_of(layers, name) or ""
      rows[#rows + 1] = {
        name,
        value == nil and phrases.unset or literal.shown(value, declaration),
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

---For the menu: each setting's value, meaning and range.
---@param only string? KEY or KEY=VALUE, for that setting alone
---@return { names: string[], text: string }
function tables.with_ranges(only)
  local rows, all = {}, {}
  for _, row in ipairs(reports.settings()) do
    if not only or row.name == only:match("^[^.=]*") then
      local shown = style.width(row.shown) > 12 and not only and "..." or row.shown
      shown = resolved.ruled_out[row.name:match("^[^.]*")] and NO_EFFECT or shown
      -- The whole list is terse, to fit on a screen.
      local range = only and row.type or row.type:gsub("^an? %a+ from ", ""):gsub(", or a %a+", "")
      local meaning = row.help .. style.faint(" (" .. range .. ")")
      all[#all + 1], rows[#rows + 1] = row.name, { style.strong(row.name), shown, meaning }
    end
  end
  return { names = all, text = tabulate(rows) }
end

return tables
