#include "cmd/shannon-judge/input/entry.h"

void entry_init(Entry *entry) {
    *entry = (Entry){0};
    position_init(&entry->position);
}

void entry_destroy(Entry *entry) {
    position_destroy(&entry->position);
    buffer_destroy(&entry->fault);
}

Place entry_move_place(const Entry *entry, size_t index) {
    return (Place){index < entry->own_move_count ? entry->place.file : entry->moves_file,
                   entry->position.graph.moves[index].line};
}

void entry_name_cell(const Entry *entry, Table *table) {
    const Buffer *name = &entry->position.graph.name;
    NameRoom room;
    table_text(table, name->length ? buffer_span(name) : graph_spell_number(entry->number, &room));
}

static void entry_vertex_cell(const Entry *entry, uint32_t vertex, Table *table) {
    NameRoom room;
    if (vertex == NO_VERTEX)
        table_missing(table);
    else
        table_text(table, graph_vertex_name(&entry->position.graph, vertex, &room));
}

void entry_side_cell(Side side, Table *table) {
    if (side == SIDE_NONE)
        table_missing(table);
    else
        table_string(table, side_name(side));
}

void entry_move_cell(const Entry *entry, Side side, uint32_t tunnel, Table *table) {
    if (tunnel == NO_TUNNEL) {
        table_missing(table);
        return;
    }
    Buffer line = {0};
    position_write_move(&entry->position, side, tunnel, &line);
    table_text(table, (Span){line.text, line.length - 1});
    buffer_destroy(&line);
}

void entry_opening_cells(const Entry *entry, Table *table) {
    entry_name_cell(entry, table);
    entry_vertex_cell(entry, entry->position.hole, table);
    entry_vertex_cell(entry, entry->position.garden, table);
}
