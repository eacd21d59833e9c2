#include "cmd/mayhem-ref/match/referee.h"

#include "base/random.h"
#include "cli/interrupt.h"
#include "mayhem/format/log_writer.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"

#include <math.h>

enum { FOR_ORDER, FOR_TURNS };

void referee_init(Referee *referee, BotMatch *match) {
    *referee = (Referee){.match = match};
    for (int at = 0; at < SEATS; at++)
        referee->external_bots[at] = (ExternalBot){.command = match->entrants[at].command,
                                                   .startup_seconds = match->startup_seconds};
}

void referee_destroy(Referee *referee) {
    external_bot_stop_all(referee->external_bots, SEATS);
    buffer_destroy(&referee->scratch);
}

/* Seats the entrants for one game. In every n games the n entrants rotate through the seats. Then
 * their order around the circle changes, so that n! games have every seating once. */
static void seat_entrants(int players, uint64_t index, int entrant_at[SEATS]) {
    int circle[SEATS] = {0, 1, 2, 3};
    uint64_t arrangement = index / (uint64_t)players;
    for (int at = 1; at < players - 1; at++) {
        int other = at + (int)(arrangement % (uint64_t)(players - at)), swapped = circle[at];
        arrangement /= (uint64_t)(players - at);
        circle[at] = circle[other];
        circle[other] = swapped;
    }
    for (Seat seat = 0; seat < players; seat++)
        entrant_at[seat] = circle[(seat + index) % (uint64_t)players];
}

/* Every game's log gives the match's seed, so that any part of a match can be repeated. */
static void write_heading(Referee *referee, uint64_t index, const int *entrant_at, LogWriter *log) {
    const BotMatch *match = referee->match;
    Span names[SEATS];
    for (Seat seat = 0; seat < match->rules.players; seat++)
        names[seat] = match->entrants[entrant_at[seat]].name;
    referee->scratch.length = 0;
    buffer_add_count(&referee->scratch, index + 1);
    log_writer_heading(log, buffer_span(&referee->scratch), match->rules, names);
    notation_write_setting(log->out, "# seed", match->seed);
}

static void play_forfeit(Referee *referee, int entrant, Forfeit forfeit, TurnRequest *request,
                         LogWriter *log) {
    referee->match->entrants[entrant].forfeits[forfeit]++;
    referee->scratch.length = 0;
    external_bot_write_reason(&referee->external_bots[entrant], forfeit, &referee->scratch);
    log_writer_resignation(log, request->seat, buffer_string(&referee->scratch));
    mayhem_act(&request->game, request->seat, (Action){.type = ACTION_RESIGN});
}

static void play_external_bot(Referee *referee, int entrant, TurnRequest *request, LogWriter *log) {
    MayhemTurn turn;
    Forfeit forfeit = external_bot_ask(&referee->external_bots[entrant], request, &turn);
    if (interrupt_is_pending())
        return;
    if (forfeit) {
        play_forfeit(referee, entrant, forfeit, request, log);
        return;
    }
    for (size_t at = 0; at < turn.count; at++)
        mayhem_act(&request->game, request->seat, turn.actions[at]);
    log_writer_turn(log, request->seat, &turn);
}

static void play_turn(Referee *referee, int entrant, TurnRequest *request, LogWriter *log) {
    const Entrant *player = &referee->match->entrants[entrant];
    if (player->command) {
        play_external_bot(referee, entrant, request, log);
        return;
    }
    MayhemTurn turn;
    mayhem_strategy_play(player->strategy, &request->game, request->seat, request->seed, &turn);
    log_writer_turn(log, request->seat, &turn);
}

bool referee_play(Referee *referee, uint64_t index, Buffer *out) {
    const BotMatch *match = referee->match;
    uint64_t seed = random_derive(match->seed, index), order_seed = random_derive(seed, FOR_ORDER);
    Random turn_seeds = random_from_seed(random_derive(seed, FOR_TURNS));
    TurnRequest request = {.game_number = index + 1,
                           .milliseconds = (uint64_t)llround(match->turn_seconds * 1000)};
    LogWriter log = {.out = out};
    size_t start = out->length;
    int entrant_at[SEATS];
    seat_entrants(match->rules.players, index, entrant_at);
    write_heading(referee, index, entrant_at, &log);
    mayhem_init(&request.game, match->rules);
    while ((request.seat = mayhem_draw_order(&request.game, order_seed)) != NO_SEAT) {
        if (interrupt_is_pending()) {
            out->length = start;
            return false;
        }
        request.seed = random_next(&turn_seeds) & PROTOCOL_LARGEST_SEED;
        play_turn(referee, entrant_at[request.seat], &request, &log);
    }
    return true;
}
