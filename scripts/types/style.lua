---@meta typein.style

---Each style marks text, which is coloured where colour is on and is left plain elsewhere.
---@class typein.Style
---@field strong fun(text: any): string
---@field faint fun(text: any): string
---@field good fun(text: any): string
---@field danger fun(text: any): string
---@field warning fun(text: any): string
---@field accent fun(text: any): string
local style = {}

---@param text string
---@return string # without styles or picks
function style.plain(text) end

---Marks a part of a picture: on the page a click on it types `line`. A terminal shows the text.
---@param text any
---@param line string|number
---@return string
function style.pick(text, line) end

---@param text string
---@return integer # its columns on a terminal
function style.width(text) end

---@param text any
---@param width integer negative to put the spaces in front
---@return string
function style.pad(text, width) end

---@param value number
---@param most number
---@param width integer
---@return string # a bar of that many columns, filled as `value` is to `most`
function style.bar(value, most, width) end

---@param number number
---@return string # with thousands marks
function style.grouped(number) end

return style
