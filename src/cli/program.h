/* A program is a list of verbs. This finds the verb, parses its options, answers --help and
 * --version, runs it and checks the last write. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "cli/arguments.h"
#include "cli/message.h"

#define PROGRAM_VERSION "1.1.0"

/* A table that --help lists under a heading. */
typedef struct {
    const char *heading;
    ChoiceList *rows;
} HelpList;

typedef struct {
    const char *name;     /* NULL for the program's main job */
    const char *operands; /* as --help shows them; NULL if it takes none */
    const char *summary;
    const char *example;
    const Option *const *options; /* ends with NULL; -q, --help and --version are added */
    Status (*run)(const Arguments *arguments);
    const HelpList *lists; /* ends with a NULL heading; may be NULL */
    const char *manual;    /* its page in section 1; NULL if that is the program's */
} Verb;

typedef struct {
    const char *name;
    const Verb *const *verbs; /* the main job first, and NULL last */
} Program;

/* Returns the exit status. */
int program_run(const Program *program, char *const *argv);

#endif
