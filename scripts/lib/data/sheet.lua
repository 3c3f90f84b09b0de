-- Reads a setting from a sheet: named entries, a row for each under a header; or a plain list.
local amount = require("lib.data.amount")
local complaints = require("lib.settings.complaints")
local csv = require("lib.data.csv")
local fault = require("lib.data.fault")
local names = require("lib.mistakes.names")
local types = require("lib.settings.types")

local MOST_COLUMNS = 200
local SUMS = csv.set_of("total totals sum average")
local ANY = { type = { "number", "string" } } ---@type typein.Setting

---@class lib.Column
---@field heading string
---@field field string
---@field part string? "low" or "high", where two columns make one range
---@field declaration typein.Setting

---@param row lib.Row
---@param cell string
---@param separator string
---@param whole boolean
---@return number?
local function number_in(row, cell, separator, whole)
  local number, other = amount(cell, separator, whole)
  if other then
    fault(row, '"%s" may mean %s or %s. Write it with no mark for thousands.', cell, number, other)
  end
  return number
end

---@param row lib.Row
---@param cell string
---@param column lib.Column
---@param separator string
---@return any
local function value_of(row, cell, column, separator)
  local declaration = column.declaration
  local ranged = declaration == ANY and #cell < 100 and cell:find("%D")
  local low, high = (ranged and cell or "")
    :gsub("–", "-")
    :gsub(" to ", "-")
    :match("^([^-]+)%-([^-]+)$")
  low = low and number_in(row, low, separator, true)
  high = low and number_in(row, high, separator, true)
  if high then
    return { low = low, high = high }
  end
  local kind = types.of(declaration)[1]
  local numeric = kind == "integer" or kind == "number"
  local value = numeric and number_in(row, cell, separator, kind == "integer" or declaration == ANY)
  value = value or require("lib.settings.words").value(declaration, cell)
  if types.fit(declaration, value) == nil then
    fault(row, "%s", complaints.of_value(column.heading, declaration, value))
  end
  return types.fit(declaration, value)
end

---@param rows lib.Row[]
---@param fields table<string, string> by their headings
---@return integer # the first row that names a field, or else the first that is as wide as any
local function find_header(rows, fields)
  local widest = 1
  for i, row in ipairs(rows) do
    for _, cell in ipairs(row[2] and row or {}) do
      if fields[csv.heading(cell)] then
        return i
      end
    end
    widest = #row > #rows[widest] and i or widest
  end
  return widest
end

---@param header lib.Row
---@param heading string
---@param declared table<string, typein.Setting>?
---@param fields table<string, string>
---@return lib.Column
local function column_for(header, heading, declared, fields)
  local plain = csv.heading(heading)
  if declared and not fields[plain] then
    local unknown = names.unknown("no field fits the column", plain, declared)
    fault(header, '%s A column of your own may be called "notes".', unknown)
  elseif declared then
    return { heading = heading, field = fields[plain], declaration = declared[fields[plain]] }
  end
  local field, part = plain:match("^(.+)[ .](%l+)$")
  part = (part == "low" or part == "high") and part or nil
  return { heading = heading, field = part and field or plain, part = part, declaration = ANY }
end

---@param header lib.Row
---@param declared table<string, typein.Setting>?
---@param fields table<string, string>
---@return table<integer, lib.Column|false> columns false for notes
---@return integer named the column of the names: the first that is no field
local function read_header(header, declared, fields)
  local columns, seen, named = {}, {}, nil
  if #header > MOST_COLUMNS then
    fault(header, "a sheet may have at most %d columns.", MOST_COLUMNS)
  end
  for i, heading in ipairs(header) do
    local plain = csv.heading(heading)
    if csv.NOTES[plain] and not fields[plain] then
      columns[i] = false
    elseif not (named or fields[plain]) then
      named, columns[i] = i, false
    elseif heading ~= "" then
      local column = column_for(header, heading, declared, fields)
      local parts = seen[column.field] or {}
      if parts[column.part or "all"] or parts.all or not column.part and next(parts) then
        fault(header, 'the column "%s" is there twice.', heading)
      end
      columns[i], seen[column.field], parts[column.part or "all"] = column, parts, true
    end
  end
  for field, inner in pairs(declared or {}) do
    if inner.required and not seen[field] then
      local all = table.concat(names.of(assert(declared)), ",")
      fault(header, 'there is no column "%s". A header comes first, such as: name,%s', field, all)
    end
  end
  return columns, named or fault(header, "the first column must hold the names.")
end

---@param row lib.Row
---@param columns table<integer, lib.Column|false>
---@param separator string
---@return table
local function read_entry(row, columns, separator)
  local entry = {}
  for i, cell in ipairs(row) do
    local column = columns[i]
    if column == nil and cell ~= "" then
      local message = '"%s" is under no heading. A cell with a comma in it goes in quotes.'
      fault(row, message, cell)
    elseif column and cell ~= "" and column.part then
      entry[column.field] = entry[column.field] or {}
      entry[column.field][column.part] = value_of(row, cell, column, separator)
    elseif column and cell ~= "" then
      entry[column.field] = value_of(row, cell, column, separator)
    end
  end
  return entry
end

---@param rows lib.Row[]
---@param separator string
---@param declared table<string, typein.Setting>? the fields; without them any column will do
---@param old any the value so far: a name that it has is spelt as it is there
---@return table<string, table>
local function entries(rows, separator, declared, old)
  local fields, spelling, all, lines, count = {}, {}, {}, {}, 0
  for field in pairs(declared or {}) do
    fields[csv.heading(field)] = field
  end
  for name in pairs(type(old) == "table" and old or {}) do
    spelling[tostring(name):lower()] = type(name) == "string" and name or nil
  end
  rows = csv.table_from(rows, find_header(rows, fields))
  local header = table.remove(rows, 1)
  local columns, named = read_header(header, declared, fields)
  for _, row in ipairs(rows) do
    local name = row[named] or ""
    local key, entry = name:lower(), read_entry(row, columns, separator)
    if name == "" or SUMS[key] then
      fault(row, name == "" and "this row has no name." or "this row is a sum. Take it out.")
    elseif lines[key] then
      fault(row, '"%s" has a row already, on line %d.', name, lines[key])
    end
    for field, inner in pairs(declared or {}) do
      if inner.required and entry[field] == nil then
        fault(row, '"%s" has no %s. If it is a note, start its line with "# ".', name, field)
      end
    end
    count = count + 1
    if fields.order and entry[fields.order] == nil then
      entry[fields.order] = types.fit(assert(declared)[fields.order], count)
    end
    all[spelling[key] or name], lines[key] = entry, row.line
  end
  if count == 0 then
    fault(header, "there is no row under this header.")
  end
  return all
end

---@param rows lib.Row[]
---@param separator string
---@return any[] # every cell in turn
local function list(rows, separator)
  local all = {}
  for _, row in ipairs(rows) do
    for _, cell in ipairs(row) do
      all[#all + 1] = cell ~= "" and (number_in(row, cell, separator, true) or cell) or nil
    end
  end
  return all
end

---@param text string
---@param declaration typein.Setting
---@param old any
---@return table
return function(text, declaration, old)
  local rows, separator = csv.rows(text)
  if not rows[1] then
    fault({}, "it is empty.")
  end
  local kinds = table.concat(types.of(declaration), " ")
  local is_list = kinds ~= "table" or type(old) == "table" and old[1] ~= nil
  return is_list and not declaration.entries and list(rows, separator)
    or entries(rows, separator, declaration.entries, old)
end
