---@meta lib.host
-- For the type checker only. The real table is made in src/lua/bind_host.c.

---@class lib.DataFile
---@field text string?
---@field trouble string? why there is no text
---@field path string?

---One script, or a folder of them. A file is known by a number.
---@class lib.Package
---@field name string
---@field word string how a command line names it
---@field folder boolean
---@field main integer
---@field main_name string
---@field files table<string, integer> the others, by their path in the folder
---@field data table<string, lib.DataFile> the files that it names, as in "@cave.txt"
---@field string table? its copy of that library

---@class lib.Setup
---@field game lib.Package
---@field mods lib.Package[]
---@field config lib.Package?
---@field bot_file lib.Package?
---@field bot string?
---@field words string[] KEY=VALUE, as typed
---@field data table<string, lib.DataFile> the files that those name
---@field unheard boolean nobody reads the text
---@field identify boolean
---@field daily boolean
---@field classic boolean the game is an ordinary program
---@field save_version integer of the save that the scripts come from, or 0
---@field test integer which test of the last script is being played, or 0

---@class lib.Host
---@field setup lib.Setup
---@field has_shell boolean advice may name a command or a flag
---@field rng typein.Rng
---@field bot_rng typein.Rng
---@field cave table
---@field list table
---@field solver table
---@field ask fun(game: typein.Game, question: typein.Question): any
---@field say fun(text: string?, id: string?, picture: boolean?)
---@field flush fun()
---@field warn fun(text: string)
---@field exit fun(result: typein.Result)
---@field caller fun(): integer?, integer?
---@field is_awaited fun(game: string, setting: string): boolean
---@field library fun(path: string): function?
---@field load fun(file: integer|string, globals: table): function?, string?
---@field source fun(file: integer): string
---@field where fun(f: any): integer?, integer?
---@field fail fun(message: string, file: integer?, line: integer?)
---@field reject fun(message: string, file: integer?, line: integer?)
---@field barred fun(what: string, f: function, ...): ...
---@field thinking fun(calls: integer)
---@field compare fun(name: string, typed: string, leniency: integer): integer
---@field fold fun(text: string, leniency: integer): string
---@field slips fun(a: string, b: string): integer?
---@field integer fun(text: string): integer?
---@field columns fun(text: string): integer
---@field advise_with fun(advise: function)
---@field shallow_copy fun(t: table, room: integer?): table
---@field silenced fun(game: table, templates: table, placeholders: table, tell: function): function
---@field copy fun(value: any): any, string?
local host = {}

return host
