/* What the people at a sitting are shown. It waits in the console until that is flushed. */
#ifndef CMD_SHANNON_JUDGE_NARRATION_H
#define CMD_SHANNON_JUDGE_NARRATION_H

#include "cmd/shannon-judge/session.h"

/* Views of the part around the focus. The first is the best that the graph allows. */
void narration_draw(Sitting *sitting);
void narration_list(Sitting *sitting);
void narration_matrix(Sitting *sitting);

/* The last move, in a drawing and in words. */
void narration_position(Sitting *sitting);

void narration_task(Sitting *sitting);
void narration_hint(Sitting *sitting);

/* Says nothing of a game that was given up. Flushes the console. */
void narration_outcome(Sitting *sitting);

#endif
