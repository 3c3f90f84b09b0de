// Every limit that typein promises, in one place. docs/safety.md explains them.
#ifndef TYPEIN_CORE_LIMITS_H
#define TYPEIN_CORE_LIMITS_H

#define MIB (1024L * 1024L)

#define LIMIT_CPU_SECONDS 2
#define LIMIT_MEMORY (256 * MIB)
#define LIMIT_OUTPUT (8 * MIB)
#define LIMIT_QUESTIONS 1000000
#define LIMIT_SCRIPT_BYTES (4 * MIB)
#define LIMIT_DATA_BYTES (256 * 1024L)
#define LIMIT_DATA_FILES 32 // that one script, or one command line, names
#define LIMIT_SAVE_BYTES (64 * MIB)
#define LIMIT_LINE_BYTES 4096
#define LIMIT_CAVES 100000
#define LIMIT_TUNNELS 20 // from each cave of a random map
#define LIMIT_LIST_COUNT 100000
#define LIMIT_NUMBER 1000000000
#define LIMIT_ANSWER_VALUES 100
#define LIMIT_PACKAGE_FILES 1000
#define LIMIT_MODS 100

#endif
