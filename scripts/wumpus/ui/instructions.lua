-- The text of /rules, which follows from the settings, the hazards and the commands.
local maps = require("maps")
local placing = require("placing")

local OWN = { bats = true, pits = true, wumpus = true, move = true, shoot = true }

---@param game typein.Game
---@param rule "hazards"|"commands"
---@return table[]
local function listed(game, rule)
  if game.state[rule] then
    return game.state[rule]
  end
  local known, all = pcall(game.rules[rule], game) -- a mod's may need a game under way
  return known and all or {}
end

---@param game typein.Game
---@return string[] # a paragraph for each thing that mods have added
local function additions(game)
  local paragraphs = {}
  for _, hazard in ipairs(listed(game, "hazards")) do
    local usual = not OWN[hazard.name]
      and hazard.warning
      and game:format("rules_hazard", { name = hazard.name, warning = game.text[hazard.warning] })
    paragraphs[#paragraphs + 1] = hazard.help ~= "" and (hazard.help or usual) or nil
  end
  local commands, items, added = listed(game, "commands"), {}, false
  for i, command in ipairs(commands) do
    items[i], added = game.words[command.name] or command.name, added or not OWN[command.name]
    paragraphs[#paragraphs + 1] = command.help
  end
  paragraphs[#paragraphs + 1] = added and game:format("rules_commands", { commands = items }) or nil
  return paragraphs
end

---@param game typein.Game
---@return string
return function(game)
  local settings = game.settings
  local map = settings.map
  local caves = game.labels.cave and #game.labels.cave
    or map == "random" and settings.caves
    or type(map) == "table" and #map
    or maps.built[map]:size()
  local own = game:format("instructions", {
    caves = caves,
    map = game.text[type(map) == "table" and "map_drawn" or "map_" .. map],
    pits = placing.count(game, "pits"),
    bats = placing.count(game, "bats"),
    arrows = settings.arrows,
    range = settings.range,
    scent = settings.scent,
    drop = math.floor(settings.drop_chance * 100 + 0.5),
  })
  local paragraphs = { own, table.unpack(additions(game)) }
  paragraphs[#paragraphs + 1] = settings.fair and game.text.rules_fair or nil
  paragraphs[#paragraphs + 1] = not game.modded.score and game.text.rules_score or nil
  return table.concat(paragraphs, "\n\n")
end
