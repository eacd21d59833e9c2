/* A list of hosted games, sorted by id. It does not own them. */
#ifndef MAYHEM_SERVER_STATE_GAME_LIST_H
#define MAYHEM_SERVER_STATE_GAME_LIST_H

#include "mayhem/server/state/hosted_game.h"

/* A zeroed list is empty. */
typedef struct {
    HostedGame **all;
    size_t count, capacity;
} GameList;

/* Adding a game that is there, or removing one that is not, changes nothing. */
void game_list_add(GameList *list, HostedGame *hosted);
void game_list_remove(GameList *list, const HostedGame *hosted);
HostedGame *game_list_find(const GameList *list, uint64_t id);

#endif
