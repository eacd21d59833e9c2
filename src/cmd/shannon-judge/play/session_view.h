/* Shows a session to the people who play in it. The text appears when the console is next
 * flushed. */
#ifndef CMD_SHANNON_JUDGE_PLAY_SESSION_VIEW_H
#define CMD_SHANNON_JUDGE_PLAY_SESSION_VIEW_H

#include "cmd/shannon-judge/play/session.h"

/* Each shows the graph, or the part around the focus. session_view_graph chooses the first of a
 * board, a map and a list that suits the graph. */
void session_view_graph(PlaySession *session);
void session_view_list(PlaySession *session);
void session_view_matrix(PlaySession *session);

/* Shows the graph around the last move, and says what that move was. */
void session_view_position(PlaySession *session);

void session_view_rules(PlaySession *session);

/* Tells watchers the rules, who plays and who begins. */
void session_view_introduction(PlaySession *session);

/* Tells the side to move what it must do to win. */
void session_view_goal(PlaySession *session);
void session_view_hint(PlaySession *session);

/* Announces the winner, if there is one, and flushes the console. */
void session_view_outcome(PlaySession *session);

#endif
