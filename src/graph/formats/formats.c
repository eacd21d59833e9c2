#include "graph/formats/formats.h"

#include "base/utf8.h"

TunnelState format_parse_state(Span word) {
    int state = span_find_keyword(span_trim(word), tunnel_state_names);
    return state < 0 ? TUNNEL_OPEN : (TunnelState)state;
}

bool format_all_names(const Graph *graph, bool (*test)(Span name)) {
    for (uint32_t vertex = 0; graph->naming == NAMING_TEXT && vertex < graph->vertex_count;
         vertex++)
        if (!test(names_get(&graph->names, vertex)))
            return false;
    return true;
}

bool format_is_plain_text(Span text) {
    while (text.length) {
        uint32_t code = utf8_take(&text);
        if ((code < ' ' && code != '\t' && code != '\n') || code == 0xFEFF)
            return false;
    }
    return true;
}
