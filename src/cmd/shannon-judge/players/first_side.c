#include "cmd/shannon-judge/players/first_side.h"

#include "cli/message.h"

const Option option_first = {0, "first", "SIDE",
                             "who begins: gardener, woodchuck or random (default)"};

Side first_side_read(const Arguments *arguments) {
    static const char *const choices[] = {"random", "gardener", "woodchuck", NULL}; /* by Side */
    Side side = side_from_name(span_of(arguments_text(arguments, &option_first, "")));
    return side != SIDE_NONE ? side : (Side)arguments_choice(arguments, &option_first, choices, 0);
}

Status first_side_set(Entry *entry, Side first) {
    ShannonPosition *position = &entry->position;
    if (first == SIDE_NONE || first == position->turn)
        return STATUS_DONE;
    if (position->played_count)
        return message_error(
            STATUS_INVALID, entry_move_place(entry, position->played_count - 1),
            "the %s made the last move, so --first cannot give it the next one too",
            side_name(first));
    position->turn = position->graph.turn = first;
    return STATUS_DONE;
}

uint64_t first_side_start_game(ShannonGame *game, uint64_t seed, uint64_t index) {
    uint64_t game_seed = random_derive(seed, index);
    Side drawn = game_seed >> 63 ? SIDE_GARDENER : SIDE_WOODCHUCK;
    shannon_game_restart(game, game->start->turn != SIDE_NONE ? game->start->turn : drawn);
    return game_seed;
}
