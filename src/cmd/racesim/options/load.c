#include "cmd/racesim/options/load.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/input.h"
#include "race/engines/simulation.h"
#include "race/format/parse.h"

const Option option_players = {'p', "players", "LIST", "numbers of players, such as 3, 1-4 or 2,4"};
const Option option_set = {0, "set", "LINE", "replace a rule, as in --set 'target 50'"};
const Option option_unset = {0, "unset", "WORDS",
                             "remove the lines that begin so, as in 'jump 47'"};
const Option option_table = {0, "table", "NAME",
                             "wins (default), lengths, summary, visits or rules"};
const Option option_count = {0, "count", "UNIT", "measure lengths in moves (default) or turns"};
const Option option_strategy = {
    0, "strategy", "LIST", "how each seat chooses, as in best,random; the last serves the rest"};
const Option option_max_moves = {0, "max-moves", "N",
                                 "cut a game off when a player has rolled N times"};

typedef struct {
    const Arguments *arguments;
    LoadRequest request;
    Override *overrides;
    size_t override_count;
    Sweep sweep;
    RaceRun pattern; /* what the options alone settle */
} Loader;

/* 0 if it is neither a number of players nor a range of them. */
static unsigned read_range(Span range) {
    Span first;
    uint64_t least = 0, most = 0;
    bool has_last = span_cut(&range, '-', &first);
    if (!number_read_unsigned(span_trim(first), &least) ||
        !number_read_unsigned(span_trim(has_last ? range : first), &most) || least < 1 ||
        least > most || most > BOARD_MOST_PLAYERS)
        return 0;
    return (2U << most) - (1U << least);
}

unsigned load_sets(const Arguments *arguments, const char *fallback) {
    const char *text = arguments_text(arguments, &option_players, fallback);
    Span rest = span_of(text), range;
    unsigned sets = 0;
    for (bool more = true; more; sets |= read_range(range)) {
        more = span_cut(&rest, ',', &range);
        if (!read_range(range))
            message_exit(STATUS_INVALID,
                         "--players is '%s'; expected numbers from 1 to %d, as in 3, 1-4 or 2,4",
                         text, BOARD_MOST_PLAYERS);
    }
    return sets;
}

unsigned load_one_set(const Arguments *arguments, const char *reason) {
    unsigned sets = load_sets(arguments, "2"), players = run_most_players(sets);
    if (sets != 1U << players)
        message_exit(STATUS_INVALID, "%s; give one number of players", reason);
    return players;
}

void load_require_one_board(const Arguments *arguments, const char *reason) {
    if (arguments->operand_count > 1)
        message_exit(STATUS_INVALID, "%s; name one file", reason);
}

static void list_overrides(const Loader *loader, Buffer *set) {
    for (size_t at = 0; at < loader->override_count; at++) {
        buffer_format(set, "%s%s", at ? "; " : "", loader->overrides[at].unsets ? "unset " : "");
        buffer_add(set, span_trim(span_of(loader->overrides[at].text)));
    }
}

static void name_after_file(Board *board, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    board_set_name(board, (Span){name, dot && dot > name ? (size_t)(dot - name) : strlen(name)});
}

void load_write_point(const Sweep *sweep, size_t point, Buffer *settings) {
    for (size_t line = 0; line < sweep->line_count; line++) {
        sweep_write_line(sweep, point, line, settings);
        buffer_add_byte(settings, '\n');
    }
}

