/* shannon-judge grade: plays a strategy against perfect play, and checks that it wins every game
 * that can be won. */
#include "base/descriptor.h"
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/players/record.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/format/protocol.h"
#include "shannon/strategies/perfect.h"
#include "store/file.h"

#include <fcntl.h>
#include <unistd.h>

static const Option option_table = {0, "table", "NAME", "games (the default) or totals"};
static const Option option_records = {0, "records", "FILE",
                                      "write the record of each game to FILE"};

static const Column game_columns[] = {
    {"graph", COLUMN_WORDS, 10},   {"side", COLUMN_WORDS, 9},   {"first", COLUMN_WORDS, 9},
    {"winnable", COLUMN_WORDS, 0}, {"won", COLUMN_WORDS, 0},    {"blunders", COLUMN_NUMBERS, 0},
    {"forfeit", COLUMN_WORDS, 0},  {"game", COLUMN_NUMBERS, 0}, {"seed", COLUMN_NUMBERS, 0}};
static const Column total_columns[] = {
    {"games", COLUMN_NUMBERS, 0},    {"winnable", COLUMN_NUMBERS, 0}, {"won", COLUMN_NUMBERS, 0},
    {"blunders", COLUMN_NUMBERS, 0}, {"forfeit", COLUMN_NUMBERS, 0},  {"seed", COLUMN_NUMBERS, 0}};

/* Of one game, or summed over many. */
typedef struct {
    uint64_t games, winnable, won, blunders, forfeits;
} Grade;

typedef struct {
    Mover graded, perfect;
    uint64_t seed;
    Grade total;
    bool only_totals;
    Table table;
    const char *records_path; /* NULL if records are not kept */
    int records;              /* its descriptor, or -1 until the first record is written */
} Grading;

static bool can_win(const Grading *grading, Side side) {
    Side winner = grading->perfect.game->winner;
    return (winner != SIDE_NONE ? winner : perfect_winner(&grading->perfect.player)) == side;
}

/* Perfect play never gives a won game back, so there is at most one blunder. */
static Grade play_game(Grading *grading, ShannonGame *game, Side side) {
    Grade grade = {.games = 1, .winnable = can_win(grading, side)};
    while (game->winner == SIDE_NONE &&
           mover_play(game->turn == side ? &grading->graded : &grading->perfect))
        if (game->turn != side && grade.winnable && !grade.blunders)
            grade.blunders = !can_win(grading, side);
    grade.won = game->winner == side;
    grade.forfeits = grading->graded.forfeit != FORFEIT_NONE;
    return grade;
}

static void add_row(Grading *grading, const Entry *entry, Side side, Grade grade) {
    Table *table = &grading->table;
    entry_name_cell(entry, table);
    entry_side_cell(side, table);
    entry_side_cell(grading->graded.game->first, table);
    table_string(table, grade.winnable ? "yes" : "no");
    table_string(table, grade.won ? "yes" : "no");
    table_count(table, grade.blunders);
    if (grade.forfeits)
        table_string(table, forfeit_name(grading->graded.forfeit));
    else
        table_missing(table);
    table_count(table, grading->graded.game_number);
    table_count(table, grading->seed);
}

/* The file is replaced only when there is a record for it, so a mistyped command or graph does not
 * cost the records of an earlier run. */
