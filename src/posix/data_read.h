// Reading the files that settings name. Nothing fails here: a DataFile keeps its own trouble.
#ifndef TYPEIN_POSIX_DATA_READ_H
#define TYPEIN_POSIX_DATA_READ_H

#include "lua/setup.h"

// Reads each file that a script names in a string such as "@cave.txt". A game or a mod may be a
// stranger's, and reaches only what lies in its own folder. The config file is the player's.
void data_read_for_script(Package *package);
void data_read_for_config(Package *package);

// Makes the Setup's files those that its words name. `folder` is where they are, or NULL for here.
void data_read_for_words(Setup *setup, const char *folder);

// From where it was. If it is not there any more, it is left as it is and this returns false.
bool data_read_again(DataFile *file);

#endif
