#include "cmd/mayhem-ref/match/referee.h"

#include "base/memory.h"
#include "cli/interrupt.h"
#include "cmd/mayhem-ref/match/game_seeds.h"
#include "mayhem/format/log_writer.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"

/* A large tournament would run out of file descriptors if every bot stayed running. All the jobs
 * together keep about this many between games. */
enum { MOST_IDLE_BOTS = 48 };

void referee_init(Referee *referee, BotMatch *match, const atomic_bool *stopped) {
    *referee =
        (Referee){.match = match,
                  .stopped = stopped,
                  .bots = memory_allocate(match->terms.schedule.entrants, sizeof(ExternalBot))};
    for (uint32_t at = 0; at < match->terms.schedule.entrants; at++)
        referee->bots[at] =
            (ExternalBot){.run = &match->bots, .command = match->entrants[at].command};
}

void referee_destroy(Referee *referee) {
    external_bot_stop_all(referee->bots, referee->match->terms.schedule.entrants);
    free(referee->bots);
    buffer_destroy(&referee->scratch);
}

static void stop_idle_bots(Referee *referee) {
    const BotMatch *match = referee->match;
    uint32_t idle = 0;
    for (uint32_t at = 0;
         match->terms.schedule.entrants > SEATS && at < match->terms.schedule.entrants; at++) {
        bool plays = at == referee->entrant_at[SOUTH] || at == referee->entrant_at[NORTH];
        if (referee->bots[at].child.guard && !plays && ++idle > MOST_IDLE_BOTS / match->jobs)
            external_bot_stop_all(&referee->bots[at], 1);
    }
}

static ExternalBot *bot_at(const Referee *referee, Seat seat) {
    return &referee->bots[referee->entrant_at[seat]];
}

static Forfeit reject_illegal(ExternalBot *bot, ReplyFault fault, Buffer *scratch) {
    scratch->length = 0;
    notation_write_marked(scratch, &bot->words, fault.word);
    transcript_note(&bot->transcript, "%s: %s", buffer_string(scratch),
                    refusal_rule(fault.refusal));
    return external_bot_reject(bot, refusal_reason(fault.refusal));
}

static Forfeit ask_for_turn(Referee *referee, const TurnRequest *request, MayhemTurn *turn) {
    ExternalBot *bot = bot_at(referee, request->seat);
    ReplyFault fault;
    referee->scratch.length = 0;
    protocol_write_request(&referee->scratch, request);
    Forfeit forfeit = external_bot_ask(bot, buffer_span(&referee->scratch));
    if (forfeit)
        return forfeit;
    if (!protocol_read_reply(&bot->words, request, turn, &fault))
        return external_bot_reject(bot, NULL);
    return fault.refusal ? reject_illegal(bot, fault, &referee->scratch) : FORFEIT_NONE;
}

static Forfeit play_external_bot(Referee *referee, TurnRequest *request, LogWriter *log) {
    MayhemTurn turn = {0};
    Forfeit forfeit = ask_for_turn(referee, request, &turn);
    /* The game then stays open, so that it is dropped. */
    if (interrupt_is_pending())
        return FORFEIT_NONE;
    if (forfeit) {
        log_writer_resignation(log, request->seat,
                               buffer_string(&bot_at(referee, request->seat)->reason));
        mayhem_act(&request->game, request->seat, (Action){.type = ACTION_RESIGN});
        return forfeit;
    }
    for (size_t at = 0; at < turn.count; at++)
        mayhem_act(&request->game, request->seat, turn.actions[at]);
    log_writer_turn(log, request->seat, &turn);
    return FORFEIT_NONE;
}

static Forfeit play_turn(Referee *referee, TurnRequest *request, LogWriter *log) {
    const Entrant *player = &referee->match->entrants[referee->entrant_at[request->seat]];
    if (player->command)
        return play_external_bot(referee, request, log);
    MayhemTurn turn;
    mayhem_strategy_play(player->strategy, &request->game, request->seat, request->seed, &turn);
    log_writer_turn(log, request->seat, &turn);
    return FORFEIT_NONE;
}

static bool play_game(Referee *referee, LogWriter *log, GameSummary *summary) {
    const BotMatch *match = referee->match;
    GameSeeds seeds = game_seeds_for(match->terms.seed, summary->index);
    TurnRequest request = {.game_number = summary->index + 1,
                           .milliseconds = match->bots.turn_milliseconds};
    mayhem_init(&request.game, match->terms.rules);
    while ((request.seat = mayhem_draw_order(&request.game, seeds.order)) != NO_SEAT) {
        if (interrupt_is_pending() || *referee->stopped)
            return false;
        request.seed = game_seeds_next_turn(&seeds);
        summary->forfeits[request.seat] = play_turn(referee, &request, log);
    }
    game_summary_set_end(summary, &request.game);
    return true;
}

bool referee_play(Referee *referee, uint64_t index, Buffer *out, GameSummary *summary) {
    const BotMatch *match = referee->match;
    size_t start = out->length;
    *summary = (GameSummary){.index = index};
    schedule_seat(match->terms.schedule, index, referee->entrant_at);
    stop_idle_bots(referee);
    for (Seat seat = 0; seat < match->terms.rules.players; seat++)
        if (bot_at(referee, seat)->command)
            external_bot_begin_game(bot_at(referee, seat), index + 1, mayhem_seat_names[seat]);
    match_log_write_heading(&match->terms, index, out);
    bool finished = play_game(referee, &(LogWriter){.out = out}, summary);
    for (Seat seat = 0; seat < match->terms.rules.players; seat++)
        external_bot_end_game(bot_at(referee, seat));
    if (!finished)
        out->length = start;
    return finished;
}
