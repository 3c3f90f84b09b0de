-- Lua's `io`, over the console and the make-believe disk. An error here has no line of this file
-- in it, since a program may print it, and its saves must outlast our edits.
local formats = require("lib.classic.formats")

local EBADF, EINVAL = 9, 22

---@type table<table, lib.Stream|false> by the handle that a program holds; false once it is closed
local streams = {}

local methods = {}
local HANDLE = { __index = methods, __name = "FILE*" }

---@param stream lib.Stream
---@return table
local function new_handle(stream)
  local handle = setmetatable({}, HANDLE)
  streams[handle] = stream
  return handle
end

---@param handle any
---@return lib.Stream
local function stream_of(handle)
  local trouble = streams[handle] == false and "attempt to use a closed file"
    or "a file's function needs a colon, as in file:read()"
  return streams[handle] or error(trouble, 0)
end

function methods.read(handle, ...)
  local read, values = stream_of(handle).read, { ... }
  if not read then
    return nil, "Bad file descriptor", EBADF
  elseif values[1] == nil then
    return read("l")
  end
  for i, format in ipairs(values) do
    values[i] = read(formats.check(format, i))
    if not values[i] then
      return table.unpack(values, 1, i)
    end
  end
  return table.unpack(values)
end

function methods.write(handle, ...)
  local write, values = stream_of(handle).write, table.pack(...)
  if not write then
    return nil, "Bad file descriptor", EBADF
  end
  for i = 1, values.n do
    write(formats.written(values[i], i))
  end
  return handle
end

function methods.lines(handle, ...)
  local wanted = { ... }
  stream_of(handle)
  return function()
    return methods.read(handle, table.unpack(wanted))
  end
end

function methods.seek(handle, whence, offset)
  local seek = stream_of(handle).seek
  local position = seek and seek(whence or "cur", offset or 0)
  if not position then
    return nil, "Invalid argument", EINVAL
  end
  return position
end

function methods.flush(handle)
  return stream_of(handle) and true
end
methods.setvbuf = methods.flush

function methods.close(handle)
  if not stream_of(handle).seek then
    return nil, "cannot close standard file"
  end
  streams[handle] = false
  return true
end

function HANDLE.__close(handle)
  return streams[handle] and methods.close(handle)
end

function HANDLE.__tostring(handle)
  return streams[handle] and "file" or "file (closed)"
end

---@param console lib.Console
---@param disk lib.Disk
---@return table
return function(console, disk)
  local io = { stdin = new_handle { read = console.read } }
  io.stdout, io.stderr = new_handle { write = console.write }, new_handle { write = console.write }
  local default = { r = io.stdin, w = io.stdout }

  function io.open(path, mode)
    if type(path) ~= "string" and type(path) ~= "number" then
      error(("bad argument #1 to 'open' (string expected, got %s)"):format(type(path)), 0)
    elseif mode and not tostring(mode):find("^[rwa]%+?b*$") then
      error("bad argument #2 to 'open' (invalid mode)", 0)
    end
    local stream, message, number = disk.open(path, mode or "r")
    if not stream then
      return nil, message, number
    end
    return new_handle(stream)
  end

  function io.tmpfile()
    return io.open(disk.unused_name(), "w+")
  end
  io.popen = io.tmpfile -- as if the command had done nothing, and said nothing

  local function must_open(path, mode)
    return io.open(path, mode)
      or error(("cannot open file '%s' (No such file or directory)"):format(path), 0)
  end

  function io.lines(path, ...)
    if path == nil then
      return default.r:lines(...)
    end
    local handle = must_open(path, "r")
    return methods.lines(handle, ...), nil, nil, handle
  end

  ---@param mode "r"|"w"
  ---@return function # io.input or io.output
  local function chooser(mode)
    return function(file)
      if type(file) == "string" then
        default[mode] = must_open(file, mode)
      elseif file ~= nil then
        default[mode] = stream_of(file) and file
      end
      return default[mode]
    end
  end
  io.input, io.output = chooser("r"), chooser("w")

  function io.read(...)
    return default.r:read(...)
  end

  function io.write(...)
    return default.w:write(...)
  end

  function io.flush()
    return default.w:flush()
  end

  function io.close(handle)
    return methods.close(handle or default.w)
  end

  function io.type(value)
    return streams[value] and "file" or streams[value] == false and "closed file" or nil
  end

  return io
end
