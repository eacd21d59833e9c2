#include "race/engines/run.h"

#include "race/engines/simulation.h"
#include "race/format/board_writer.h"
#include "race/format/parse.h"

#include <inttypes.h>
#include <stdio.h>

enum { SERIES_NAME_SIZE = 32 };

const char *const run_table_names[] = {"wins", "lengths", "visits", "summary", "rules", NULL};
const char *const run_unit_names[] = {"moves", "turns", NULL};

void run_destroy(RaceRun *run) {
    board_destroy(&run->board);
    buffer_destroy(&run->set);
    for (unsigned players = 1; players <= BOARD_MOST_PLAYERS; players++)
        counts_destroy(&run->counts[players]);
}

unsigned run_next_players(unsigned sets, unsigned players) {
    while (++players <= BOARD_MOST_PLAYERS)
        if (sets >> players & 1)
            return players;
    return 0;
}

unsigned run_most_players(unsigned sets) {
    unsigned players = BOARD_MOST_PLAYERS;
    while (players > 1 && !(sets >> players & 1))
        players--;
    return players;
}

const char *run_table_misfit(const RaceRun *run) {
    return rules_are_endless(&run->board.rules) && run->table != RUN_VISITS &&
                   run->table != RUN_RULES
               ? "nobody wins on a loop without a target; give it one, or ask for --table visits "
                 "or rules"
               : NULL;
}

static Histogram *series_of(Tally *tally, unsigned players, const char *subject) {
    char name[SERIES_NAME_SIZE];
    snprintf(name, sizeof name, "%u.%s", players, subject);
    return tally_series(tally, span_of(name));
}

static Histogram *wins_of(Tally *tally, unsigned players, unsigned seat) {
    return series_of(tally, players, (const char[]){board_seat_letter(seat), '\0'});
}

static void write_run(const RaceRun *run, Buffer *out) {
    buffer_format(out, "seed %" PRIu64 "\ngames %" PRIu64 "\nmax-moves %" PRIu32 "\nplayers",
                  run->seed, run->games, run->max_moves);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        buffer_format(out, " %u", players);
    buffer_format(out, "\ntable %s", run_table_names[run->table]);
    if (run->unit != LENGTH_MOVES)
        buffer_format(out, "\ncount %s", run_unit_names[run->unit]);
    if (rules_have_choices(&run->board.rules)) {
        buffer_add_string(out, "\nstrategy ");
        strategies_write(&run->strategies, out);
    }
    buffer_add_string(out, "\nset ");
    words_quote(out, buffer_span(&run->set));
    buffer_add_byte(out, '\n');
    board_write(&run->board, out);
}

void run_to_tally(const RaceRun *run, Tally *tally) {
    write_run(run, &tally->run);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));) {
        const RaceCounts *counts = &run->counts[players];
        for (unsigned seat = 0; seat < players; seat++)
            histogram_merge(wins_of(tally, players, seat), &counts->wins[seat]);
        histogram_add(series_of(tally, players, "draw"), 0, counts->draws);
        histogram_add(series_of(tally, players, "unfinished"), 0, counts->unfinished);
        histogram_merge(series_of(tally, players, "visits"), &counts->visits);
        if (run->table == RUN_RULES)
            histogram_merge(series_of(tally, players, "acts"), &counts->acts);
    }
}

static bool read_setting(Words *words, Reader *reader, const char *keyword) {
    return words_read(words, reader) && span_is(words->word[0], keyword) && words->count > 1;
}

static bool read_count(Words *words, Reader *reader, const char *keyword, uint64_t least,
                       uint64_t most, uint64_t *value) {
    return read_setting(words, reader, keyword) &&
           words_number(words, reader, 1, keyword, least, most, value);
}

static bool read_sets(RaceRun *run, Words *words, Reader *reader) {
    uint64_t players = 0;
    bool sound = read_setting(words, reader, "players");
    for (size_t at = 1; sound && at < words->count; at++)
        if ((sound = words_number(words, reader, at, "players", 1, BOARD_MOST_PLAYERS, &players)))
            run->sets |= 1U << players;
    return sound;
}

/* Reads the lines that only some runs have, and leaves the line "set" in `words`. */
static bool read_optional_settings(RaceRun *run, Words *words, Reader *reader) {
    Buffer fault = {0};
    bool sound = true;
    while (sound && (sound = words_read(words, reader) && words->count > 1) &&
           !span_is(words->word[0], "set"))
        if (span_is(words->word[0], "count") && span_is(words->word[1], "turns"))
            run->unit = LENGTH_TURNS;
        else
            sound = span_is(words->word[0], "strategy") &&
                    strategies_read(&run->strategies, words->word[1], &fault);
    buffer_destroy(&fault);
    return sound;
}

static bool read_run(RaceRun *run, Words *words, Reader *reader) {
    uint64_t max_moves = 0;
    if (!read_count(words, reader, "seed", 0, UINT64_MAX, &run->seed) ||
        !read_count(words, reader, "games", 1, INT64_MAX, &run->games) ||
        !read_count(words, reader, "max-moves", 1, SIMULATION_MOST_MOVES, &max_moves) ||
        !read_sets(run, words, reader) || !read_setting(words, reader, "table"))
        return false;
    int table = span_find_keyword(words->word[1], run_table_names);
    if (table < 0 || !read_optional_settings(run, words, reader))
        return false;
    run->max_moves = (uint32_t)max_moves;
    run->table = (RunTable)table;
    buffer_add(&run->set, words->word[1]);
    return board_read(&run->board, reader,
                      &(BoardRequest){.most_players = run_most_players(run->sets)}) &&
           (!rules_have_choices(&run->board.rules) ||
            !strategies_misfit(&run->strategies, &run->board.rules, run_most_players(run->sets)));
}

static bool read_counts(RaceRun *run, Tally *tally, unsigned players) {
    RaceCounts *counts = &run->counts[players];
    for (unsigned seat = 0; seat < players; seat++)
        histogram_merge(&counts->wins[seat], wins_of(tally, players, seat));
    counts->draws = histogram_total(series_of(tally, players, "draw"));
    counts->unfinished = histogram_total(series_of(tally, players, "unfinished"));
    histogram_merge(&counts->visits, series_of(tally, players, "visits"));
    histogram_merge(&counts->acts, series_of(tally, players, "acts"));
    return counts_games(counts) == run->games;
}

const char *run_from_tally(RaceRun *run, Tally *tally) {
    Reader reader;
    Words words = {0};
    *run = (RaceRun){0};
    reader_from_memory(&reader, buffer_span(&tally->run), "tally");
    bool sound = read_run(run, &words, &reader);
    words_destroy(&words);
    reader_destroy(&reader);
    if (!sound)
        return "the tallies do not describe a run that this release can read";
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        if (!read_counts(run, tally, players))
            return "the tallies do not add up to the games of their run";
    return NULL;
}
