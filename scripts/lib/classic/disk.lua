-- An ordinary program's files: those that were read with it, and those that it writes. All are in
-- the game's memory, so an undo or a resume, which runs the program again, brings them back too.
local formats = require("lib.classic.formats")
local host = require("lib.host")

---@class lib.DiskFile
---@field script integer? the file that it came as, until it is written to
---@field [integer] string its text, in pieces, so that adding to it is cheap

---@class lib.Stream
---@field read (fun(format: lib.Format): string|number|nil)?
---@field write fun(text: string)?
---@field seek (fun(whence: string, offset: integer): integer?)?

local ENOENT = 2
local AT_END = -1 -- a position, wherever that is by now

---@param file lib.DiskFile
---@return string
local function text_of(file)
  if #file ~= 1 then
    local text = file.script and host.source(file.script) or table.concat(file)
    table.move({ text }, 1, math.max(#file, 1), 1, file)
  end
  return file[1]
end

---@param file lib.DiskFile
---@param mode string
---@return lib.Stream
local function new_stream(file, mode)
  local stream, kind, both = {}, mode:sub(1, 1), mode:find("+", 1, true)
  local at = kind == "a" and not both and AT_END or 1

  local function place()
    return at == AT_END and #text_of(file) + 1 or at
  end

  function stream.read(format)
    local value
    value, at = formats.read(text_of(file), place(), format)
    return value
  end

  function stream.write(text)
    if (kind == "a" or at == AT_END) and not file.script then
      file[#file + 1], at = text, AT_END
      return
    end
    local old = text_of(file)
    at = kind == "a" and #old + 1 or place()
    file[1] = old:sub(1, at - 1) .. ("\0"):rep(at - 1 - #old) .. text .. old:sub(at + #text)
    file.script, at = nil, at + #text > #old and AT_END or at + #text
  end

  function stream.seek(whence, offset)
    local from = whence == "set" and 0 or whence == "end" and #text_of(file) or place() - 1
    at = from + offset >= 0 and from + offset + 1 or at
    return from + offset >= 0 and from + offset or nil
  end

  stream.read = (kind == "r" or both) and stream.read or nil
  stream.write = (kind ~= "r" or both) and stream.write or nil
  return stream
end

---@param path string
---@return string # with no "." and as few ".." as can be
local function tidy(path)
  local parts = {}
  for part in path:gmatch("[^/]+") do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return path:match("^/?") .. table.concat(parts, "/")
end

---@param package lib.Package
---@return lib.Disk
return function(package)
  ---@class lib.Disk
  local disk = {}
  ---@type table<string, lib.DiskFile>
  local files = { [package.main_name] = { script = package.main } }
  for name, script in pairs(package.files) do
    files[name] = { script = script }
  end
  local missed, made_up = nil, 0

  ---A program that is meant to be run from the folder above starts its paths with its own.
  ---@param path string|number
  ---@return string
  local function key(path)
    local name, own = tidy(tostring(path)), package.name .. "/"
    local from_above = package.folder and not files[name] and name:sub(1, #own) == own
    return from_above and files[name:sub(#own + 1)] and name:sub(#own + 1) or name
  end

  ---@param path string
  ---@return nil, string, integer
  local function no_file(path)
    return nil, path .. ": No such file or directory", ENOENT
  end

  ---@param path string
  ---@return boolean
  function disk.has(path)
    return files[key(path)] ~= nil
  end

  ---@param path string
  ---@param mode string
  ---@return lib.Stream?, string?, integer?
  function disk.open(path, mode)
    local name = key(path)
    if not files[name] and mode:find("^r") then
      missed = path
      return no_file(path)
    end
    files[name] = not mode:find("^w") and files[name] or { "" }
    return new_stream(files[name], mode)
  end

  ---@param path string
  ---@return integer|string|nil # for host.load
  function disk.source(path)
    local file = files[key(path)]
    missed = not file and path or missed
    return file and (file.script or text_of(file))
  end

  ---@param from string
  ---@param to string?
  ---@return true?, string?, integer?
  function disk.rename(from, to)
    local file = files[key(from)]
    if not file then
      return no_file(from)
    end
    files[key(from)] = nil
    if to then
      files[key(to)] = file
    end
    return true
  end

  ---@param path string
  ---@return true?, string?, integer?
  function disk.remove(path)
    return disk.rename(path, nil)
  end

  ---@return string
  function disk.unused_name()
    made_up = made_up + 1
    return ("/tmp/lua_%06d"):format(made_up)
  end

  function disk.forget_missed()
    missed = nil
  end

  ---@return string? # why the last file that the program wanted was not there, unless it is now
  function disk.explain()
    if not missed or disk.has(missed) then
      return nil
    end
    local reach = package.folder
        and "It gets only the UTF-8 text in its folder that is not hidden or a link to elsewhere."
      or "Given as one file, it gets only the Lua files that it names, at or below its folder. "
        .. "For the rest, give typein the folder, with a main.lua that starts the program."
    return ('The program found no "%s". %s'):format(missed, reach)
  end

  return disk
end