/* Faults are left in the reader. */
static bool make_variant(const BoardSource *source, Span settings, const Line *dropped,
                         Board *board, Reader *reader) {
    BoardRequest request = {.most_players = run_most_players(source->sets),
                            .also_alone = source->sets >> 1 & 1};
    char *texts = span_to_string(settings);
    bool sound = true;
    Lines lines;
    *board = (Board){0};
    lines_copy(&lines, source->lines, dropped);
    for (char *text = texts, *end; sound && (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        sound = override_apply(&lines, (Override){text, false}, reader);
    }
    sound = sound && board_from_lines(board, &lines, reader, &request);
    lines_destroy(&lines);
    free(texts);
    return sound;
}

bool load_variant(const BoardSource *source, Span settings, const Line *dropped, Board *board,
                  Buffer *fault) {
    Reader reader;
    reader_from_memory(&reader, span_of(""), source->file);
    bool made = make_variant(source, settings, dropped, board, &reader);
    if (fault)
        buffer_add(fault, buffer_span(&reader.fault));
    reader_destroy(&reader);
    return made;
}

/* Returns NULL, or why the options do not suit the board. */
static const char *fit_options(const Loader *loader, RaceRun *run) {
    const RaceRules *rules = &run->board.rules;
    const char *misfit =
        arguments_has(loader->arguments, &option_strategy)
            ? strategies_misfit(&run->strategies, rules, run_most_players(run->sets))
            : NULL;
    run->max_moves =
        (uint32_t)arguments_count(loader->arguments, &option_max_moves, 1, SIMULATION_MOST_MOVES,
                                  simulation_default_moves(&run->board));
    if (rules_have_choices(rules) && !loader->request.plays_no_game) {
        buffer_add_string(&run->set, run->set.length ? "; strategy " : "strategy ");
        strategies_write(&run->strategies, &run->set);
    } else {
        run->strategies = (Strategies){0};
    }
    if (rules_are_endless(rules) && !arguments_has(loader->arguments, &option_table))
        run->table = RUN_VISITS;
    return misfit ? misfit : run_table_misfit(run);
}

static Status load_point(const Loader *loader, const BoardSource *source, size_t point) {
    RaceRun run = loader->pattern;
    Buffer settings = {0};
    Reader reader;
    Status status = STATUS_DONE;
    reader_from_memory(&reader, span_of(""), source->file);
    load_write_point(&loader->sweep, point, &settings);
    if (make_variant(source, buffer_span(&settings), NULL, &run.board, &reader)) {
        if (run.board.name.length == 0)
            name_after_file(&run.board, source->file);
        list_overrides(loader, &run.set);
        for (Span rest = buffer_span(&settings), line; span_cut(&rest, '\n', &line);
             buffer_add(&run.set, line))
            buffer_add_string(&run.set, run.set.length ? "; " : "");
        const char *misfit = fit_options(loader, &run);
        status = misfit ? message_error(STATUS_INVALID, (Place){source->file, 0}, "%s", misfit)
                        : loader->request.handle(&run, source, loader->request.context);
    }
    run_destroy(&run);
    buffer_destroy(&settings);
    return status_highest(status, input_close(&reader));
}

static Status load_file(Reader *reader, void *context) {
    const Loader *loader = context;
    BoardRequest request = {.overrides = loader->overrides,
                            .override_count = loader->override_count};
    Lines lines = {0};
    BoardSource source = {reader->name, &lines, loader->request.sets};
    Status status = STATUS_DONE;
    bool sound = board_read_lines(&lines, reader, &request);
    if (sound && request.notice.text)
        message_notice((Place){reader->name, request.notice.line}, "%s", request.notice.text);
    for (size_t point = 0; sound && point < loader->sweep.point_count; point++)
        status = status_highest(status, load_point(loader, &source, point));
    lines_destroy(&lines);
    return status;
}

static RaceRun pattern_of(const Arguments *arguments, LoadRequest request) {
    RaceRun run = {.sets = request.sets};
    const char *list =
        arguments_text(arguments, &option_strategy, strategy_names(request.strategy)->name);
    Buffer fault = {0};
    run.table = arguments_choice(arguments, &option_table, run_table_names, RUN_WINS);
    run.unit = arguments_choice(arguments, &option_count, run_unit_names, LENGTH_MOVES);
    if (!strategies_read(&run.strategies, span_of(list), &fault))
        message_exit(STATUS_INVALID, "--strategy is '%s': %s", list, buffer_string(&fault));
    return run;
}

Status load_runs(const Arguments *arguments, LoadRequest request) {
    Loader loader = {.arguments = arguments,
                     .request = request,
                     .sweep = {.point_count = 1},
                     .pattern = pattern_of(arguments, request)};
    if (!request.keeps_grid)
        sweep_init(&loader.sweep, arguments);
    loader.overrides = memory_allocate(arguments->given_count, sizeof(Override));
    for (size_t at = 0; at < arguments->given_count; at++) {
        GivenOption given = arguments->given[at];
        if (given.option == &option_set || given.option == &option_unset)
            loader.overrides[loader.override_count++] =
                (Override){given.value, given.option == &option_unset};
    }
    Status status = input_read_all(arguments, load_file, &loader);
    sweep_destroy(&loader.sweep);
    free(loader.overrides);
    return status;
}

Status load_check_rolls(const RollList *rolls) {
    Buffer fault = {0};
    if (!rolls->fault)
        return STATUS_DONE;
    rolls_describe_fault(rolls, &fault);
    message_error(STATUS_INVALID, NOWHERE, "%s", buffer_string(&fault));
    buffer_destroy(&fault);
    return STATUS_INVALID;
}
