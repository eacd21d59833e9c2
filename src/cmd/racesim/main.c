/* racesim: how long a dice race lasts, and who wins it. */
#include "cmd/racesim/verbs.h"

int main(int argc, char **argv) {
    static const Verb *const verbs[] = {&verb_simulate, &verb_exact,  &verb_trace,   &verb_plot,
                                        &verb_draw,     &verb_impact, &verb_balance, &verb_advise,
                                        &verb_merge,    NULL};
    (void)argc;
    return program_run(&(Program){"racesim", verbs}, argv);
}
