#include "graph/formats/format.h"

#include "base/utf8.h"
#include "text/escape.h"

#define LIST_FORMAT(name) &(name),
const GraphFormat graph_formats[] = {GRAPH_FORMATS(LIST_FORMAT) FORMAT_UNKNOWN};

static const Choice *choice_at(size_t index, bool writable) {
    for (const GraphFormat *row = graph_formats; *row; row++)
        if ((writable ? (*row)->write != NULL : (*row)->read != NULL) && index-- == 0)
            return &(*row)->choice;
    return NULL;
}

const Choice *graph_formats_readable(size_t index) {
    return choice_at(index, false);
}

const Choice *graph_formats_writable(size_t index) {
    return choice_at(index, true);
}

bool format_all_names(const Graph *graph, bool (*test)(Span name)) {
    for (uint32_t vertex = 0; graph->naming == NAMING_TEXT && vertex < graph->vertex_count;
         vertex++)
        if (!test(names_get(&graph->names, vertex)))
            return false;
    return true;
}

bool format_is_plain_text(Span text, const char *allowed) {
    while (text.length) {
        uint32_t code = utf8_take(&text);
        if ((escape_is_control(code) && !strchr(allowed, (int)code)) || code == 0xFEFF)
            return false;
    }
    return true;
}
