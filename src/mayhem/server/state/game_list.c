#include "mayhem/server/state/game_list.h"

#include "base/memory.h"

/* The index at which the game with this id is, or would be inserted. */
static size_t place_in(const GameList *list, uint64_t id) {
    size_t low = 0, high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->all[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

HostedGame *game_list_find(const GameList *list, uint64_t id) {
    size_t at = place_in(list, id);
    return at < list->count && list->all[at]->id == id ? list->all[at] : NULL;
}

void game_list_add(GameList *list, HostedGame *hosted) {
    if (game_list_find(list, hosted->id))
        return;
    size_t at = place_in(list, hosted->id);
    list->all = memory_grow(list->all, &list->capacity, list->count + 1, sizeof(HostedGame *));
    memmove(list->all + at + 1, list->all + at, (list->count++ - at) * sizeof(HostedGame *));
    list->all[at] = hosted;
}

void game_list_remove(GameList *list, const HostedGame *hosted) {
    if (!game_list_find(list, hosted->id))
        return;
    size_t at = place_in(list, hosted->id);
    memmove(list->all + at, list->all + at + 1, (--list->count - at) * sizeof(HostedGame *));
}
