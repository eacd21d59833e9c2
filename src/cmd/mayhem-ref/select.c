/* select: passes on the logs that meet every condition, with their comments. */
#include "base/names.h"
#include "base/suggestion.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/verbs.h"

static const Option option_won = {0, "won", "NAME", "games that this player won"};
static const Option option_lost = {0, "lost", "NAME", "games that this player lost"};
static const Option option_drawn = {0, "drawn", NULL, "games that ended in a draw"};
static const Option option_forfeit = {0, "forfeit", NULL, "games in which a player forfeited"};

typedef struct {
    const Arguments *arguments; /* each option given is a condition */
    Names players;              /* of the legal games so far */
} LogSelection;

static bool names_a_player(GivenOption given) {
    return given.option == &option_won || given.option == &option_lost;
}

static bool seat_meets(const LogReader *log, Seat seat, GivenOption given) {
    Outcome outcome = mayhem_outcome(&log->game, seat);
    if (given.option == &option_forfeit)
        return log_reader_forfeit(log, seat) != FORFEIT_NONE;
    if (given.option == &option_drawn)
        return outcome == OUTCOME_DRAWN;
    if (!names_a_player(given))
        return true;
    return outcome == (given.option == &option_won ? OUTCOME_WON : OUTCOME_LOST) &&
           span_equals(log_reader_player(log, seat), span_of(given.value));
}

static bool some_seat_meets(const LogReader *log, GivenOption given) {
    for (Seat seat = 0; seat < log->game.rules.players; seat++)
        if (seat_meets(log, seat, given))
            return true;
    return false;
}

static Status pass_on(const LogReader *log, void *context) {
    LogSelection *selection = context;
    const Arguments *arguments = selection->arguments;
    if (log->refusal)
        return logs_explain(logs_refused_place(log), log->refusal);
    for (Seat seat = 0; seat < log->game.rules.players; seat++)
        names_add(&selection->players, log_reader_player(log, seat));
    for (size_t at = 0; at < arguments->given_count; at++)
        if (!some_seat_meets(log, arguments->given[at]))
            return STATUS_DONE;
    /* Without this line, a file's first game would run on from the game written before it. */
    if (!log->has_game_line)
        output_format("game\n");
    output_write((Span){log->text.text, log->text_length});
    return STATUS_DONE;
}

/* Without this, a mistyped name would look like a bot that never lost. */
static void report_unknown_player(const Names *players, Span name) {
    if (players->count == 0 || names_find(players, name) != NAMES_ABSENT)
        return;
    Suggestion suggestion = suggestion_for(name);
    for (uint32_t at = 0; at < players->count; at++)
        suggestion_offer(&suggestion, names_get(players, at));
    if (suggestion.nearest.text)
        message_notice(NOWHERE, "no player is called '%.*s'; did you mean '%.*s'?",
                       SPAN_SHOWN(name), SPAN_SHOWN(suggestion.nearest));
    else
        message_notice(NOWHERE, "no player is called '%.*s'; 'mayhem-ref stats' lists the names",
                       SPAN_SHOWN(name));
}

static Status run(const Arguments *arguments) {
    LogSelection selection = {.arguments = arguments};
    Status status = logs_visit(
        arguments, (LogVisitor){.after_game = pass_on, .context = &selection, .keeps_text = true});
    for (size_t at = 0; status < STATUS_INVALID && at < arguments->given_count; at++)
        if (names_a_player(arguments->given[at]))
            report_unknown_player(&selection.players, span_of(arguments->given[at].value));
    names_destroy(&selection.players);
    return status;
}

const Verb verb_select = {
    .name = "select",
    .operands = "[FILE...]",
    .summary = "Pass on the logs of the games that meet every condition.",
    .example = "mayhem-ref match greedy random | mayhem-ref select --lost random",
    .options = (const Option *const[]){&option_won, &option_lost, &option_drawn, &option_forfeit,
                                       &option_game, NULL},
    .run = run,
};
