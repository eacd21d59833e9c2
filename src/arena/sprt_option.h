/* --sprt on the command line, and the figures that it prints. */
#ifndef ARENA_SPRT_OPTION_H
#define ARENA_SPRT_OPTION_H

#include "arena/sprt.h"
#include "base/status.h"
#include "cli/arguments.h"

extern const Option option_sprt, option_alpha, option_beta;

/* False if --sprt was not given. */
bool sprt_from_arguments(Sprt *test, const Arguments *arguments);

/* Both give the figures of a test with at least one game: as a table, or as a notice where standard
 * output is taken. */
void sprt_print_table(const Sprt *test, Span name, Span opponent, TableStyle style);
void sprt_print_notice(const Sprt *test, Span name, Span opponent);

static inline Status sprt_status(const Sprt *test) {
    return test->verdict == SPRT_H1 ? STATUS_DONE : STATUS_NO;
}

#endif
