/* The options of every verb that reads graphs. */
#ifndef CMD_COMMON_GRAPH_OPTIONS_H
#define CMD_COMMON_GRAPH_OPTIONS_H

#include "cli/arguments.h"
#include "graph/loader.h"

extern const Option option_from, option_repeats, option_weights, option_columns, option_skip,
    option_strict, option_hole, option_garden;

/* For a verb's list of options. */
#define GRAPH_LOAD_OPTIONS \
    &option_from, &option_columns, &option_skip, &option_repeats, &option_weights, &option_strict

/* Notices go to standard error. */
LoadOptions graph_load_options(const Arguments *arguments);

/* The format in the list that an option names, or `fallback` if the option is not given. */
GraphFormat graph_options_format(const Arguments *arguments, const Option *option,
                                 ChoiceList *formats, GraphFormat fallback);

/* Finds the vertex that --hole or --garden names. If there is none, it explains in `fault`. */
bool graph_options_find_vertex(const Graph *graph, const Option *option, const char *name,
                               uint32_t *vertex, Buffer *fault);

#endif
