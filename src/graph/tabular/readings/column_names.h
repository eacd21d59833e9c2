/* Recognises the names that people give to the two columns that hold the ends of an edge. */
#ifndef GRAPH_TABULAR_READINGS_COLUMN_NAMES_H
#define GRAPH_TABULAR_READINGS_COLUMN_NAMES_H

#include "graph/tabular/readings/excerpt.h"

/* Only so many columns are looked at. */
enum { COLUMN_NAMES_MOST = 64 };

/* Finds a pair such as source and target. Unless the row `is_header`, the pair must not be
 * vertices. */
bool column_names_find_sure(const Excerpt *excerpt, size_t row, bool is_header, size_t ends[2]);

/* Finds a pair such as start and end, or gene1 and gene2, in or near the column `first`. */
bool column_names_find_likely(const Excerpt *excerpt, size_t row, size_t first, size_t ends[2]);

/* Finds u and v. */
bool column_names_find_letters(const Excerpt *excerpt, size_t row, size_t ends[2]);

/* Whether a column of this name would number the rows. */
bool column_names_is_index(Span cell);

/* Whether the supposed column names also occur as vertices in another row, apart from their final
 * digits. If so, the row is an edge. Repeats of the row itself do not count. */
bool column_names_are_vertices(const Excerpt *excerpt, size_t row, const size_t ends[2]);

#endif
