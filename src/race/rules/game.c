#include "race/rules/game.h"

#include <inttypes.h>
#include <stdlib.h>

PRINTF_LIKE(2, 3) static void tell(Buffer *events, const char *format, ...) {
    if (!events)
        return;
    va_list values;
    va_start(values, format);
    buffer_add_string(events, events->length ? ", " : "");
    buffer_format_list(events, format, values);
    va_end(values);
}

static void place(RaceGame *game, unsigned seat, Square *square) {
    RacePlayer *player = &game->seats[seat];
    if (player->square)
        player->square->players &= ~(1U << seat);
    square->players |= 1U << seat;
    player->square = square;
}

static unsigned others_on(const Square *square, unsigned seat) {
    return square->players & ~(1U << seat);
}

static Square *walk_back(Square *square, uint32_t steps) {
    for (; steps > 0 && square->previous; steps--)
        square = square->previous;
    return square;
}

/* Moves by one throw. NULL if it passes End and is not played. */
static Square *walk(const RaceRules *rules, Square *square, uint32_t steps, bool *backwards) {
    if (*backwards)
        return walk_back(square, steps);
    for (; steps > 0 && square->next; steps--)
        square = square->next;
    if (steps == 0 || rules->overshoot == OVERSHOOT_STOP)
        return square;
    *backwards = true;
    return rules->overshoot == OVERSHOOT_BOUNCE ? walk_back(square, steps) : NULL;
}

static Square *follow_throw(const RaceRules *rules, Square *square, uint32_t steps,
                            Buffer *events) {
    for (bool backwards = false;; tell(events, "again from %" PRIu32, square->number)) {
        bool was_backwards = backwards;
        square = walk(rules, square, steps, &backwards);
        if (backwards != was_backwards)
            tell(events, square ? "bounces" : "overshoots and stays");
        if (!square || !square->again)
            return square;
    }
}

/* Where a throw leads, whatever the other players do, or NULL if it is not played. */
static Square *route(const Board *board, Square *from, Throw throw, Buffer *events) {
    uint32_t opening = from == board->start ? rules_opening(&board->rules, throw) : 0;
    if (opening) {
        tell(events, "opening");
        return board_square(board, opening);
    }
    Square *square = throw.value ? follow_throw(&board->rules, from, throw.value, events) : NULL;
    if (!square || !square->jump)
        return square;
    tell(events, "jumps from %" PRIu32, square->number);
    return square->jump;
}

/* Where a player who lands on the square comes to rest. */
static Square *resting_place(const RaceGame *game, unsigned seat, Square *landed) {
    bool short_of_points = game->seats[seat].points < game->board.rules.target;
    return landed == game->board.end && short_of_points ? game->board.start : landed;
}

static bool is_blocked(const RaceGame *game, unsigned seat, const Square *square) {
    return game->board.rules.occupied_returns && !square->hold && others_on(square, seat);
}

static bool is_held(const RaceGame *game, unsigned seat) {
    const Square *square = game->seats[seat].square;
    return square->hold && !others_on(square, seat);
}

static bool can_move(const RaceGame *game, unsigned seat) {
    Square *from = game->seats[seat].square;
    bool would_bump = game->board.rules.bump && from->previous && others_on(from, seat);
    for (size_t at = 0; at < game->chances.count && !is_held(game, seat); at++) {
        Square *to = route(&game->board, from, game->chances.items[at].throw, NULL);
        to = to ? resting_place(game, seat, to) : NULL;
        if (to && !is_blocked(game, seat, to) && (to != from || would_bump))
            return true;
    }
    return false;
}

static bool anyone_can_move(const RaceGame *game) {
    for (unsigned seat = 0; seat < game->players; seat++)
        if (can_move(game, seat))
            return true;
    return false;
}

static void bump_others(RaceGame *game, Square *square) {
    for (unsigned seat = 0; seat < game->players; seat++) {
        if (!(others_on(square, game->mover) >> seat & 1))
            continue;
        place(game, seat, walk_back(square, game->board.rules.bump));
        tell(game->events, "bumps %c to %" PRIu32, board_seat_letter(seat),
             game->seats[seat].square->number);
    }
}

/* False if the move is taken back. */
static bool land(RaceGame *game, Square *landed) {
    RacePlayer *player = &game->seats[game->mover];
    Square *square = resting_place(game, game->mover, landed);
    if (is_blocked(game, game->mover, square)) {
        tell(game->events, "taken back from %" PRIu32, square->number);
        return false;
    }
    if (square != landed)
        tell(game->events, "reaches End short of points");
    if (square != landed && game->board.rules.short_resets)
        player->points = 0;
    if (game->board.rules.bump && square->previous)
        bump_others(game, square);
    place(game, game->mover, square);
    player->points += square->points;
    player->owes_turn = square->skip;
    return true;
}

/* Goes on to the next seat that may roll, starting with `seat` itself. */
static void give_turn(RaceGame *game, unsigned seat) {
    for (;; seat = (seat + 1) % game->players) {
        RacePlayer *player = &game->seats[seat];
        if (!player->owes_turn && !is_held(game, seat))
            break;
        tell(game->events, player->owes_turn ? "%c misses a turn" : "%c is held",
             board_seat_letter(seat));
        player->owes_turn = false;
    }
    game->mover = seat;
    if (game->seats[seat].moves == game->max_moves)
        game->ending = ENDING_UNFINISHED;
}

static void end_roll(RaceGame *game, Throw throw) {
    bool rerolls = game->board.rules.rerolls[throw.value] && !game->seats[game->mover].owes_turn &&
                   !is_held(game, game->mover);
    if (rerolls)
        tell(game->events, "rolls again");
    give_turn(game, rerolls ? game->mover : (game->mover + 1) % game->players);
}

const Square *game_roll(RaceGame *game, Throw throw) {
    RacePlayer *player = &game->seats[game->mover];
    Square *landed = route(&game->board, player->square, throw, game->events);
    player->moves++;
    if (landed && !land(game, landed))
        landed = NULL;
    if (player->square == game->board.end)
        game->ending = ENDING_WON;
    else if (!anyone_can_move(game))
        game->ending = ENDING_DRAW;
    else
        end_roll(game, throw);
    if (game->ending == ENDING_WON || game->ending == ENDING_DRAW)
        tell(game->events, game->ending == ENDING_WON ? "wins" : "nobody can move");
    return landed;
}

void game_play(RaceGame *game, DiceStream stream, uint64_t *visits) {
    game_restart(game);
    while (game->ending == ENDING_NONE) {
        const Square *landed = game_roll(game, dice_throw(&game->board.rules.dice, &stream));
        if (landed && visits)
            visits[landed->number]++;
    }
}

void game_restart(RaceGame *game) {
    for (unsigned seat = 0; seat < game->players; seat++) {
        place(game, seat, game->board.start);
        game->seats[seat] = (RacePlayer){.square = game->board.start};
    }
    game->mover = 0;
    game->ending = ENDING_NONE;
}

void game_init(RaceGame *game, const Board *board, unsigned players, uint32_t max_moves) {
    *game = (RaceGame){.players = players, .max_moves = max_moves};
    board_copy(&game->board, board);
    game->chances = rules_chances(&board->rules);
    game_restart(game);
}

void game_destroy(RaceGame *game) {
    board_destroy(&game->board);
    free(game->chances.items);
}
