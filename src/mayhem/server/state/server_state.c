#include "mayhem/server/state/server_state.h"

#include <stdlib.h>

void server_state_init(ServerState *state) {
    *state = (ServerState){0};
    players_init(&state->players);
}

void server_state_destroy(ServerState *state) {
    for (size_t at = 0; at < state->games.count; at++)
        hosted_game_destroy(state->games.all[at]);
    free(state->games.all);
    players_destroy(&state->players);
}

/* Puts a rematch among the offers of those who have yet to answer it, and among no others. */
static void update_offers(HostedGame *hosted) {
    for (Seat seat = 0; seat < SEATS; seat++) {
        ServerPlayer *player = hosted->opening.invited[seat];
        if (player && hosted_game_seat_kept_for(hosted, player) != NO_SEAT)
            game_list_add(&player->offers, hosted);
        else if (player)
            game_list_remove(&player->offers, hosted);
    }
}

void server_state_add_game(ServerState *state, HostedGame *hosted) {
    state->last_id = hosted->id;
    game_list_add(&state->games, hosted);
    for (Seat seat = 0; seat < SEATS; seat++)
        if (hosted->seats[seat])
            game_list_add(&hosted->seats[seat]->games, hosted);
    update_offers(hosted);
}

void server_state_seat(HostedGame *hosted, Seat seat, ServerPlayer *player) {
    ServerPlayer *former = hosted->seats[seat];
    hosted_game_seat(hosted, seat, player);
    if (former && hosted_game_seat_of(hosted, former) == NO_SEAT)
        game_list_remove(&former->games, hosted);
    if (player)
        game_list_add(&player->games, hosted);
    update_offers(hosted);
}

static void release_players(const HostedGame *hosted) {
    for (Seat seat = 0; seat < SEATS; seat++)
        if (hosted->seats[seat])
            game_list_remove(&hosted->seats[seat]->games, hosted);
}

static void count_game(ServerState *state, HostedGame *hosted) {
    state->games_played++;
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++)
        hosted->previous[seat] = hosted->seats[seat]->recent[0].id;
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++) {
        Outcome outcome = mayhem_outcome(&hosted->game, seat);
        hosted->seats[seat]->outcomes[outcome]++;
        players_add_recent_game(hosted->seats[seat], (RecentGame){hosted->id, outcome});
    }
}

Refusal server_state_play(ServerState *state, HostedGame *hosted, GameStep step) {
    Refusal refusal = hosted_game_play(hosted, step);
    if (!refusal && hosted->status == HOSTED_OVER) {
        count_game(state, hosted);
        release_players(hosted);
    }
    return refusal;
}

void server_state_cancel(HostedGame *hosted) {
    hosted->status = HOSTED_CANCELLED;
    hosted->seatings++;
    release_players(hosted);
    update_offers(hosted);
}

void server_state_remove_game(ServerState *state, HostedGame *hosted) {
    game_list_remove(&state->games, hosted);
    hosted_game_destroy(hosted);
}
