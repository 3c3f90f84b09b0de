// typein --help, and typein help GAME.
#include "cli/listed.h"
#include "cli/subcommands.h"
#include "core/text.h"

#define HEADING(text) "\n" STYLE_STRONG text STYLE_END "\n"

// clang-format off
static const char USAGE[] =
    "typein plays classic type-in games whose rules are Lua scripts.\n"
    HEADING("Commands")
    "  typein                      choose a game from a menu\n"
    "  typein GAME [KEY=VALUE]...  play a game, by its name or its script's path\n"
    "  typein GAME VARIANT         play it with a mod, as in `typein taxman ladder`\n"
    "  typein list                 the games and mods found, and where\n"
    "  typein help GAME            its rules, and all that can be changed in it\n"
    "  typein resume [FILE]        go on with a save, or the newest unfinished game\n"
    "  typein replay FILE          show a recorded game\n"
    "  typein scores [GAME]        bests and win rates\n"
    "  typein scores FILE...       rank a class's saves; --csv FILE for a spreadsheet\n"
    "  typein new GAME NAME        start a mod; `new game NAME` starts a whole game\n"
    "                              and --translate a translation\n"
    "  typein check FILE...        test mods, games or bots by playing many times\n"
    "  typein sim GAME             let a bot play many games, and report\n"
    "  typein map [GAME]           draw a cave map; --dot prints it for Graphviz\n"
    HEADING("Playing")
    "  --mod NAME|FILE   apply a mod; repeat it to stack them\n"
    "  --classic         GAME is an ordinary Lua program: a file, or its folder\n"
    "  --seed N|WORD     the same seed and answers give the same game\n"
    "  --daily[=DATE]    the game of the day, the same for everyone\n"
    "  --name NAME       your name, for the save and the scores\n"
    "  --save FILE       keep the game there as it goes\n"
    "  --bot NAME|FILE   watch a bot play: best, think, random, or your own\n"
    "  --effort N        how much `think` and its hints think, in percent (100)\n"
    "  --json            JSON lines in place of text\n"
    "  --color WHEN      auto, always or never\n"
    "  --pictures WHEN   whether they come unasked: auto, always or never\n"
    "  --plain           no pictures at all, for screen readers\n"
    HEADING("Saves")
    "  --step            replay turn by turn\n"
    "  --take-over TURN  replay up to that turn, then play on yourself\n"
    "  --salvage         use what comes before the damage in a damaged save\n"
    HEADING("Simulating")
    "  --bot A --bot B   rank the bots; a folder stands for those in it\n"
    "  --games N         how many (1,000; with think, a minute's), from --seed (1) up\n"
    "  --jobs J          how many processes (one for each core)\n"
    "  --csv FILE        write a row for each game\n"
    "  --vs 'CHANGES'    compare with the same plus KEY=VALUE, --mod M or --bot B\n"
    "  --sweep KEY=A..B  try each value; also KEY=A..B:STEP and KEY=X,Y,Z\n"
    "                    two make a grid, and KEY may be effort\n"
    "\n"
    "In a game, /help lists what can be typed. --version shows the version.";
// clang-format on

int cli_usage(Cli *cli) {
  screen_put(&cli->console.out, USAGE, LAYOUT_PROSE);
  return EXIT_PLAYED;
}

int cli_help(Cli *cli) {
  if (cli->argument_count == 0 || strings_has(&cli->subcommands, cli->arguments[0]))
    return cli_usage(cli);
  bool json = cli->options.console.json;
  Journal journal = {0};
  Game *game = NULL;
  Listing listing;
  int status = listed_read(cli, &listing, cli->arguments[0]);
  if (!status) status = listed_gather(cli, &journal.setup, &listing, AFTER_OTHERS);
  listing_free(&listing);
  if (!status) status = gather_game(&cli->player, &journal, (GameOptions){0}, &game);
  const char *entry = json ? "declarations" : cli->console.out.terminal ? "first_page" : "manual";
  Catalog catalog = {0};
  Buffer text = {0}, variants = {0};
  if (!status && !json) catalog_read(&catalog, &cli->player);
  if (!status) catalog_variants(&catalog, game_journal(game)->game, &variants);
  const Value *manual = status ? NULL : game_look(game, entry, TEXT_VALUE(buffer_text(&variants)));
  if (manual && json) {
    value_json(&text, manual);
    puts(text.data);
  } else if (manual) {
    screen_put(&cli->console.out, value_text(manual), LAYOUT_PROSE);
  } else if (!status) {
    status = cli_fail_game(cli, game);
  }
  buffer_free(&text);
  buffer_free(&variants);
  catalog_free(&catalog);
  game_free(game);
  journal_free(&journal);
  return status;
}
