/* The options that change the game in a graph before it is written: --hole, --garden and
 * --position. */
#ifndef CMD_GRAPHLOAD_GAME_EDITS_H
#define CMD_GRAPHLOAD_GAME_EDITS_H

#include "cli/arguments.h"
#include "cli/message.h"
#include "shannon/rules/position.h"

extern const Option option_position;

typedef struct {
    const char *hole, *garden; /* NULL if not given */
    bool makes_moves;
} GameEdits;

GameEdits game_edits_read(const Arguments *arguments);

/* Changes the position's graph, which has just been loaded from `place`. It reports its errors, and
 * an illegal move gives STATUS_NO. */
Status game_edits_apply(GameEdits edits, ShannonPosition *position, Place place);

#endif
