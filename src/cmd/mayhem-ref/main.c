/* mayhem-ref: the referee of Monster Mayhem. */
#include "cmd/mayhem-ref/verbs.h"

static const Verb *const verbs[] = {
    &verb_judge,
    &verb_show,
    &verb_moves,
    &verb_select,
    &verb_request,
    &verb_stats,
    &verb_bot,
    &verb_match,
    &verb_tournament,
    /* The web game. */
    &verb_serve,
    &verb_export,
    NULL,
};

int main(int argc, char **argv) {
    (void)argc;
    return program_run(&(Program){"mayhem-ref", verbs}, argv);
}
