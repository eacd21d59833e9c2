/* Each game has one timer, `due`: the end of its wait for players, the end of a person's turn, or
 * the next action of a bot. The server keeps only the earliest of these times, and scans all games
 * when it comes. Timers are not stored, so a restart gives each player a whole turn's time
 * again. */
#include "mayhem/server/server.h"

#include <math.h>
#include <stdlib.h>

static void set_due(Server *server, HostedGame *hosted, double due) {
    hosted->due = due;
    server->next_due = fmin(server->next_due, due);
}

static void schedule(Server *server, HostedGame *hosted, bool is_new_turn, double bot_pause) {
    double now = server->loop.now;
    if (is_new_turn)
        hosted->turn_ends = now + server->settings.turn_time;
    if (hosted->status == HOSTED_WAITING)
        set_due(server, hosted, now + server->settings.wait_time);
    else if (hosted_game_is_bots_turn(hosted))
        set_due(server, hosted, now + bot_pause);
    else
        set_due(server, hosted, hosted_game_has_ended(hosted) ? INFINITY : hosted->turn_ends);
}

/* Bots pause for the sake of the people who play them. When none is left in the game, they finish
 * it at once, so that it is counted. */
void timers_schedule(Server *server, HostedGame *hosted, bool is_new_turn) {
    schedule(server, hosted, is_new_turn,
             hosted_game_has_only_bots_left(hosted) ? 0 : server->settings.bot_pause);
}

/* After a restart every bot pauses once, which gives watchers time to reconnect. */
void timers_start(Server *server) {
    const GameList *games = &server->store.state.games;
    for (size_t at = 0; at < games->count; at++)
        schedule(server, games->all[at], true, server->settings.bot_pause);
}

static void collect_bot_jobs(Server *server) {
    for (BotJob *job = bot_thread_collect(&server->bot_thread), *next; job; job = next) {
        HostedGame *hosted = game_list_find(&server->store.state.games, job->id);
        next = job->next;
        if (hosted)
            hosted->job_is_queued = false;
        if (hosted && hosted_game_is_bots_turn(hosted)) {
            hosted->job = job;
            set_due(server, hosted, server->loop.now);
        } else {
            free(job);
        }
    }
}

/* Plays the next action of the bot's chosen turn. If there is none, or the game has changed since
 * it was chosen, this asks the bot thread for a new one. */
static void let_bot_act(Server *server, HostedGame *hosted) {
    BotJob *job = hosted->job;
    if (job && job->played < job->turn.count && job->seq + job->played == hosted_game_seq(hosted)) {
        change_play(
            server, hosted,
            (GameStep){.seat = (uint8_t)job->seat, .action = job->turn.actions[job->played++]});
        return;
    }
    free(job);
    hosted->job = NULL;
    hosted->due = INFINITY;
    if (!hosted->job_is_queued)
        bot_thread_submit(&server->bot_thread, hosted);
    hosted->job_is_queued = true;
}

static void handle_due_game(Server *server, HostedGame *hosted) {
    if (hosted->status == HOSTED_WAITING)
        change_cancel(server, hosted);
    else if (hosted_game_is_bots_turn(hosted))
        let_bot_act(server, hosted);
    else
        change_play(server, hosted,
                    (GameStep){.seat = (uint8_t)hosted->turn,
                               .action.type = ACTION_RESIGN,
                               .is_timeout = true});
}

void timers_run(Server *server) {
    const GameList *games = &server->store.state.games;
    collect_bot_jobs(server);
    if (server->loop.now < server->next_due)
        return;
    server->next_due = INFINITY;
    for (size_t at = 0; at < games->count; at++) {
        HostedGame *hosted = games->all[at];
        if (hosted->due <= server->loop.now)
            handle_due_game(server, hosted);
        set_due(server, hosted, hosted->due);
    }
}
