/* Tells a person who is about to play a lost game against perfect play. */
#ifndef CMD_SHANNON_JUDGE_PLAY_LOST_GAME_H
#define CMD_SHANNON_JUDGE_PLAY_LOST_GAME_H

#include "cmd/shannon-judge/play/session.h"

/* Call it before the first move. With `may_swap` it offers the other start if that would win, and
 * restarts the game if the offer is taken. False if the person quits. */
bool lost_game_warn(PlaySession *session, bool may_swap);

#endif
