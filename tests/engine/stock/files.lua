-- luacheck: read globals gold unknown math.pow
local function try(...)
  print((select(2, pcall(...)):gsub("^.-:%d+: ", "")))
end
io.write(10 / 2, " ", 1e100, " ", -0.0, " ", 0.1 + 0.2, " ", 3, " ", 2 ^ 53, "\n")
print(io.close())
print(io.open("best.txt"))
local file = assert(io.open("best.txt", "w"))
print(io.type(file), io.type(io.stdout), io.type(1), file:read())
file:write(12, " ", 2.0, " 0x1p4 -.5e1 1e+ x\n"):write("\nthird\nlast")
print(file:seek("cur"), file:close(), io.type(file), file)
try(file.read, file)
file = io.open("./best.txt")
print(file:read("n", "*n", "n", "n", "n", "l"))
print(file:read("l", "l", 2, 0, "L"))
print(file:read("a"), file:read("a"), file:read(0), file:read(), file:read("n"))
print(file:seek("set", 1), file:read(3), file:seek("end", -2), file:read(99), file:seek("set", -1))
print(file:write("x"))
try(function()
  io.open("best.txt", "z")
end)
try(io.lines, "none.txt")
try(io.input, "none.txt")
file = io.open("best.txt", "r+")
file:write("99")
print(file:read(2), file:seek("end"), io.type(file:write("!")), file:close())
file = io.open("best.txt", "a+")
print(file:read(2), io.type(file:write("\nmore")), file:read(), file:seek("set"), file:close())
for first, rest in io.lines("best.txt", 1, "l") do
  print(first, rest)
end
io.output("state.lua")
io.write("gold = (gold or 0) + 1 return gold, ...")
io.close()
io.output(io.stdout)
print(dofile("state.lua"), loadfile("state.lua", "t", {})("x"))
print(require("state"))
print(require("state"), package.loaded.state, gold)
io.input("state.lua")
print(io.read(4), io.read("l"), io.read("l"))
print(os.rename("state.lua", "old.lua"), os.remove("old.lua"), os.remove("best.txt"))
print(os.remove("old.lua"))
print(loadfile("old.lua"))
do
  local scratch <close> = io.tmpfile()
  scratch:write("a")
  scratch:seek("set", 3)
  scratch:write("b")
  scratch:seek("set")
  file = scratch
  print(scratch:read("a"):byte(1, -1))
end
print(io.type(file), package.config:sub(1, 1), require("string") == string)
package.preload.made = function(name)
  return name .. "!"
end
print(require("made"))
print(load("return x", "sum", "t", { x = 4 })(), (load("#t")), load(("return 7"):gmatch("."))())
setmetatable(_G, {
  __index = function(_, name)
    return name
  end,
})
print(unknown, rawget(_G, "print") == print, ("%.0f"):format(math.pow(2, 3)))
