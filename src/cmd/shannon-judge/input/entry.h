/* One position of the input, with where it came from, and the table cells that describe it. */
#ifndef CMD_SHANNON_JUDGE_INPUT_ENTRY_H
#define CMD_SHANNON_JUDGE_INPUT_ENTRY_H

#include "cli/message.h"
#include "graph/loader.h"
#include "shannon/rules/position.h"
#include "text/table.h"

typedef struct {
    ShannonPosition position;
    uint64_t number; /* its place among all the graphs read, from 1 */
    Place place;
    GraphFormat format;
    Span line; /* the line that it was read from, in graph6 and sparse6 only */

    /* Set by source_prepare_entry. */
    bool guessed;           /* nothing named a terminal, so the first or last vertex was taken */
    size_t own_move_count;  /* the moves in the graph's file; the rest come from --moves */
    const char *moves_file; /* as messages name it */
    Buffer fault;
    Place fault_place;

    bool stop_reading; /* set by a handler that wants no more entries */
} Entry;

void entry_init(Entry *entry);
void entry_destroy(Entry *entry);

/* The file and line of move `index`. */
Place entry_move_place(const Entry *entry, size_t index);

/* Adds a cell with the side's name, or a missing cell for SIDE_NONE. */
void entry_side_cell(Side side, Table *table);

/* Adds a cell with the move as a record writes it, or a missing cell for NO_TUNNEL. */
void entry_move_cell(const Entry *entry, Side side, uint32_t tunnel, Table *table);

/* Adds the cell "graph". */
void entry_name_cell(const Entry *entry, Table *table);

/* Adds the cells "graph", "hole" and "garden". The last two are missing in the spanning game. */
void entry_opening_cells(const Entry *entry, Table *table);

#endif
