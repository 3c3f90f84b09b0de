local function try(...)
  print((select(2, pcall(...)):gsub("^.-:%d+: ", "")))
end
local every = ("aAbBcCdDeFgGhHIjmMprRSTuUVwWxXyYz%"):gsub(".", "%%%0|")
for _, time in ipairs { 0, -1, 951825600, 1104537600, 1230508800, 1609632000, 4107542400 } do
  print(os.date(every .. "%Ey %Od", time))
end
local sum = 0
for time = -3e9, 5e9, 9876543 do
  local date = os.date("!*t", time)
  assert(os.time(date) == time)
  for byte in (os.date(every, time) .. date.wday .. date.yday):gmatch(".") do
    sum = (sum * 31 + byte:byte()) % 1000000007
  end
end
print(sum)
local date = { year = 2020, month = 14, day = -3, min = "70" }
print(os.time(date), date.year, date.month, date.day, date.hour, date.min, date.yday, date.isdst)
print(os.time { year = 2020, month = 1, day = 2 } - os.time { year = 2020, month = 1, day = 1 })
try(os.time, { year = 2020, month = 1 })
try(os.time, { year = 2020, month = 1, day = 1.5 })
print(pcall(os.date, "%Q") == false, tonumber(os.date("%H")) < 24)
local second = os.date("*t").sec
repeat
until os.date("*t").sec ~= second
