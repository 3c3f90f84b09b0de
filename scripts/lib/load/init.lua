-- The one game of this VM, with its mods applied and its settings in force.
local definitions = require("lib.load.definition")
local games = require("lib.play.game")
local host = require("lib.host")
local settings = require("lib.settings")

local definition = definitions.load(host.setup.game)
if host.setup.mods[1] then
  local mods = require("lib.load.mods")
  mods.load(definition, host.setup.mods)
  mods.apply(definition)
end
local resolved = settings.resolve(definition)

return { definition = definition, resolved = resolved, game = games.new(definition, resolved) }
