/* The file `index`, which finds a finished game in the journal. It has an entry of fixed size for
 * each game that has ended, at a place given by the game's id. A failure to write it ends the
 * program with status 3. */
#ifndef MAYHEM_SERVER_STORAGE_GAME_INDEX_H
#define MAYHEM_SERVER_STORAGE_GAME_INDEX_H

#include "mayhem/rules/grid.h"

typedef struct {
    char *path;
    int descriptor;
} GameIndex;

typedef struct {
    /* Of the game's `finished` record. The length is 0 for a game that was cancelled. */
    uint64_t offset, length, checksum;
    /* For each seat, the game that its player finished before this one, or 0. These links list a
     * player's games from the newest to the oldest, at no cost in memory. */
    uint64_t previous[SEATS];
} IndexEntry;

void game_index_write(const GameIndex *index, uint64_t id, IndexEntry entry);

/* False if the entry is missing or damaged. */
bool game_index_read(const GameIndex *index, uint64_t id, IndexEntry *entry);

void game_index_clear(const GameIndex *index);
void game_index_sync(const GameIndex *index);
uint64_t game_index_bytes(const GameIndex *index);

#endif
