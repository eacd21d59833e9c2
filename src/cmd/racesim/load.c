#include "cmd/racesim/load.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/input.h"
#include "race/engines/simulation.h"
#include "race/format/parse.h"

const Option option_players = {'p', "players", "LIST", "numbers of players, such as 3, 1-4 or 2,4"};
const Option option_set = {0, "set", "LINE", "replace a rule, as in --set 'target 50'"};
const Option option_unset = {0, "unset", "KEYWORD", "remove a rule"};
const Option option_max_moves = {0, "max-moves", "N",
                                 "cut a game off when a player has rolled N times"};

typedef struct {
    const Arguments *arguments;
    unsigned sets;
    Override *overrides;
    size_t override_count;
    RunHandler *handle;
    void *context;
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

static Status load_file(Reader *reader, void *context) {
    const Loader *loader = context;
    RaceRun run = {.sets = loader->sets};
    BoardRequest request = {loader->overrides,
                            loader->override_count,
                            run_most_players(loader->sets),
                            loader->sets >> 1 & 1,
                            {0}};
    Status status = STATUS_DONE;
    if (board_read(&run.board, reader, &request)) {
        if (request.notice.text)
            message_notice((Place){reader->name, request.notice.line}, "%s", request.notice.text);
        if (run.board.name.length == 0)
            name_after_file(&run.board, reader->name);
        list_overrides(loader, &run.set);
        run.max_moves =
            (uint32_t)arguments_count(loader->arguments, &option_max_moves, 1,
                                      SIMULATION_MOST_MOVES, simulation_default_moves(&run.board));
        status = loader->handle(&run, reader->name, loader->context);
    }
    run_destroy(&run);
    return status;
}

Status load_runs(const Arguments *arguments, unsigned sets, RunHandler *handle, void *context) {
    Loader loader = {.arguments = arguments, .sets = sets, .handle = handle, .context = context};
    loader.overrides = memory_allocate(arguments->given_count, sizeof(Override));
    for (size_t at = 0; at < arguments->given_count; at++) {
        GivenOption given = arguments->given[at];
        if (given.option == &option_set || given.option == &option_unset)
            loader.overrides[loader.override_count++] =
                (Override){given.value, given.option == &option_unset};
    }
    Status status = input_read_all(arguments, load_file, &loader);
    free(loader.overrides);
    return status;
}
