---@meta
-- The API that games, mods and bots are written against. docs/api.md is the manual.

---@alias typein.Answer string|number|boolean|(string|number)[]

---@class typein.Rng
local Rng = {}

---@return number # at least 0 and below 1
function Rng:float() end

---@param low integer
---@param high integer
---@return integer # from low to high, both included
function Rng:int(low, high) end

---@param p number from 0 to 1
---@return boolean
function Rng:chance(p) end

---@generic T
---@param items T[]
---@return T
function Rng:pick(items) end

---@generic T
---@param items T[]
---@return T[] # the same array, reordered
function Rng:shuffle(items) end

---@class typein.Question
---@field id string? a stable name
---@field prompt string? the words shown
---@field help string? more words, for `?`
---@field choices (string|integer)[]|typein.List|nil
---@field aliases table<string, string|integer>?
---@field labels table<string|integer, string>? what is typed and shown for a value
---@field exact string[]? choices that must be typed in full
---@field min number? whole, unless `kind` is "number"
---@field max number?
---@field count integer? that many values, as one array
---@field kind "yesno"|"text"|"number"|nil
---@field check (fun(value: any): boolean, string?)? true, or false and a reason; changes nothing
---@field refusal (fun(value: any): string?)? the reason for a value outside the choices and range
---@field understand (fun(line: string): string?, string?)? for a refused line: another, or a reason
---@field tip (fun(): string?)? a line to show a person at a terminal, before the prompt
---@field shortcuts (fun(): any[])? more for Tab to offer, which `read` or `understand` takes
---@field legal (fun(): typein.Answer[]|typein.List)? the answers that `check` would pass
---@field after (fun(answer: any): typein.Answer[]?)? what Tab offers next, after that answer
---@field default typein.Answer? what an empty line means
---@field setup boolean? about the set-up: bots take the default, and scores are kept apart by it
---@field cosmetic boolean? with `setup`: the answer does not keep scores apart
---@field at_line_end typein.Answer? given when a line of several words has just run out
---@field data any anything more, for bots and JSON

---@class typein.BotQuestion
---@field id string
---@field prompt string?
---@field choices (string|integer)[]|typein.List|nil
---@field min integer?
---@field max integer?
---@field count integer?
---@field kind "yesno"|"text"|"number"|nil
---@field labels table<string|integer, string>?
---@field default typein.Answer?
---@field setup boolean?
---@field data any
---@field check fun(value: any): boolean, string?
---@field legal fun(): any[]

---@class typein.Place
---@field x number
---@field y number downwards

---What a drawing or a file says of the setting `map`. With any other `map` it is empty.
---@class typein.Layout
---@field exits integer[][]? the same as the setting
---@field names string[]? unless the caves are 1 to N
---@field places typein.Place[]? if each cave has one
---@field drawing string? its text, if it is one
---@field draw (fun(label: (fun(cave: integer): string), trail: integer[]?, dot: string?): string[])?

---@class typein.Game
---@field layout typein.Layout
---@field settings table<string, any> the settings in force
---@field state table the game's own table
---@field rules table<string, function> call one as game.rules.NAME(game, ...)
---@field text table<string, string> the templates
---@field modded table<string, string> for each rule that a mod wraps, that mod's name
---@field labels table<string, table> by placeholder, what is shown for each value
---@field words table<string, string> what the mods have the player type and see for each name
---@field rng typein.Rng
local Game = {}

---@param question typein.Question
---@return any # a checked answer
function Game:ask(question) end

---Shows a line. Several values are joined with spaces.
---@param ... any
function Game:say(...) end

---Shows a named text.
---@param name string
---@param values table?
function Game:tell(name, values) end

---Shows the game's picture where pictures are on, and otherwise the named text, if one is given.
---@param name string?
---@param values table?
function Game:show(name, values) end

---@param name string
---@param values table?
---@return string # the named text, filled in
function Game:format(name, values) end

---Reads a word as an answer is read: in any case, with or without accents, and in translation.
---@generic T
---@param typed string
---@param meanings table<T, string|true> for each, any other words for it, with spaces between
---@return T? meaning
---@return boolean? whole false if only its start was typed
function Game:match(typed, meanings) end

---@class typein.Vocabulary
---@field commands { name: string, aliases: any[]?, final: boolean? }[]?
---@field words table<string, string|true>? for each meaning, any other words for it
---@field names string[]? of things, which may be several words long
---@field amounts boolean? whether 1,000 and 1 000 are one number

---@class typein.Word
---@field text string as it was typed
---@field after integer where in the line the next one starts
---@field number integer?
---@field meaning string? a key of the vocabulary's `words`, or else "negation" or "courtesy"
---@field command table? the one of `commands` that it stands for
---@field begun boolean? it is only the start of that command's name
---@field name "whole"|"begun"|nil whether it is one of `names`, or the start of some
---@field refusal fun(word: typein.Word, lead: string?): typein.Reading which names it

