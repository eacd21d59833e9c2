/* The main job: judges a stream of logs, and writes a row for each game. */
#include "cli/options.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/format/notation.h"

static const Column columns[] = {
    {"game", COLUMN_WORDS, 10},    {"players", COLUMN_NUMBERS, 0}, {"result", COLUMN_WORDS, 7},
    {"winner", COLUMN_WORDS, 0},   {"rounds", COLUMN_NUMBERS, 0},  {"lost", COLUMN_WORDS, 11},
    {"monsters", COLUMN_WORDS, 0}, {"line", COLUMN_NUMBERS, 0},    {"reason", COLUMN_WORDS, 17},
    {"forfeit", COLUMN_WORDS, 13}, {"turn", COLUMN_WORDS, 0},
};

typedef struct {
    Table table;
    Buffer cell;
} Verdicts;

static void add_name(Verdicts *verdicts, const LogReader *log) {
    verdicts->cell.length = 0;
    buffer_add_count(&verdicts->cell, log->number);
    table_text(&verdicts->table, buffer_span(log->name.length ? &log->name : &verdicts->cell));
}

static void add_counts(Verdicts *verdicts, const uint8_t *counts, int players) {
    verdicts->cell.length = 0;
    for (Seat seat = 0; seat < players; seat++) {
        if (seat)
            buffer_add_byte(&verdicts->cell, ',');
        buffer_add_count(&verdicts->cell, counts[seat]);
    }
    table_text(&verdicts->table, buffer_span(&verdicts->cell));
}

static void add_text_or_missing(Table *table, const Buffer *text) {
    if (text->length)
        table_text(table, buffer_span(text));
    else
        table_missing(table);
}

static void add_forfeits(Verdicts *verdicts, const LogReader *log) {
    Buffer *cell = &verdicts->cell;
    cell->length = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        if (log_reader_forfeit(log, seat)) {
            buffer_format(cell, "%s%s ", cell->length ? "; " : "", mayhem_seat_names[seat]);
            buffer_add(cell, buffer_span(&log->reasons[seat]));
        }
    add_text_or_missing(&verdicts->table, cell);
}

static Status add_verdict(const LogReader *log, void *context) {
    Verdicts *verdicts = context;
    Table *table = &verdicts->table;
    const MayhemGame *game = &log->game;
    Seat winner = log->refusal ? NO_SEAT : mayhem_winner(game);
    add_name(verdicts, log);
    table_count(table, game->rules.players);
    table_string(table, log->refusal ? "illegal" : mayhem_result_names[game->result]);
    table_string(table, winner == NO_SEAT ? "-" : mayhem_seat_names[winner]);
    table_count(table, mayhem_rounds_begun(game));
    add_counts(verdicts, game->lost, game->rules.players);
    add_counts(verdicts, game->monsters, game->rules.players);
    if (log->refusal) {
        table_count(table, log->refused_line);
        table_string(table, refusal_reason(log->refusal));
    } else {
        table_missing(table);
        table_missing(table);
    }
    add_forfeits(verdicts, log);
    add_text_or_missing(table, &log->refused_turn);
    return log->refusal ? STATUS_NO : STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    Verdicts verdicts = {0};
    table_init(&verdicts.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status =
        logs_visit(arguments, (LogVisitor){.after_game = add_verdict, .context = &verdicts});
    table_finish(&verdicts.table);
    buffer_destroy(&verdicts.cell);
    return status;
}

const Verb verb_judge = {
    .operands = "[FILE...]",
    .summary = "Judge logs of Monster Mayhem: a row for each game.",
    .example = "mayhem-ref data/games/friday.log",
    .options = (const Option *const[]){&option_output, &option_no_header, NULL},
    .run = run,
};
