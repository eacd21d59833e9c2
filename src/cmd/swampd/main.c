/* swampd plays Get Out of My Swamp as a filter, at a terminal, as a daemon or in a simulation. */
#include "cmd/swampd/swamp_options.h"
#include "cmd/swampd/verbs.h"

enum { MOST_OPTIONS = 48 };

int main(int argc, char **argv) {
    /* These are copies, because their lists of options are completed from the rule table. */
    Verb verbs[] = {verb_advance, verb_new, verb_show, verb_alive, verb_set,
                    verb_play,    verb_run, verb_sim,  verb_merge};
    const Option *options[COUNT_OF(verbs)][MOST_OPTIONS];
    const Verb *list[COUNT_OF(verbs) + 1] = {0};
    /* Completing them allocates, so a failure must be reportable before program_run. */
    message_set_program("swampd");
    for (size_t at = 0; at < COUNT_OF(verbs); at++) {
        swamp_options_expand(verbs[at].options, options[at], MOST_OPTIONS);
        verbs[at].options = options[at];
        list[at] = &verbs[at];
    }
    (void)argc;
    return program_run(&(Program){"swampd", list}, argv);
}
