-- The game that fuzz_bindings.c plays. Its first answer is the fuzzer's input: a byte picks a
-- call, and the next bytes its arguments. A call may fail; one that returns must keep its promise.
local calls = require("calls")
local values = require("values")

local function describe(value)
  if type(value) == "table" and not getmetatable(value) then
    return ("%d:%s"):format(#value, tostring(value[1]))
  end
  local shown, text = pcall(tostring, value)
  return shown and text or "unshowable"
end

local function play(game)
  local source = values.new(game, game:ask { kind = "text" })
  local all, log = calls(game), {}
  while source.more() do
    local call = all[source.byte() % #all + 1]
    local arguments = source.arguments(call.takes)
    local before = call.before and { pcall(call.before, table.unpack(arguments, 1, arguments.n)) }
    local results = table.pack(pcall(call.run, table.unpack(arguments, 1, arguments.n)))
    for i = 2, results.n do
      log[#log + 1] = describe(results[i])
    end
    if results[1] then
      arguments.before = before and before[2]
      if call.check then
        call.check(arguments, table.unpack(results, 2, results.n))
      end
      source.keep(results[2])
    end
  end
  local text = table.concat(log, " ")
  return { outcome = "win", reason = text }
end

local function view(game)
  return { shown = game.state.shown }
end

return { name = "bindings", text = { line = "{a} and {b}" }, play = play, view = view }
