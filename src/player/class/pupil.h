// What the files of a class share.
#ifndef TYPEIN_PLAYER_PUPIL_H
#define TYPEIN_PLAYER_PUPIL_H

#include "player/class/class.h"

// Whether the pupil's answers end the same way under that edition. If they do, and it is to
// `adopt` them, the pupil takes what those rules say of the ending.
bool pupil_agrees(const Class *class, Pupil *pupil, size_t edition, bool adopt);

void pupil_note(Pupil *pupil, const char *format, ...) PRINTF_LIKE(2);
bool pupil_same_name(const Pupil *a, const Pupil *b);
int pupil_by_setup(const Pupil *a, const Pupil *b);
void pupil_free(Pupil *pupil);

void class_pass_over(Class *class, const char *format, ...) PRINTF_LIKE(2);

// Puts the pupils in order of set-up, and says of each whether chance counts and it is set apart.
void class_find_puzzles(Class *class);

#endif
