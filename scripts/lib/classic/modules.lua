-- How an ordinary program loads more code: `require`, `package`, `dofile`, `loadfile` and `load`,
-- all from the make-believe disk, as text only, and into the same sandbox.
local host = require("lib.host")

local modules = {}

local STANDARD = "_G debug io math os package string table utf8"

---What typein's own `require` comes to when it has no library of that name either.
---@param package lib.Package
---@return table
function modules.missing(package)
  local reach = package.folder and "A program gets only the Lua files in its folder."
    or "Given as one file, a program gets only the Lua files that it names in quotes, at or below "
      .. "its folder. For all of them, give typein the folder."
  return setmetatable({}, {
    __index = function(_, name)
      error(("module '%s' not found. %s"):format(name, reach), 0)
    end,
  })
end

---@param globals table
---@param disk lib.Disk
local function add_loaders(globals, disk)
  function globals.load(chunk, _, _, env)
    local text = type(chunk) == "function" and "" or tostring(chunk)
    while type(chunk) == "function" do
      local piece = chunk() or ""
      text, chunk = text .. piece, piece ~= "" and chunk
    end
    return host.load(" " .. text, env or globals) -- with the space, "#t" is no #! line
  end

  function globals.loadfile(path, _, env)
    local source = disk.source(path)
    if not source then
      return nil, ("cannot open %s: No such file or directory"):format(path)
    end
    return host.load(source, env or globals)
  end
end

---@param globals table
---@param disk lib.Disk
function modules.add(globals, disk)
  add_loaders(globals, disk)
  local loaded, loading, loadfile, from_typein = {}, {}, globals.loadfile, globals.require
  local package = { loaded = loaded, preload = {}, config = "/\n;\n?\n!\n-\n" }
  package.path, package.cpath = "./?.lua;./?/init.lua", ""

  ---@param path string
  ---@return function
  local function compile(path)
    local chunk, message = loadfile(path)
    return chunk or error(message, 0)
  end

  local function searchpath(name, templates)
    for template in templates:gmatch("[^;]+") do
      local path = template:gsub("%?", { ["?"] = name:gsub("%.", "/") })
      if disk.has(path) then
        return path
      end
    end
    return nil, ("no file for '%s'"):format(name)
  end

  function globals.dofile(path)
    return compile(path)()
  end

  function globals.require(name)
    if loaded[name] then
      return loaded[name]
    elseif loading[name] then
      error(('"%s" requires itself, directly or through another file.'):format(name), 0)
    end
    local path = package.preload[name] and ":preload:" or searchpath(tostring(name), package.path)
    if not path then
      return from_typein(name)
    end
    loading[name] = true
    local _ <close> = setmetatable({}, {
      __close = function()
        loading[name] = nil
      end,
    })
    local module = (package.preload[name] or compile(path))(name, path)
    if module ~= nil or loaded[name] == nil then
      loaded[name] = module == nil or module
    end
    return loaded[name], path
  end

  globals.package, package.searchpath = package, searchpath
  for name in STANDARD:gmatch("%S+") do
    loaded[name] = globals[name]
  end
end

return modules
