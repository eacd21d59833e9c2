/* A reading is one way in which a file's rows could hold a graph. Each has a function that tests it
 * against the rows, fills in a Layout, and says how well the rows support it. layout.c has the
 * table of readings and chooses among them. */
#ifndef GRAPH_TABULAR_READINGS_READING_H
#define GRAPH_TABULAR_READINGS_READING_H

#include "graph/tabular/layout.h"
#include "graph/tabular/readings/excerpt.h"

typedef enum {
    SUPPORT_NONE,     /* some row contradicts it */
    SUPPORT_POSSIBLE, /* it is never chosen, but it is worth a mention */
    SUPPORT_DEFAULT,  /* the rows fit a plain list of edges */
    SUPPORT_LIKELY,   /* the shape of the rows suggests it */
    SUPPORT_PROVEN,   /* the file declares it, or agrees with it in ways that chance would not */
} Support;

/* So many edges listed from both ends, with no exception, prove adjacency lists or METIS. */
enum { READING_ENOUGH_PAIRS = 16 };

/* What the readings have to go by. */
typedef struct {
    Reader *reader; /* for looking further ahead, with sample.h */
    const LoadOptions *options;
    Excerpt cells;
    Excerpt packed;     /* the same, but with a run of tabs as one separator */
    size_t title_count; /* rows at the top that look like titles */
    size_t first_edge;  /* in a plain list, the row after the titles and counts */
    bool fits_list;
    bool has_links; /* an arrow or a dash stands between the ends of a plain list */
} Evidence;

typedef Support ReadingTest(const Evidence *evidence, Layout *layout);

struct Reading {
    ReadingTest *weigh;
    GraphFormat format; /* edges stands for csv too */
    const char *name;   /* for a notice; NULL if the reader gives one of its own */
    const char *option; /* what the user gives to choose it */
};

/* Each is in the file of its prefix. */
ReadingTest header_weigh_chosen, header_weigh_named, header_weigh_comment, header_weigh_likely;
ReadingTest columns_weigh_first_two, triples_weigh, columns_weigh_row_numbers;
ReadingTest shape_weigh_labelled_matrix, shape_weigh_matrix;
ReadingTest neighbours_weigh_colons, neighbours_weigh_arrows, neighbours_weigh_rows;

/* These are beside the readers of their formats. */
ReadingTest metis_weigh, tgf_weigh;

/* Whether --columns gives two numbers from 1, and not names. */
bool header_columns_are_numbers(const LoadOptions *options, uint64_t numbers[2]);

/* The row after a plain list's titles and counts. */
size_t columns_first_edge(const Excerpt *excerpt, const Layout *layout);

Dialect separator_find(Span text, const char **doubt);
size_t titles_count(const Excerpt *excerpt);

/* Whether the text is a word that a row below this one has as the end of an edge. */
bool titles_is_end_below(const Excerpt *excerpt, size_t row, Span text);

/* Whether the user has said, by --skip 0, that the first row is not a header or counts. */
static inline bool evidence_starts_with_edge(const Evidence *evidence) {
    return evidence->options->has_skip && evidence->options->skip == 0;
}

#endif
