#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/program.h"

/* The answer to --help. Bash completion reads it, so the indentation of its lists matters. */
void help_write(const Program *program, const Verb *verb, const Option *const *options);

#endif
