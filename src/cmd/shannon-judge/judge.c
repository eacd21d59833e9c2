/* The main job: says of each record whether its game is over, and shows why. */
#include "cli/options.h"
#include "cmd/shannon-judge/expectation.h"
#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/rules/witness.h"

/* Indexed by the Side that has won. */
static const char *const status_names[] = {"open", "gardener", "woodchuck", NULL};

typedef struct {
    Table table;
    Expectation expectation;
    Buffer witness;
} Judge;

static Status judge_entry(Entry *entry, void *context) {
    Judge *judge = context;
    ShannonPosition *position = &entry->position;
    Side winner = position_winner(position);
    judge->witness.length = 0;
    if (winner != SIDE_NONE)
        witness_write(position, winner, &judge->witness);
    entry_opening_cells(entry, &judge->table);
    table_count(&judge->table, position->played_count);
    table_string(&judge->table, status_names[winner]);
    entry_side_cell(winner == SIDE_NONE ? position->turn : SIDE_NONE, &judge->table);
    if (judge->witness.length)
        table_text(&judge->table, buffer_span(&judge->witness));
    else
        table_missing(&judge->table);
    expectation_note(&judge->expectation, (int)winner, entry->place);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    static const Column columns[] = {{"graph", COLUMN_WORDS, 0},  {"hole", COLUMN_WORDS, 0},
                                     {"garden", COLUMN_WORDS, 0}, {"moves", COLUMN_NUMBERS, 0},
                                     {"status", COLUMN_WORDS, 9}, {"turn", COLUMN_WORDS, 9},
                                     {"witness", COLUMN_WORDS, 0}};
    Judge judge = {0};
    expectation_init(&judge.expectation, arguments, status_names);
    table_init(&judge.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = source_read_all(arguments, judge_entry, &judge);
    table_finish(&judge.table);
    buffer_destroy(&judge.witness);
    return expectation_finish(&judge.expectation, status);
}

static const Option *const options[] = {SOURCE_OPTIONS, &option_expect, &option_output,
                                        &option_no_header, NULL};

const Verb verb_judge = {.operands = "[FILE...]",
                         .summary =
                             "Check the moves of Shannon's switching game, and say who has won.",
                         .example = "shannon-judge --moves game.moves yard.tunnels",
                         .options = options,
                         .run = run};
