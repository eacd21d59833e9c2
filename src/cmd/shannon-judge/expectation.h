/* --expect WORD: a check that every answer is that word. */
#ifndef CMD_SHANNON_JUDGE_EXPECTATION_H
#define CMD_SHANNON_JUDGE_EXPECTATION_H

#include "cli/arguments.h"
#include "cli/message.h"

extern const Option option_expect;

typedef struct {
    const char *const *words;
    int wanted; /* an index in `words`, or -1 if the option was not given */
    uint64_t answers, misses;
    Place first_miss;
    int first_wrong_answer;
} Expectation;

/* `words` ends with NULL. "cut" and "short" are taken for "gardener" and "woodchuck". */
void expectation_init(Expectation *expectation, const Arguments *arguments,
                      const char *const *words);

static inline void expectation_note(Expectation *expectation, int answer, Place place) {
    expectation->answers++;
    if (answer != expectation->wanted && expectation->misses++ == 0) {
        expectation->first_miss = place;
        expectation->first_wrong_answer = answer;
    }
}

/* Reports the first answer that differed, or that there were no answers. Takes the run's status so
 * far, and returns its final status. */
Status expectation_finish(const Expectation *expectation, Status status);

#endif
