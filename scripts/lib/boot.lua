-- The first Lua that runs in every VM. It loads the game with its mods and settings, and returns
-- the entries that C calls by name (script_call in src/script/script.h).
local host = ... ---@type lib.Host

local loaded = { ["lib.host"] = host }

---The library's own `require`. Scripts get another, from lib.packages.
---@param name string
---@return any
_G.require = function(name)
  loaded[name] = loaded[name] or host.library(name:sub(#"lib." + 1))()
  return loaded[name]
end

local setup = host.setup

if setup.identify then
  return require("lib.identify")
end

local definition = require("lib.definition").load(setup.game)
for _, package in ipairs(setup.mods) do
  require("lib.mods").apply(definition, package)
end
local settings = require("lib.settings").resolve(definition)
return require("lib.entries").new(definition, settings)
