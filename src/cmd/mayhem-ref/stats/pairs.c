/* Who beat whom: a row for each name against each opponent. Text has a cross table instead, and
 * under it a row for each pair. */
#include "base/memory.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/stats/tables.h"

#include <inttypes.h>

enum { MOST_CROSSED = TABLE_MOST_COLUMNS - 1 };

typedef struct {
    uint32_t rank, opponent_rank;
    HeadToHead results;
} PairRow;

typedef struct {
    PlayerRow *players;
    PairRow *rows;
    size_t player_count, row_count;
} PairTable;

static int by_ranks(const void *first_row, const void *second_row) {
    const PairRow *first = first_row, *second = second_row;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return (first->opponent_rank > second->opponent_rank) -
           (first->opponent_rank < second->opponent_rank);
}

static void list_rows(PairTable *pairs, const Standings *standings) {
    uint32_t *rank_of = memory_allocate(pairs->player_count, sizeof *rank_of);
    for (uint32_t rank = 0; rank < pairs->player_count; rank++)
        rank_of[pairs->players[rank].number] = rank;
    pairs->rows = memory_allocate(standings->pairs.count, 2 * sizeof(PairRow));
    for (uint32_t at = 0; at < standings->pairs.count; at++) {
        uint32_t first = rank_of[standings->pairings[at].first],
                 second = rank_of[standings->pairings[at].second];
        pairs->rows[pairs->row_count++] = (PairRow){first, second, standings->of_pair[at]};
        pairs->rows[pairs->row_count++] =
            (PairRow){second, first, head_to_head_reversed(standings->of_pair[at])};
    }
    qsort(pairs->rows, pairs->row_count, sizeof(PairRow), by_ranks);
    free(rank_of);
}

static void add_cross_cell(Table *table, const PairTable *pairs, uint32_t rank, uint32_t opponent) {
    const PairRow key = {.rank = rank, .opponent_rank = opponent};
    const PairRow *row = bsearch(&key, pairs->rows, pairs->row_count, sizeof key, by_ranks);
    Buffer cell = {0};
    if (row)
        buffer_format(&cell, "%" PRIu64 "-%" PRIu64 "-%" PRIu64, row->results.won,
                      row->results.lost, row->results.drawn);
    table_text(table, row ? buffer_span(&cell) : span_of("-"));
    buffer_destroy(&cell);
}

/* The heading is written as a row, so that the names in it are escaped. */
static void write_cross_table(const PairTable *pairs, TableStyle style) {
    Column columns[TABLE_MOST_COLUMNS];
    Table table;
    bool has_heading = !style.no_header;
    style.no_header = true;
    for (size_t at = 0; at <= pairs->player_count; at++)
        columns[at] = (Column){"", at ? COLUMN_NUMBERS : COLUMN_WORDS, 0};
    table_init(&table, style, TABLE_FITTED, columns, pairs->player_count + 1);
    for (size_t at = 0; has_heading && at <= pairs->player_count; at++)
        table_text(&table, at ? pairs->players[at - 1].name : span_of("won-lost-drawn"));
    for (uint32_t rank = 0; rank < pairs->player_count; rank++) {
        table_text(&table, pairs->players[rank].name);
        for (uint32_t opponent = 0; opponent < pairs->player_count; opponent++)
            add_cross_cell(&table, pairs, rank, opponent);
    }
    table_finish(&table);
    output_format("\n");
}

static void write_rows(const PairTable *pairs, TableStyle style) {
    static const Column columns[] = {HEAD_TO_HEAD_COLUMNS};
    Table table;
    table_init(&table, style, TABLE_FITTED, columns, COUNT_OF(columns));
    for (const PairRow *row = pairs->rows; row < pairs->rows + pairs->row_count; row++)
        if (style.format != TABLE_TEXT || row->rank < row->opponent_rank)
            head_to_head_cells(&table, pairs->players[row->rank].name,
                               pairs->players[row->opponent_rank].name, row->results);
    table_finish(&table);
}

void stats_write_pairs(const LogStats *stats) {
    PairTable pairs = {.players = stats_rank_players(stats),
                       .player_count = stats->standings.names.count};
    list_rows(&pairs, &stats->standings);
    if (stats->style.format == TABLE_TEXT && pairs.row_count && pairs.player_count <= MOST_CROSSED)
        write_cross_table(&pairs, stats->style);
    write_rows(&pairs, stats->style);
    free(pairs.rows);
    free(pairs.players);
}
