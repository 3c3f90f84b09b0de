// `check` on a bot. A bot does not name its game, so the command line may.
#ifndef TYPEIN_CHECK_BOT_FILE_H
#define TYPEIN_CHECK_BOT_FILE_H

#include "cli/cli.h"

bool bot_file_is(Cli *cli, const char *given); // and not a game or a mod

// Has it play each of `scripts`, which are games or mods; or with none, each installed game that it
// can finish. Returns 0, or an exit status once it has said what is wrong.
int bot_file_check(Cli *cli, const char *bot, const Strings *scripts);

#endif
