// Scores as rows: for a person, and for a spreadsheet.
#ifndef TYPEIN_PLAYER_SHEET_H
#define TYPEIN_PLAYER_SHEET_H

#include "game/score.h"

int sheet_by_setup(const Score *a, const Score *b); // the game, its set-up and its scripts
int sheet_by_score(const Score *a, const Score *b); // best first, and those with none last
void sheet_sort(Scores *scores);                    // by those two

void sheet_put_line(Buffer *out, const char *text); // with no style, and no break
void sheet_put_setup(Buffer *out, const Score *score);
void sheet_put_result(Buffer *out, const Score *score,
                      bool with_seed);                 // "win (shot), seed 7  * undo"
void sheet_put_marks(Buffer *out, const Score *score); // "undo,hint"

#define SHEET_STAR "* Played with undo, a hint, a reload or a bot, or after another try."

// `last` heads a column of `notes`, which go with the scores.
void sheet_put_csv(Buffer *out, const Scores *scores, const char *last, const Strings *notes);

#endif
