/* What the people at a sitting are shown. It waits in the console until that is flushed. */
#ifndef CMD_SHANNON_JUDGE_SESSION_VIEW_H
#define CMD_SHANNON_JUDGE_SESSION_VIEW_H

#include "cmd/shannon-judge/session.h"

/* Views of the part around the focus. The first is the best that the graph allows. */
void session_view_graph(PlaySession *session);
void session_view_list(PlaySession *session);
void session_view_matrix(PlaySession *session);

/* The last move, in a drawing and in words. */
void session_view_position(PlaySession *session);

void session_view_goal(PlaySession *session);
void session_view_hint(PlaySession *session);

/* Says nothing of a game that was given up. Flushes the console. */
void session_view_outcome(PlaySession *session);

#endif
