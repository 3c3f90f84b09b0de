-- os.time, os.date and os.clock, on a make-believe clock in UTC. Each look at it moves it on, so
-- that a loop which waits for it comes to an end. The calendar is Howard Hinnant's days_from_civil.
local clock = {}

local EPOCH = 94694400 -- 1 January 1973
local DAY = 86400
local WEEKDAYS = { "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday" }
local MONTHS = {}
for name in
  ("January February March April May June July August September October November December"):gmatch(
    "%a+"
  )
do
  MONTHS[#MONTHS + 1] = name
end

---@param year integer
---@param month integer which may be outside the year
---@return integer # the days from 1970 to its first
local function days_to(year, month)
  year, month = year + (month - 3) // 12, (month - 3) % 12
  return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 - 719468
end

---@param time integer
---@return table
local function fields_of(time)
  local days, year, month = time // DAY, 1972 + math.floor(time / DAY / 365.2425), 12
  while days_to(year, 1) > days do
    year = year - 1
  end
  while days_to(year, month) > days do
    month = month - 1
  end
  return {
    year = year,
    month = month,
    day = days - days_to(year, month) + 1,
    hour = time % DAY // 3600,
    min = time % 3600 // 60,
    sec = time % 60,
    wday = (days + 4) % 7 + 1,
    yday = days - days_to(year, 1) + 1,
    isdst = false,
  }
end

---The conversions of C's strftime that stand for others.
local COMPOUND = {
  c = "%a %b %e %H:%M:%S %Y",
  D = "%m/%d/%y",
  F = "%Y-%m-%d",
  h = "%b",
  r = "%I:%M:%S %p",
  R = "%H:%M",
  T = "%H:%M:%S",
  x = "%m/%d/%y",
  X = "%H:%M:%S",
}

---@param time integer
---@return table<string, string|integer> # all the others; a number is shown with two digits
local function conversions(time)
  local date = fields_of(time)
  local since_monday = (date.wday + 5) % 7
  local thursday = fields_of(time + (3 - since_monday) * DAY) -- whose year an ISO week is in
  return {
    a = WEEKDAYS[date.wday]:sub(1, 3),
    A = WEEKDAYS[date.wday],
    b = MONTHS[date.month]:sub(1, 3),
    B = MONTHS[date.month],
    C = date.year // 100,
    d = date.day,
    e = ("%2d"):format(date.day),
    g = thursday.year % 100,
    G = tostring(thursday.year),
    H = date.hour,
    I = (date.hour - 1) % 12 + 1,
    j = ("%03d"):format(date.yday),
    m = date.month,
    M = date.min,
    n = "\n",
    p = date.hour < 12 and "AM" or "PM",
    S = date.sec,
    t = "\t",
    u = tostring(since_monday + 1),
    U = (date.yday + 7 - date.wday) // 7,
    V = (thursday.yday + 6) // 7,
    w = tostring(date.wday - 1),
    W = (date.yday + 6 - since_monday) // 7,
    y = date.year % 100,
    Y = tostring(date.year),
    z = "+0000",
    Z = "UTC",
    ["%"] = "%",
  }
end

---@param format string
---@param values table<string, string|integer>
---@return string
local function fill(format, values)
  return (
    format:gsub("%%[EO]?(.?)", function(letter)
      local value = COMPOUND[letter] and fill(COMPOUND[letter], values) or values[letter]
      if not value then
        error(("bad argument #1 to 'date' (invalid conversion specifier '%%%s')"):format(letter), 0)
      end
      return math.type(value) and ("%02d"):format(value) or value
    end)
  )
end

---As in Lua, this also puts the fields of `date` into their ranges.
---@param date table
---@return integer
local function time_of(date)
  local function field(name, default)
    local value = date[name] or default
    local trouble = value and "is not an integer" or "missing in date table"
    return math.tointeger(tonumber(value or "") or 0.5)
      or error(("field '%s' %s"):format(name, trouble), 0)
  end
  local days = days_to(field("year"), field("month")) + field("day") - 1
  local time = days * DAY + field("hour", 12) * 3600 + field("min", 0) * 60 + field("sec", 0)
  for name, value in pairs(fields_of(time)) do
    date[name] = value
  end
  return time
end

---@return table # the start of an `os`
function clock.new()
  local os, seconds, hundredths = {}, 0, 0

  ---@return integer
  local function now()
    seconds = seconds + 1
    return EPOCH + seconds
  end

  function os.time(date)
    return date and time_of(date) or now()
  end

  function os.date(format, time)
    format = tostring(format or "%c"):gsub("^!", "")
    time = time == nil and now()
      or math.tointeger(tonumber(time) or 0.5)
      or error("bad argument #2 to 'date' (number has no integer representation)", 0)
    return format == "*t" and fields_of(time) or fill(format, conversions(time))
  end

  function os.clock()
    hundredths = hundredths + 1
    return hundredths / 100
  end

  function os.difftime(later, earlier)
    return later - earlier + 0.0
  end

  return os
end

return clock
