/* One position of the input, with where it came from, and the table cells that describe it. */
#ifndef CMD_SHANNON_JUDGE_ENTRY_H
#define CMD_SHANNON_JUDGE_ENTRY_H

#include "cli/message.h"
#include "graph/loader.h"
#include "shannon/rules/position.h"
#include "text/table.h"

typedef struct {
    ShannonPosition position;
    uint64_t number; /* in the run, from 1 */
    Place place;
    GraphFormat format;
    Span line; /* in graph6 and sparse6, its text */

    /* Set by source_prepare_entry. */
    bool guessed;           /* a terminal is merely the first or last vertex */
    size_t own_move_count;  /* the others are from --moves */
    const char *moves_file; /* as messages name it */
    Buffer fault;
    Place fault_place;

    bool stop_reading; /* for a handler to set, if it wants no more */
} Entry;

void entry_init(Entry *entry);
void entry_destroy(Entry *entry);

Place entry_move_place(const Entry *entry, size_t index);

/* A cell with a side, or with none. */
void entry_side_cell(Side side, Table *table);

/* As a record has it, or missing for NO_TUNNEL. */
void entry_move_cell(const Entry *entry, Side side, uint32_t tunnel, Table *table);

/* The cells "graph hole garden". */
void entry_opening_cells(const Entry *entry, Table *table);

#endif