static void write_record(Grading *grading, Span record) {
    BotRun *run = grading->graded.bot.run;
    if (grading->records < 0)
        grading->records =
            open(grading->records_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (grading->records < 0)
        bot_run_fail_in_system(run, grading->records_path, "open");
    else if (!descriptor_write_all(grading->records, record))
        bot_run_fail_in_system(run, grading->records_path, "write");
}

static void keep_record(Grading *grading, Entry *entry, Side side) {
    Mover *gardener = side == SIDE_GARDENER ? &grading->graded : &grading->perfect;
    Mover *woodchuck = side == SIDE_GARDENER ? &grading->perfect : &grading->graded;
    Buffer out = {0};
    record_write(&entry->position,
                 (PlayedWith){gardener, woodchuck, grading->seed, gardener->game->first}, &out,
                 NULL);
    write_record(grading, buffer_span(&out));
    buffer_destroy(&out);
}

static void add_grade(Grade *total, Grade grade) {
    *total = (Grade){total->games + grade.games, total->winnable + grade.winnable,
                     total->won + grade.won, total->blunders + grade.blunders,
                     total->forfeits + grade.forfeits};
}

static void grade_game(Grading *grading, Entry *entry, ShannonGame *game, Side side) {
    uint64_t index = grading->total.games, seed = random_derive(grading->seed, index);
    mover_begin_game(&grading->graded, game, side, index + 1, seed);
    mover_begin_game(&grading->perfect, game, side_opposite(side), index + 1, seed);
    Grade grade = play_game(grading, game, side);
    mover_end_game(&grading->graded);
    mover_end_game(&grading->perfect);
    if (interrupt_is_pending())
        return;
    add_grade(&grading->total, grade);
    if (!grading->only_totals)
        add_row(grading, entry, side, grade);
    if (grading->records_path)
        keep_record(grading, entry, side);
    progress_add(1);
}

/* Plays both sides, moving first and second. A record with moves already says whose turn it is, so
 * it gets only the two games that agree. */
static Status grade_entry(Entry *entry, void *context) {
    Grading *grading = context;
    const ShannonPosition *position = &entry->position;
    ShannonGame game;
    shannon_game_init(&game, position);
    for (int at = 0; at < 4 && !interrupt_is_pending(); at++) {
        Side side = at < 2 ? SIDE_GARDENER : SIDE_WOODCHUCK,
             first = at % 2 ? side_opposite(side) : side;
        if (position->played_count && first != position->turn)
            continue;
        shannon_game_restart(&game, first);
        grade_game(grading, entry, &game, side);
    }
    shannon_game_destroy(&game);
    entry->stop_reading = interrupt_is_pending();
    return STATUS_DONE;
}

static void add_totals(Grading *grading) {
    Grade total = grading->total;
    const uint64_t cells[] = {total.games,    total.winnable, total.won,
                              total.blunders, total.forfeits, grading->seed};
    for (size_t at = 0; at < COUNT_OF(cells); at++)
        table_count(&grading->table, cells[at]);
}

static Status grade_files(Grading *grading, const Arguments *files) {
    progress_begin("games", 0);
    Status status = source_read_all(files, grade_entry, grading);
    progress_end();
    bool complete = status < STATUS_INVALID && !interrupt_is_pending();
    if (complete && grading->only_totals && grading->total.games)
        add_totals(grading);
    table_finish(&grading->table);
    bot_run_report_forfeits(span_of(grading->graded.who.name), grading->graded.forfeits);
    if (status == STATUS_DONE && complete && grading->total.games == 0)
        return message_error(STATUS_INVALID, NOWHERE, "the input is empty; grade needs a graph");
    return status_highest(status,
                          grading->total.won < grading->total.winnable ? STATUS_NO : STATUS_DONE);
}

/* The file is replaced, so it must not be one of the inputs. */
static void check_records_path(const char *path, const Arguments *files) {
    struct stat records, input;
    if (strcmp(path, "-") == 0)
        message_exit(STATUS_INVALID,
                     "--records is '-', but standard output has the table; name a file");
    bool exists = stat(path, &records) == 0 && S_ISREG(records.st_mode);
    for (size_t at = 0; exists && at <= files->operand_count; at++)
        if ((at < files->operand_count ? stat(files->operands[at], &input)
                                       : fstat(STDIN_FILENO, &input)) == 0 &&
            file_is_same(&records, &input))
            message_exit(STATUS_INVALID,
                         "--records is '%s', which is also an input; name another file", path);
}

static Status run(const Arguments *arguments) {
    static const char *const tables[] = {"games", "totals", NULL};
    if (arguments->operand_count == 0)
        return message_error(STATUS_INVALID, NOWHERE,
                             "name a strategy, or give a command in quotes");
    Arguments files = *arguments;
    files.operands++, files.operand_count--;
    BotRun bots;
    Grading grading = {.seed = options_seed(arguments),
                       .only_totals = arguments_choice(arguments, &option_table, tables, 0),
                       .records_path = arguments_text(arguments, &option_records, NULL),
                       .records = -1};
    mover_init(
        &grading.graded,
        contestant_from_text("the strategy", arguments->operands[0], shannon_strategy_choice),
        &bots);
    mover_init(&grading.perfect, (Contestant){"perfect", &shannon_strategy_perfect, NULL}, &bots);
    table_init(&grading.table, options_table_style(arguments, TABLE_TEXT),
               grading.only_totals ? TABLE_FITTED : TABLE_STREAMED,
               grading.only_totals ? total_columns : game_columns,
               grading.only_totals ? COUNT_OF(total_columns) : COUNT_OF(game_columns));
    bot_run_init(&bots, arguments, SHANNON_PROTOCOL_GREETING);
    if (grading.records_path)
        check_records_path(grading.records_path, &files);
    Status status = grade_files(&grading, &files);
    if (grading.records >= 0 && close(grading.records) != 0)
        bot_run_fail_in_system(&bots, grading.records_path, "write");
    mover_destroy(&grading.graded);
    return status_highest(status, bot_run_finish(&bots));
}

static const Option *const options[] = {
    &option_table,      &option_records, &option_seed,   &option_turn_time, &option_startup_time,
    &option_transcript, SOURCE_OPTIONS,  &option_output, &option_no_header, NULL};

static const HelpList lists[] = {{"strategies", shannon_strategy_choice}, {NULL, NULL}};

const Verb verb_grade = {
    .name = "grade",
    .operands = "STRATEGY [FILE...]",
    .summary = "Play a strategy or a command against perfect, and check that it wins when it can.",
    .example = "graphload gen bridgit 3 | shannon-judge grade data/bots/nearest.sh",
    .options = options,
    .run = run,
    .lists = lists};
