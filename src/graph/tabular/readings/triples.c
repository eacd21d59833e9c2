/* The reading of rows as a source, a relation and a target. The relations are told from vertices by
 * being few, and by occurring in no other column. */
#include "graph/tabular/readings/reading.h"

enum { MANY_TRIPLES = 8 };

/* Whether the text is in any column but the second. */
static bool is_beside_relations(const Excerpt *excerpt, size_t top, Span text) {
    for (size_t row = top; row < excerpt->row_count; row++)
        for (size_t column = 0; column < excerpt->row[row].width; column++)
            if (column != 1 && span_equals(excerpt_cell(excerpt, row, column), text))
                return true;
    return false;
}

typedef struct {
    size_t count, relations; /* the rows that have a relation, and the different relations */
    bool repeats_pair;       /* two rows start alike, and would be parallel edges in a plain list */
} TripleCounts;

/* False unless each row is a lone vertex, or has a target after a relation that is not a vertex. */
static bool count_triples(const Excerpt *excerpt, size_t top, TripleCounts *counts) {
    for (size_t row = top; row < excerpt->row_count; row++) {
        Span relation = excerpt_cell(excerpt, row, 1);
        if (excerpt->row[row].width == 1)
            continue;
        bool is_last = !excerpt_column_has(excerpt, row + 1, 1, relation);
        if (excerpt->row[row].width == 2 || excerpt->row[row].margin ||
            (is_last && is_beside_relations(excerpt, top, relation)))
            return false;
        counts->count++;
        counts->relations += is_last;
        for (size_t other = top; other < row; other++)
            counts->repeats_pair |=
                span_equals(excerpt_cell(excerpt, other, 0), excerpt_cell(excerpt, row, 0)) &&
                span_equals(excerpt_cell(excerpt, other, 1), relation);
    }
    return counts->count > 0;
}

/* Without a target that is a source too, the rows could as well be edges with labels. */
static Support weigh_unlinked(const Excerpt *excerpt, size_t top, TripleCounts counts) {
    size_t targets = excerpt_count_distinct(excerpt, top, 2);
    if (excerpt_has_numbers(excerpt, top, 2) || counts.relations > targets)
        return SUPPORT_NONE;
    if (2 * counts.relations > counts.count || counts.relations == targets)
        return counts.repeats_pair ? SUPPORT_POSSIBLE : SUPPORT_NONE;
    Span last_target = excerpt_cell(excerpt, excerpt->row_count - 1, 2);
    bool has_dates = last_target.length && ascii_is_digit(last_target.text[0]);
    bool has_lone_vertices = counts.count < excerpt->row_count - top;
    bool is_regular = counts.count >= MANY_TRIPLES &&
                      (counts.relations == 1 || !excerpt_is_uniform(excerpt, top));
    return !has_dates && (counts.repeats_pair || has_lone_vertices || is_regular)
               ? SUPPORT_LIKELY
               : SUPPORT_POSSIBLE;
}

/* The sources and the targets must be of one kind. Numbers can be both only if words join them. */
static Support weigh_relations(const Excerpt *excerpt, size_t top) {
    TripleCounts counts = {0};
    bool is_numbered = excerpt_has_numbers(excerpt, top, 0),
         has_one_width = excerpt_is_uniform(excerpt, top);
    if (is_numbered && excerpt_has_numbers(excerpt, top, 1))
        return SUPPORT_NONE;
    if (!count_triples(excerpt, top, &counts))
        return has_one_width && excerpt_has_vertices_after_ends(excerpt, top) ? SUPPORT_POSSIBLE
                                                                              : SUPPORT_NONE;
    size_t links = excerpt_count_shared(excerpt, top, 2, 0);
    /* A few lines of prose may share a word by chance. */
    if (links == 0 || (!has_one_width && counts.count < MANY_TRIPLES && 2 * links < counts.count))
        return weigh_unlinked(excerpt, top, counts);
    if (2 * counts.relations > counts.count || (is_numbered && counts.relations > 1))
        return SUPPORT_POSSIBLE;
    return is_numbered ? SUPPORT_LIKELY : SUPPORT_PROVEN;
}

/* Whether none of the row's three cells occurs again. */
static bool heads_triples(const Excerpt *excerpt, size_t row) {
    return excerpt->row[row].width == 3 && excerpt_is_uniform(excerpt, row) &&
           excerpt->row_count > row + 2 &&
           !excerpt_column_has(excerpt, row + 1, 1, excerpt_cell(excerpt, row, 1)) &&
           !is_beside_relations(excerpt, row + 1, excerpt_cell(excerpt, row, 0)) &&
           !is_beside_relations(excerpt, row + 1, excerpt_cell(excerpt, row, 2));
}

/* Without a header, and with blanks or tabs, these rows are SIF. That lets a row have no target or
 * several, so rows at the top are not taken as titles. */
Support triples_weigh(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    bool has_blanks = strchr(" \t", layout->dialect.separator) != NULL;
    size_t top = has_blanks && !excerpt_is_uniform(excerpt, evidence->title_count + 1)
                     ? 0
                     : evidence->title_count;
    if (top >= excerpt->row_count || evidence->has_links)
        return SUPPORT_NONE;
    layout->header = !evidence_starts_with_edge(evidence) && heads_triples(excerpt, top)
                         ? HEADER_GUESSED
                         : HEADER_NONE;
    Layout headed = *layout;
    if (layout->header && header_weigh_likely(evidence, &headed) &&
        headed.ends[0] + headed.ends[1] > 1)
        return SUPPORT_NONE;
    Support support = weigh_relations(excerpt, top + (layout->header != HEADER_NONE));
    layout->title_count = top;
    layout->ends[1] = 2;
    layout->width = excerpt->row[top].width;
    layout->has_known_ends = true;
    bool has_extras = layout->width > 3 && excerpt_is_uniform(excerpt, top) &&
                      !excerpt_count_shared(excerpt, top, 3, 0);
    if (!layout->header && !has_extras && (has_blanks || !excerpt_is_uniform(excerpt, top)))
        layout->format = &format_sif;
    if (evidence->options->format)
        return layout->format == &format_sif || support == SUPPORT_NONE ? SUPPORT_NONE
                                                                        : SUPPORT_POSSIBLE;
    return has_extras && support == SUPPORT_PROVEN ? SUPPORT_LIKELY : support;
}
