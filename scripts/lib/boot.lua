-- The first Lua that runs in every VM. It returns the entries that C calls by name, and what C
-- needs to know of the game (vm_call and vm_about in src/lua/vm.h).
local host = ... ---@type lib.Host

local modules = { ["lib.host"] = host }

---The library's own `require`. Scripts get another, from lib.load.packages.
---@param name string
---@return any
_G.require = function(name)
  if not modules[name] then
    local path = name:sub(#"lib." + 1):gsub("%.", "/")
    local chunk = host.library(path .. ".lua") or host.library(path .. "/init.lua")
    modules[name] = assert(chunk, "scripts/lib/ lacks " .. path .. ". Is typein installed whole?")()
  end
  return modules[name]
end

host.advise_with(function(...)
  return require("lib.mistakes.advice").on_error(...)
end)

if host.setup.identify then
  return {},
    host.setup.game and require("lib.load.identify") or { phrases = require("lib.text.host") }
end
if host.setup.save_version == 1 then
  require("lib.save_format_1")
end
local entries = require("lib.entries")
return entries, entries.about()
