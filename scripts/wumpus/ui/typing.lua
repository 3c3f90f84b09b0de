-- What people type, brought to the plain answers: "6", "go to 6", "fire at 6 then 7".
local typing = {}

---@param game typein.Game
---@param typed string
---@param caves integer[]? all, if left out
---@return boolean # whether it is the name of one, or its start
local function is_name(game, typed, caves)
  local names, meanings = game.labels.cave, {}
  for i, each in ipairs(names and (caves or names) or {}) do
    meanings[names[caves and each or i]] = true
  end
  return game:match(typed, meanings) ~= nil
end

---@param game typein.Game
---@param line string
---@return "move"|"shoot"|"stop"|nil verb
---@return string rest without the words before the first cave
local function parse(game, line)
  local text, verb = game.text, nil
  local meanings = {
    move = text.word_move,
    shoot = text.word_shoot,
    stop = text.word_stop,
    [""] = text.word_filler,
  }
  local rest = line:gsub("^(%a+)(%d)", "%1 %2"):gsub("(%d)[->]+", "%1 "):gsub("%s*[.!]$", "")
  while rest ~= "" and not is_name(game, rest:match("^[^ ,]* *[^ ,]*")) do
    local word, after = rest:match("^([^ ,]*)[ ,]*(.*)")
    local meaning, whole = game:match(word, meanings)
    if not (meaning and whole) or verb and meaning ~= "" and meaning ~= verb then
      break
    end
    verb, rest = meaning ~= "" and meaning or verb, after
  end
  return verb, rest
end

---A cave by itself means going there.
---@param game typein.Game
---@param line string
---@return string? line
---@return string? reason
function typing.action(game, line)
  local state = game.state
  local verb, rest = parse(game, line)
  local exits, cave = state.map:exits(state.cave), math.tointeger(rest:match("^%d+%f[^%w.]"))
  if verb == "stop" or not state.commands[verb or "move"] then
    return nil
  elseif verb ~= "shoot" and cave then
    if not (cave >= 1 and cave <= state.map:size() and state.map:adjacent(state.cave, cave)) then
      return nil, game:format("not_an_exit", { to = cave, exits = exits })
    end
  elseif not verb and not (#rest > 2 and is_name(game, rest, exits)) then
    return nil
  end
  return (verb or "move") .. " " .. rest
end

---At a question for a cave, the command may be said again.
---@param game typein.Game
---@param line string
---@param command "move"|"shoot"
---@return string? line
---@return string? reason
function typing.cave(game, line, command)
  local verb, rest = parse(game, line)
  if verb == "stop" and command == "shoot" then
    return "stop " .. rest
  elseif verb and verb ~= command then
    return nil, game.text[command == "move" and "moving_now" or "shooting_now"]
  end
  return rest ~= line and rest or nil
end

return typing
