#include "cmd/mayhem-ref/match/scoreboard.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "cli/message.h"
#include "cli/progress.h"
#include "text/escape.h"

#include <inttypes.h>

/* A name is cut so that the progress line does not wrap. A few games under a limit that the user
 * chose are not worth a notice. */
enum { SHOWN_CHARACTERS = 14, FEW_GAMES = 10 };

void scoreboard_init(Scoreboard *board, const BotMatch *match, Sprt *test) {
    *board = (Scoreboard){.match = match,
                          .scores =
                              memory_allocate(match->terms.schedule.entrants, sizeof(EntrantScore)),
                          .test = test};
}

void scoreboard_destroy(Scoreboard *board) {
    free(board->scores);
}

void scoreboard_add(Scoreboard *board, const GameSummary *summary) {
    uint32_t entrant_at[SEATS];
    schedule_seat(board->match->terms.schedule, summary->index, entrant_at);
    for (Seat seat = 0; seat < board->match->terms.rules.players; seat++) {
        EntrantScore *score = &board->scores[entrant_at[seat]];
        int lead =
            (summary->outcomes[seat] == OUTCOME_WON) - (summary->outcomes[seat] == OUTCOME_LOST);
        head_to_head_add(&score->results, lead);
        score->forfeits[summary->forfeits[seat]]++;
        if (board->test && entrant_at[seat] == 0)
            sprt_add(board->test, lead);
    }
    board->games++;
    board->reached_round_limit += summary->reached_round_limit;
}

static uint32_t shown_entrant(const Scoreboard *board) {
    ArenaSchedule schedule = board->match->terms.schedule;
    uint32_t leader = 0;
    if (schedule.kind != SCHEDULE_ROUND_ROBIN || schedule.entrants == 2)
        return 0;
    for (uint32_t at = 1; at < schedule.entrants; at++) {
        HeadToHead results = board->scores[at].results, best = board->scores[leader].results;
        if (results.won + best.lost > best.won + results.lost)
            leader = at;
    }
    return leader;
}

void scoreboard_show_progress(const Scoreboard *board) {
    uint32_t entrant = shown_entrant(board);
    HeadToHead results = board->scores[entrant].results;
    Span name = buffer_span(&board->match->terms.names[entrant]), rest = name;
    Buffer note = {0};
    for (int taken = 0; rest.length && taken < SHOWN_CHARACTERS; taken++)
        utf8_take(&rest);
    escape_terminal(&note, (Span){name.text, name.length - rest.length});
    buffer_format(&note, " %" PRIu64 "-%" PRIu64 "-%" PRIu64, results.won, results.lost,
                  results.drawn);
    if (board->test)
        buffer_format(&note, ", llr %.2f", board->test->llr);
    progress_set_note(buffer_string(&note));
    buffer_destroy(&note);
}

void scoreboard_report(const Scoreboard *board, const Arguments *arguments) {
    const BotMatch *match = board->match;
    uint64_t reached = board->reached_round_limit;
    for (uint32_t at = 0; at < match->terms.schedule.entrants; at++)
        bot_run_report_forfeits(buffer_span(&match->terms.names[at]), board->scores[at].forfeits);
    if (4 * reached >= board->games &&
        reached >= (arguments_has(arguments, &option_rounds) ? FEW_GAMES : 2))
        message_notice(
            NOWHERE, "%" PRIu64 " of %" PRIu64 " games were drawn at the round limit; %s", reached,
            board->games,
            match->terms.rules.entry_forced
                ? "--rounds raises it"
                : "a bot that places no monster cannot lose, unless you give --entry forced");
}
