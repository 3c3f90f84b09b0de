-- `typein help GAME`.
local host = require("lib.host")
local loaded = require("lib.load")
local names = require("lib.mistakes.names")
local phrases = require("lib.text.host")
local reports = require("lib.describe.reports")
local style = require("lib.text.style")
local tabulate = require("lib.text.tabulate")

local manual = {}

local definition = loaded.definition
local words = (host.setup.classic and "--classic " or "") .. definition.package.word

---@param all table what `declarations` returns
---@param variants string the names of the game's mods
---@return string
local function first_steps(all, variants)
  local command, settings = "typein " .. words, names.of(definition.settings)
  local rows = { { "Play it", command }, { "The game of the day", command .. " --daily" } }
  if variants ~= "" then
    rows[#rows + 1] = { "A variant, with --mod", variants }
  end
  rows[#rows + 1] = settings[1] and { "A setting, as KEY=VALUE", table.concat(settings, ", ") }
  rows[#rows + 1] = { "While you play", "/hint, /undo, /rules and /help" }
  return (all.summary and all.summary .. "\n" or "") .. tabulate(rows)
end

---@param all table
---@return string
local function title_of(all)
  local title = style.strong(all.title)
  for _, credit in ipairs(all.credits) do
    title = ("%s\n%s%s%s%s"):format(
      title,
      credit.name,
      credit.version and " " .. credit.version or "",
      credit.author and ", by " .. credit.author or "",
      credit.license and ", under " .. credit.license or ""
    )
  end
  return title
end

---For a terminal, where the long lists would scroll away what a player needs.
---@param variants string
---@return string
function manual.first_page(variants)
  local all = reports.declarations()
  local more = "For what each setting means, and all that a mod can change:\ntypein help %s | less"
  local parts = { title_of(all), all.instructions, first_steps(all, variants) }
  return table.concat(parts, "\n\n") .. "\n\n" .. more:format(words)
end

---@param variants string
---@return string
function manual.whole(variants)
  local all = reports.declarations()
  local parts = { title_of(all), first_steps(all, variants), all.instructions }

  ---@param heading string
  ---@param items table[]
  ---@param row fun(item: table): string[]
  local function section(heading, items, row)
    local rows = {}
    for i, item in ipairs(items) do
      rows[i] = row(item)
    end
    parts[#parts + 1] = rows[1] and style.strong(heading) .. "\n" .. tabulate(rows)
  end

  section(
    "Settings: KEY=VALUE on the command line, or `settings` in a mod",
    all.settings,
    function(s)
      local help = s.help == "" and "" or s.help .. ": "
      return { s.name, ("%s%s. Default: %s."):format(help, s.type, s.shown) }
    end
  )
  section("Rules: a mod wraps one as NAME = function(base, game, ...)", all.rules, function(rule)
    return { ("%s(%s)"):format(rule.name, rule.parameters), rule.help }
  end)
  section("Text: a mod replaces one, and may use the same {placeholders}", all.text, function(t)
    return { t.name, (t.template:gsub("\n", "\\n")) }
  end)
  local hosts = definition.missed_words and names.of(phrases) or {} -- only for a translator
  section("The host's text: a mod replaces one under `host_text`", hosts, function(name)
    return { name, phrases[name] }
  end)
  parts[#parts + 1] = style.strong("Bots") .. " (--bot NAME): " .. table.concat(all.bots, ", ")
  parts[#parts + 1] = "A mod may also wrap `play`, `instructions`, `view`, `draw`, `narrate`, "
    .. "`read` and `review`, "
    .. "add `bots` and `tests`, `filter` each line, and `declare` new names. "
    .. "Start one with: typein new "
    .. all.name
    .. " NAME"
  return table.concat(parts, "\n\n")
end

return manual
