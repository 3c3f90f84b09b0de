-- A number as a spreadsheet shows it: 1500, $1,500, 1 500,00 € or 12.5%.

---@param digits string
---@param mark string between the groups
---@return string? # without the marks, if they are where thousands have them
local function ungrouped(digits, mark)
  local rest = digits:match("^[1-9]%d?%d?(%" .. mark .. ".*)$")
  local sound = rest and rest:gsub("%" .. mark .. "%d%d%d", "") == ""
  return sound and (digits:gsub("%D", "")) or nil
end

---@param digits string with any marks among them
---@param point string the mark before a fraction
---@return number?
local function read_with(digits, point)
  local whole, fraction = digits:match("^([^" .. point .. "]*)%" .. point .. "(%d+)$")
  whole = whole or digits
  local mark = whole:match("%D")
  whole = mark ~= point and (not mark and whole or ungrouped(whole, mark))
  local plain = whole
    and (fraction and fraction:find("[1-9]") and whole .. "." .. fraction or "0" .. whole)
  return plain and tonumber(plain) or nil
end

---@param cell string
---@param separator string of the sheet: with semicolons, a comma may be a decimal point
---@param whole boolean whether only a whole number would do
---@return number? number
---@return number? other what else it may mean, if the sheet does not tell
return function(cell, separator, whole)
  if #cell > 40 then
    return nil
  elseif not cell:find("%D") then
    return tonumber(cell)
  elseif cell:find("^-?%d+%.?%d*[eE][+-]?%d%d?$") then
    return math.tointeger(tonumber(cell)) or tonumber(cell)
  end
  local bare =
    cell:gsub("^'", ""):gsub("%u?%u?%$", ""):gsub("€", ""):gsub("£", ""):gsub("¥", "")
  local sign, digits, percent =
    bare:gsub("−", "-"):gsub("’", "'"):match("^ *([+-]?) *([%d.,' ]-) *(%%?)$")
  if not (digits and digits:find("%d$")) then
    return nil
  end
  local number, other = read_with(digits, "."), read_with(digits, ",")
  if number and other and number ~= other then -- as 1,500 is, and 1.500
    local english = separator == "," or cell:find("^%$") or cell:find("^£")
    if english or separator == "\t" and digits:find(",") then
      other = nil
    elseif
      whole and (math.type(number) ~= math.type(other) or separator == ";" and other > number)
    then
      number, other = math.max(number, other), nil
    end
  else
    number, other = number or other, nil
  end
  local scale = (sign == "-" and -1 or 1)
  return number and (percent == "" and scale * number or scale * number / 100), other
end
