#include "graph/formats/common/edge_values.h"

#include "base/suggestion.h"
#include "graph/tabular/cell.h"

bool edge_values_resembles_state(Span word) {
    return suggestion_among(span_trim(word), tunnel_state_names) != NULL;
}

TunnelState edge_values_read_state(GraphLoader *loader, Span word, uint64_t line) {
    word = span_trim(word);
    int state = word.length ? span_find_keyword(word, tunnel_state_names) : TUNNEL_OPEN;
    if (state >= 0)
        return (TunnelState)state;
    const char *meant = suggestion_among(word, tunnel_state_names);
    if (meant && graph_loader_is_first_time(loader, ONCE_DOUBTFUL_STATE))
        graph_loader_guess(loader, line,
                           "the unknown state '%.*s' was read as open; did you mean '%s'?",
                           SPAN_SHOWN(word), meant);
    if (!meant && graph_loader_is_first_time(loader, ONCE_FOREIGN_STATE))
        graph_loader_notice(
            loader, line,
            "the unknown state '%.*s' was read as open; a tunnel is open, reinforced or destroyed",
            SPAN_SHOWN(word));
    return TUNNEL_OPEN;
}

void edge_values_drop_state(GraphLoader *loader, Span word) {
    if (span_find_keyword(word, tunnel_state_names) > TUNNEL_OPEN &&
        graph_loader_is_first_time(loader, ONCE_DOUBTFUL_STATE))
        graph_loader_guess(loader, loader->reader->line,
                           "'%.*s' was not read as a state; for that, the header must name its "
                           "column state",
                           SPAN_SHOWN(word));
}

static bool wants_notice(const GraphLoader *loader) {
    return loader->options.weights != WEIGHTS_IGNORE && !(loader->reported & ONCE_WEIGHT);
}

void edge_values_drop_weight(GraphLoader *loader, Span value, uint64_t line) {
    double weight = 0;
    if (!wants_notice(loader) || !cell_read_number(span_trim(value), &weight) || weight == 1)
        return;
    loader->reported |= ONCE_WEIGHT;
    graph_loader_notice(
        loader, line, "the weight %.*s and any others were dropped, so each edge counts once; %s",
        SPAN_SHOWN(span_trim(value)),
        loader->has_entries ? "give --weights count for parallel edges, or --weights ignore"
                            : "--weights ignore drops them without this notice");
}

void edge_values_drop_number(GraphLoader *loader, Span value) {
    size_t at = 0;
    while (at < value.length && ascii_is_digit(value.text[at]))
        at++;
    if (at == 0 || (at > 1 && value.text[0] == '0') || (value.length == 1 && value.text[0] == '1'))
        return;
    if (at == value.length || (at + 2 == value.length && span_is(span_after(value, at), ".0")))
        edge_values_drop_weight(loader, value, loader->reader->line);
}
