/* moves: the legal actions in the last position of the input. */
#include "cli/options.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/legal.h"

static const Column columns[] = {{"seat", COLUMN_WORDS, 0},
                                 {"action", COLUMN_WORDS, 0},
                                 {"fight", COLUMN_WORDS, 0},
                                 {"defender", COLUMN_WORDS, 0}};

typedef struct {
    bool found;
    MayhemGame game;
    Refusal refusal;
    Place place;
} LastGame;

static Status remember(const LogReader *log, void *last) {
    *(LastGame *)last = (LastGame){true, log->game, log->refusal, logs_refused_place(log)};
    return STATUS_DONE;
}

static void add_fight(Table *table, const MayhemGame *game, Action action) {
    static const char *const fights[] = {[FIGHT_ATTACKER_WINS] = "wins",
                                         [FIGHT_DEFENDER_WINS] = "loses",
                                         [FIGHT_BOTH_LOSE] = "both"};
    FightResult fight = action.type == ACTION_END ? FIGHT_NONE : mayhem_fight(game, action);
    if (fight == FIGHT_NONE) {
        table_missing(table);
        table_missing(table);
    } else {
        table_string(table, fights[fight]);
        table_string(table, mayhem_seat_names[mayhem_owner(game, action.to)]);
    }
}

static void add_actions(Table *table, const MayhemGame *game, Seat seat) {
    Action actions[MOST_LEGAL_ACTIONS];
    Buffer word = {0};
    for (size_t at = 0, count = mayhem_legal_actions(game, seat, actions); at < count; at++) {
        word.length = 0;
        notation_write_action(&word, actions[at]);
        table_string(table, mayhem_seat_names[seat]);
        table_text(table, actions[at].type == ACTION_END ? span_of("pass") : buffer_span(&word));
        add_fight(table, game, actions[at]);
    }
    buffer_destroy(&word);
}

static Status list_actions(MayhemGame *game, Seat chosen, TableStyle style) {
    Refusal refusal = chosen == NO_SEAT ? REFUSAL_NONE : mayhem_begin_turn(game, chosen);
    if (refusal)
        return logs_explain(NOWHERE, refusal);
    Table table;
    table_init(&table, style, TABLE_FITTED, columns, COUNT_OF(columns));
    for (Seat seat = 0; seat < SEATS; seat++)
        add_actions(&table, game, seat);
    table_finish(&table);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    TableStyle style = options_table_style(arguments, TABLE_TEXT);
    Seat chosen = (Seat)arguments_choice(arguments, &option_seat, mayhem_seat_names, NO_SEAT);
    LastGame last = {0};
    Status status = logs_visit(arguments, (LogVisitor){.after_game = remember, .context = &last});
    if (status != STATUS_DONE)
        return status;
    if (!last.found)
        return message_error(
            STATUS_INVALID, NOWHERE,
            "the input holds no game; for a new game's actions, give the single line 'game'");
    return last.refusal ? logs_explain(last.place, last.refusal)
                        : list_actions(&last.game, chosen, style);
}

const Verb verb_moves = {
    .name = "moves",
    .operands = "[FILE...]",
    .summary = "List the legal actions in the last position.",
    .example = "mayhem-ref moves data/games/friday.log",
    .options = (const Option *const[]){&option_seat, &option_game, &option_output,
                                       &option_no_header, NULL},
    .run = run,
};
