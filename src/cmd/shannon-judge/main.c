/* shannon-judge: referees, solves and plays Shannon's switching game. */
#include "cmd/shannon-judge/verbs.h"

int main(int argc, char **argv) {
    static const Verb *const verbs[] = {&verb_judge,  &verb_solve, &verb_verify, &verb_hint,
                                        &verb_review, &verb_play,  &verb_match,  &verb_grade,
                                        &verb_draw,   NULL};
    (void)argc;
    return program_run(&(Program){"shannon-judge", verbs}, argv);
}
