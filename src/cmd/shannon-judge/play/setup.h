/* Asks a person for the graph and the players, when `play` is started at a terminal without a file.
 * Each question is repeated after a mistake. */
#ifndef CMD_SHANNON_JUDGE_PLAY_SETUP_H
#define CMD_SHANNON_JUDGE_PLAY_SETUP_H

#include "cli/console.h"
#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/players/contestant.h"

/* Fills an empty graph, with terminals unless the game is spanning. A terminal that `source` names
 * is asked for only if it is no vertex. False if the person quits. */
bool setup_ask_graph(Console *console, const Source *source, Graph *graph);

void setup_list_players(Console *console, ChoiceList *players);

/* `who` holds the default. Row 0 of `players` is a human, and the rest are the strategies. False if
 * the person quits. */
bool setup_ask_player(Console *console, Side side, ChoiceList *players, Contestant *who);

#endif
