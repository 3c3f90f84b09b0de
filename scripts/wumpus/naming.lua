-- Caves with names. The rules know only numbers, and the names are labels for those.
local naming = {}

---The placeholders that hold a cave, or an array of them. {caves} may be a count, so it is not one.
local PLACEHOLDERS = { "cave", "exits", "from", "to", "path", "goal", "witness" }

---@param game typein.Game
---@param setting string
---@param given any its value, or a part: one value, an array, or words with commas between them
---@return any[]
local function items(game, setting, given)
  local all = {}
  if type(given) ~= "string" then
    for key, item in pairs(type(given) == "table" and given or { given }) do
      if key ~= #all + 1 then
        game:reject(setting, game:format("not_a_list", { setting = setting }))
      end
      all[#all + 1] = item
    end
    return all
  end
  for item in given:gmatch("[^,]+") do
    item = item:match("^%s*(.-)%s*$")
    all[#all + 1] = math.tointeger(tonumber(item)) or item
  end
  return all
end

---@param game typein.Game
---@return string[]? # by the `names` setting, or else the keys of the map in their order
local function given_names(game)
  local map, names = game.settings.map, game.settings.names
  if names then
    return items(game, "names", names)
  elseif game.layout.names then
    return game.layout.names
  elseif type(map) == "table" and #map == 0 and next(map) then
    names = {}
    for name in pairs(map) do
      names[#names + 1] = name
    end
  end
  return names
end

---@param game typein.Game
---@param names any[]
local function check(game, names)
  local seen = { stop = true, [game.words.stop or "stop"] = true }
  for _, name in pairs(names) do
    local typable = type(name) == "string" and name:find("^[^%s/,?][^%c]*$")
    local own_number = typable and names == game.layout.names and name:find("^%d+$")
    typable = typable and (own_number or not tonumber(name))
    if not typable or seen[name:lower()] then
      game:reject(
        game.settings.names and "names" or "map",
        game:format("bad_name", { name = name })
      )
    end
    seen[name:lower()] = true
  end
end

---"cave 7" becomes "Crystal Hall", and not "cave Crystal Hall", in the texts of mods too.
---@param game typein.Game
local function drop_noun(game)
  local noun = game.text.word_cave:gsub("%p", "%%%0"):gsub("^%a", function(letter)
    return "[" .. letter:lower() .. letter:upper() .. "]"
  end)
  for id, template in pairs(game.text) do
    template = template:gsub("{(%a+)|" .. noun .. "|[^{}]*} {%1}", "{%1}")
    for _, placeholder in ipairs(PLACEHOLDERS) do
      template = template:gsub("%f[%a]" .. noun .. " ({" .. placeholder .. "})", "%1")
    end
    game.text[id] = template
  end
end

---A map by numbers is read by position, which would pass over a key.
---@param game typein.Game
---@param map table
local function check_plain(game, map)
  for _, exits in ipairs(items(game, "map", map)) do
    items(game, "map", exits)
  end
end

---@param game typein.Game
---@return table<string, string[]> # for game.labels
function naming.labels(game)
  local names, labels = given_names(game), { name = game.words }
  if names then
    check(game, names)
    if table.concat(names):find("%D") then
      drop_noun(game)
    end
    for _, placeholder in ipairs(PLACEHOLDERS) do
      labels[placeholder] = names
    end
  elseif type(game.settings.map) == "table" then
    check_plain(game, game.settings.map)
  end
  return labels
end

local KEYED = { smell = true, draft = true, wings = true, wumpus = true, pits = true, bats = true }

---@param game typein.Game
---@param name string of a warning or a hazard
---@return string # what the player knows it as
function naming.key(game, name)
  return KEYED[name] and game.text["key_" .. name] or game.words[name] or name
end

---@param game typein.Game
---@param caves any[]
---@return any[] # their names, or else their numbers
function naming.of(game, caves)
  local names, all = game.labels.cave or {}, {}
  for i, cave in ipairs(caves) do
    all[i] = names[cave] or cave
  end
  return all
end

---@param game typein.Game
---@param typed integer
---@return integer # the cave of that name, as a file may have one called 0; or else `typed`
function naming.numbered(game, typed)
  for cave, name in ipairs(game.labels.cave or {}) do
    if name == tostring(typed) then
      return cave
    end
  end
  return typed
end

---@param game typein.Game
---@param caves any[]
---@return string # as they would be typed on one line
function naming.line(game, caves)
  return table.concat(naming.of(game, caves), game.labels.cave and ", " or " ")
end

---@param game typein.Game
---@param setting string
---@return fun(cave: any): any # which turns a name into its number, and rejects an unknown one
local function numberer(game, setting)
  local numbers = {}
  for number, name in ipairs(game.labels.cave or {}) do
    numbers[name:lower()] = number
  end
  local by_name = setting ~= "map" and game.labels.cave and game.labels.cave == game.layout.names
  return function(cave)
    local name = (by_name or type(cave) == "string") and tostring(cave):lower()
    if name and not numbers[name] then
      local id = setting == "map" and "no_entry" or "no_such_name"
      game:reject(setting, game:format(id, { setting = setting, name = cave }))
    end
    return numbers[name] or cave
  end
end

---A command line's list is split at spaces too, so "Bat Roost" comes as two words.
---@param game typein.Game
---@param words any[]
---@return any[]
local function rejoined(game, words)
  local known, all, begun = {}, {}, nil
  for _, name in ipairs(game.labels.cave or {}) do
    known[name:lower()] = true
  end
  for i, word in ipairs(words) do
    word = begun and begun .. " " .. tostring(word) or word
    begun = type(word) == "string"
        and #word < 200
        and not known[word:lower()]
        and words[i + 1]
        and word
      or nil
    all[#all + 1] = not begun and word or nil
  end
  return all
end

---@param game typein.Game
---@param setting string such as "pits_at"
---@return any[]? # the caves that it fixes
function naming.fixed(game, setting)
  if not game.settings[setting] then
    return nil
  end
  local number, caves = numberer(game, setting), {}
  local given, several = game.settings[setting], setting == "pits_at" or setting == "bats_at"
  for i, cave in ipairs(several and rejoined(game, items(game, setting, given)) or { given }) do
    caves[i] = number(cave)
  end
  return caves
end

---@param game typein.Game
---@return table # the `map` setting, as each cave's exits by number
function naming.exits(game)
  if not game.labels.cave then
    return game.settings.map
  end
  local number, all = numberer(game, "map"), {}
  for cave, exits in pairs(game.settings.map) do
    local numbers = {}
    for i, exit in ipairs(items(game, "map", exits)) do
      numbers[i] = number(exit)
    end
    all[number(cave)] = numbers
  end
  return all
end

return naming
