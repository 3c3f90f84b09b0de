-- The bot that gives the hints. It reads the notebook, sees all that is safe, and then goes down.
local caves = require("typein.cave")
local deduce = require("deduce")

-- How much it dislikes a cave that may hold the cause of each warning. The hiss is canary.lua's.
local DREAD = { wings = 1, draft = 4, hiss = 5, smell = 6 }
local ASKED_BY = { to = "move", arrow = "shoot", toss = "toss" } -- the command behind a question
local PATIENCE = 30 -- turns for each cave of a level, after which it shoots until the game ends

---@class deep.Knowledge
---@field exits table<integer, integer[]> of the caves that were visited
---@field clear table<string, table<integer, true>> by warning, the caves known to be without it
---@field seen table<string, table<integer, true>> by event, the caves where it happened

---@param view table
---@param roosting boolean whether a bat stays where it lets go, or else goes home
---@return deep.Knowledge
local function read_notebook(view, roosting)
  local exits, clear = {}, { wings = {}, draft = {}, hiss = {}, smell = {} }
  local seen = { pit = {}, stairs = {}, bat = {} }
  for _, note in ipairs(view.notebook) do
    if note.event == "visit" then
      exits[note.cave] = note.exits
      local warnings = table.concat(note.warnings, " ")
      for warning, without in pairs(clear) do
        without[note.cave] = true
        for _, cave in ipairs(warnings:find(warning) and {} or note.exits) do
          without[cave] = true
        end
      end
    elseif note.event == "missed" or note.event == "startled" then
      clear.smell = {}
    elseif note.event == "carried" then
      seen.bat[note.cave] = nil
      seen.bat[roosting and note.path[#note.path] or note.cave] = true
    elseif note.event == "floor" then
      clear.draft[note.cave] = true
    elseif seen[note.event] then
      seen[note.event][note.cave] = true
    end
  end
  return { exits = exits, clear = clear, seen = seen }
end

---@param view table
---@param known deep.Knowledge
---@return typein.Cave # the tunnels that can be walked without meeting a known pit or bat
local function safe_map(view, known)
  local exits = {}
  for cave = 1, view.caves do
    local barred = cave ~= view.cave and (known.seen.pit[cave] or known.seen.bat[cave])
    exits[cave] = not barred and known.exits[cave] or {}
  end
  return caves.new(exits)
end

---@param view table
---@param known deep.Knowledge
---@param map typein.Cave
---@return integer? cave the best one to try next
---@return number dread
local function frontier(view, known, map)
  local best, least = nil, math.huge
  for _, cave in ipairs(map:within(view.cave, view.caves)) do
    local dread = known.seen.pit[cave] and 100 or known.seen.bat[cave] and 5 or 0
    for warning, without in pairs(known.clear) do
      dread = dread + (without[cave] and 0 or DREAD[warning])
    end
    local cost = dread + map:distance(view.cave, cave) / (view.caves + 1)
    if cost < least and (dread > 0 or not known.exits[cave]) then
      best, least = cave, cost
    end
  end
  return best, best and math.floor(least) or least
end

---@param view table
---@param known deep.Knowledge
---@param map typein.Cave
---@return integer[]? # the safe way to the wumpus, if there is only one cave that it can be in
local function way_to_lair(view, known, map)
  local lairs = {}
  for cave = 1, view.caves do
    lairs[#lairs + 1] = not known.clear.smell[cave] and cave or nil
  end
  return #lairs == 1 and map:path(view.cave, lairs[1]) or nil
end

---@param view table
---@param known deep.Knowledge
---@param settings table
---@return string command
---@return integer cave
---@return string why
---@return integer? goal
local function plan(view, known, settings)
  local map, lairs = safe_map(view, known), {}
  for _, cave in ipairs(view.exits) do
    lairs[#lairs + 1] = not known.clear.smell[cave] and cave or nil
  end
  local goal, dread = frontier(view, known, map)
  local stairs = next(known.seen.stairs)
  local way_down = stairs and map:path(view.cave, stairs) or {}
  local way_in = settings.fair and way_to_lair(view, known, map) or {}
  if #lairs == 1 and settings.scent == 1 then
    return "shoot", lairs[1], "guide_shoot"
  elseif dread > 0 and way_down[1] then
    return way_down[2] and "move" or "down", way_down[2] or stairs, "guide_stairs", stairs
  elseif dread > 0 and way_in[3] then
    return "move", way_in[2], "guide_stalk", way_in[#way_in]
  elseif dread > 0 and way_in[2] then
    return "shoot", way_in[2], "guide_shoot"
  elseif dread >= DREAD.smell and lairs[1] then
    return "shoot", lairs[1], "guide_gamble"
  end
  local step = goal and assert(map:path(view.cave, goal))[2] or view.exits[1]
  if step == goal and view.coins > 0 and not (known.clear.draft[goal] or known.seen.pit[goal]) then
    return "toss", step, "guide_toss"
  end
  local safe = step == goal and "guide_explore" or "guide_through"
  return "move", step, dread == 0 and safe or "guide_risk", goal or step
end

---@param game typein.Game
---@return typein.BotFunction
return function(game)
  return function(question, view, rng, memory)
    if question.id == "buy" then
      local ware = view.ropes < 1 and question.check("rope") and "rope"
        or view.arrows < 2 and question.check("arrow") and "arrow"
      return ware or "nothing", game.text.guide_buy
    elseif question.id == "arrow" and view.flight[1] then
      return "stop"
    elseif question.id ~= "action" and not ASKED_BY[question.id] then
      return question.default or rng:pick(question.legal()), game.text.hint_unknown
    end
    local known = read_notebook(view, not game.modded.carry)
    if game.settings.fair then
      deduce(game, view, known.clear)
    end
    local command, cave, why, goal = plan(view, known, game.settings)
    if question.id == "action" then
      memory[view.depth] = (memory[view.depth] or 0) + 1
    end
    if (memory[view.depth] or 0) > PATIENCE * view.caves then -- another mod has it going in circles
      command, cave, why = "shoot", view.exits[1], "hint_unknown"
    end
    why = game:format(why, { cave = cave, goal = goal })
    local name = game.labels.cave and game.labels.cave[cave] or cave
    if question.id == "action" then
      return command, why, { line = command == "down" and command or command .. " " .. name }
    elseif question.id == "arrow" and command ~= "shoot" then
      return "stop", why, { line = "stop" }
    elseif command == ASKED_BY[question.id] then
      local flies_on = command == "shoot" and game.settings.range > 1
      return cave, why, { line = name .. (flies_on and " stop" or "") }
    end
    why = game:format("guide_undo", { command = command, why = why }) -- the player chose otherwise
    local open = command == "move" or command == "toss"
    return open and cave or view.exits[1], why, { line = "/undo" }
  end
end