---@class typein.Reading what `read` makes of a line; if empty, the next answer is taken as typed
---@field answers string? plain ones, for this question and those that follow
---@field rest string? to be read when they have been given
---@field refusal string? why none of the line is used

---@alias typein.Reader fun(game: typein.Game, line: string, question: table, first: boolean): table

---Splits a line into words, up to any that starts with a slash, and looks each up.
---@param line string
---@param vocabulary typein.Vocabulary
---@return typein.Word[]
function Game:scan(line, vocabulary) end

---Drops what is left of the typed line.
function Game:flush() end

---Ends the run because a setting makes the game impossible. Does not return.
---@param setting string
---@param message string
function Game:reject(setting, message) end

---@class typein.Result
---@field outcome "win"|"loss"|"draw"
---@field reason string?
---@field score number?
---@field best number? the best score that was possible, where that is known
---@field verdict string? a word on how the result came about, such as "lucky"
---@field next table<string, any>? the settings of the following level

---@alias typein.SettingType "integer"|"number"|"boolean"|"string"|"integers"|"table"

---By a setting's name, why it has no effect: a sentence, or the name of a text. False where the
---two say the same just now, so that the weaker gives way and nothing is refused.
---@alias typein.Reasons table<string, string|false>
---@alias typein.Excludes typein.Reasons|fun(value: any, settings: table): typein.Reasons?

---@class typein.Setting
---@field type typein.SettingType|typein.SettingType[]
---@field help string?
---@field default any
---@field min number?
---@field max number?
---@field choices string[]?
---@field entries table<string, typein.Setting>? for a map of tables: the fields of each
---@field required boolean? for such a field
---@field excludes typein.Excludes? the settings that have no effect while this one has a value

---@alias typein.BotFunction fun(question: typein.BotQuestion, view: any, rng: typein.Rng, memory: table): typein.Answer, string?, table?

---`prepare` runs once, with a game that has the settings, rules and text but an empty state.
---With `borrows`, a game's or a mod's bot may be given the view uncopied, and must not change it.
---@alias typein.Bot typein.BotFunction|{ borrows: boolean?, prepare: fun(game: typein.Game): typein.BotFunction }

---@class typein.Test
---@field name string?
---@field seed integer|string|nil
---@field settings table<string, any>?
---@field answers (string|number)[]? typed lines
---@field expect fun(game: typein.Game, text: string, result: typein.Result): any fails by an error, false or nil

---What a game and a mod both may have.
---@class typein.Script
---@field api integer?
---@field author string?
---@field version string?
---@field license string?
---@field daily table<string, any>? the settings of the game of the day
---@field tests typein.Test[]? for `typein check`

---What a game's script returns.
---@class typein.Definition: typein.Script
---@field name string
---@field title string?
---@field summary string?
---@field settings table<string, typein.Setting>?
---@field rules table<string, function>?
---@field returns table<string, string|table<string, string>|function>? what a rule returns, to hold mods to it
---@field text table<string, string>?
---@field bots table<string, typein.Bot>?
---@field play fun(game: typein.Game): typein.Result
---@field instructions (fun(game: typein.Game): string)?
---@field view (fun(game: typein.Game): table)?
---@field draw (fun(view: any, width: integer, game: typein.Game): string[])?
---@field narrate (fun(view: any, game: typein.Game): string[])? the picture in sentences
---@field read typein.Reader? says what a typed line means, before any of it is used
---@field review (fun(game: typein.Game): string?)? shown on a terminal after the game
---@field map (fun(game: typein.Game, width: integer?): typein.Cave, string[]?, string[]?)? for `typein map`
---@field labels (fun(game: typein.Game): table<string, table>)? for game.labels

---What a mod's script returns.
---@class typein.Mod: typein.Script
---@field game string
---@field needs string[]? mods that are applied before this one
---@field conflicts string[]? mods that it can't be played with
---@field excludes typein.Reasons? the settings that have no effect under it
---@field play (fun(base: function, game: typein.Game): typein.Result)?
---@field name string?
---@field title string?
---@field summary string?
---@field settings table<string, any>?
---@field rules table<string, fun(base: function, game: typein.Game, ...): ...>?
---@field text table<string, string>?
---@field bots table<string, typein.Bot>?
---@field declare { settings: table<string, typein.Setting>?, rules: table<string, function>?, text: table<string, string>? }?
---@field instructions (fun(base: function, game: typein.Game): string)?
---@field view (fun(base: function, game: typein.Game): table)?
---@field draw (fun(base: function, view: any, width: integer, game: typein.Game): string[])?
---@field review (fun(base: function, game: typein.Game): string?)?
---@field narrate (fun(base: function, view: any, game: typein.Game): string[])?
---@field read (fun(base: function, game: typein.Game, line: string, ...): typein.Reading)?
---@field words table<string, string>? what is typed and shown for a choice or a command
---@field host_text table<string, string>? the host's own sentences
---@field filter (fun(line: string): string|false)?
