#include "race/engines/run.h"

#include "race/engines/simulation.h"
#include "race/format/board_writer.h"
#include "race/format/parse.h"

#include <inttypes.h>
#include <stdio.h>

enum { SERIES_NAME_SIZE = 32 };

const char *const study_table_names[] = {"wins", "lengths", "visits", NULL};

void study_destroy(Study *study) {
    board_destroy(&study->board);
    buffer_destroy(&study->set);
    for (unsigned players = 1; players <= BOARD_MOST_PLAYERS; players++)
        counts_destroy(&study->counts[players]);
}

unsigned study_next_players(unsigned sets, unsigned players) {
    while (++players <= BOARD_MOST_PLAYERS)
        if (sets >> players & 1)
            return players;
    return 0;
}

unsigned study_most_players(unsigned sets) {
    unsigned players = BOARD_MOST_PLAYERS;
    while (players > 1 && !(sets >> players & 1))
        players--;
    return players;
}

static Histogram *series_of(Tally *tally, unsigned players, const char *subject) {
    char name[SERIES_NAME_SIZE];
    snprintf(name, sizeof name, "%u.%s", players, subject);
    return tally_series(tally, span_of(name));
}

static Histogram *wins_of(Tally *tally, unsigned players, unsigned seat) {
    return series_of(tally, players, (const char[]){board_seat_letter(seat), '\0'});
}

static void write_run(const Study *study, Buffer *run) {
    buffer_format(run, "seed %" PRIu64 "\ngames %" PRIu64 "\nmax-moves %" PRIu32 "\nplayers",
                  study->seed, study->games, study->max_moves);
    for (unsigned players = 0; (players = study_next_players(study->sets, players));)
        buffer_format(run, " %u", players);
    buffer_format(run, "\ntable %s\nset ", study_table_names[study->table]);
    words_quote(run, buffer_span(&study->set));
    buffer_add_byte(run, '\n');
    board_write(&study->board, run);
}

void study_to_tally(const Study *study, Tally *tally) {
    write_run(study, &tally->run);
    for (unsigned players = 0; (players = study_next_players(study->sets, players));) {
        const Counts *counts = &study->counts[players];
        for (unsigned seat = 0; seat < players; seat++)
            histogram_merge(wins_of(tally, players, seat), &counts->wins[seat]);
        histogram_add(series_of(tally, players, "draw"), 0, counts->draws);
        histogram_add(series_of(tally, players, "unfinished"), 0, counts->unfinished);
        histogram_merge(series_of(tally, players, "visits"), &counts->visits);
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

static bool read_sets(Study *study, Words *words, Reader *reader) {
    uint64_t players = 0;
    bool sound = read_setting(words, reader, "players");
    for (size_t at = 1; sound && at < words->count; at++)
        if ((sound = words_number(words, reader, at, "players", 1, BOARD_MOST_PLAYERS, &players)))
            study->sets |= 1U << players;
    return sound;
}

static bool read_run(Study *study, Words *words, Reader *reader) {
    uint64_t max_moves = 0;
    if (!read_count(words, reader, "seed", 0, UINT64_MAX, &study->seed) ||
        !read_count(words, reader, "games", 1, INT64_MAX, &study->games) ||
        !read_count(words, reader, "max-moves", 1, SIMULATION_MOST_MOVES, &max_moves) ||
        !read_sets(study, words, reader) || !read_setting(words, reader, "table"))
        return false;
    int table = span_find_keyword(words->word[1], study_table_names);
    if (table < 0 || !read_setting(words, reader, "set"))
        return false;
    study->max_moves = (uint32_t)max_moves;
    study->table = (StudyTable)table;
    buffer_add(&study->set, words->word[1]);
    return board_read(&study->board, reader,
                      &(BoardRequest){.most_players = study_most_players(study->sets)});
}

static bool read_counts(Study *study, Tally *tally, unsigned players) {
    Counts *counts = &study->counts[players];
    for (unsigned seat = 0; seat < players; seat++)
        histogram_merge(&counts->wins[seat], wins_of(tally, players, seat));
    counts->draws = histogram_total(series_of(tally, players, "draw"));
    counts->unfinished = histogram_total(series_of(tally, players, "unfinished"));
    histogram_merge(&counts->visits, series_of(tally, players, "visits"));
    return counts_games(counts) == study->games;
}

const char *study_from_tally(Study *study, Tally *tally) {
    Reader reader;
    Words words = {0};
    *study = (Study){0};
    reader_from_memory(&reader, buffer_span(&tally->run), "tally");
    bool sound = read_run(study, &words, &reader);
    words_destroy(&words);
    reader_destroy(&reader);
    if (!sound)
        return "the tallies do not describe a run that this release can read";
    for (unsigned players = 0; (players = study_next_players(study->sets, players));)
        if (!read_counts(study, tally, players))
            return "the tallies do not add up to the games of their run";
    return NULL;
}
