/* Where every verb gets its positions: graphs from the files, with their terminals found and their
 * moves checked and made. An illegal move costs its graph, and any other fault the rest of its
 * file. */
#ifndef CMD_SHANNON_JUDGE_SOURCE_H
#define CMD_SHANNON_JUDGE_SOURCE_H

#include "cmd/common/graph_options.h"
#include "cmd/shannon-judge/entry.h"

extern const Option option_hole, option_garden, option_moves;

/* For a verb's list of options. */
#define SOURCE_OPTIONS \
    &option_hole, &option_garden, &option_moves, &option_from, &option_repeats, &option_weights

typedef Status EntryHandler(Entry *entry, void *context);

typedef struct {
    LoadOptions load;
    const char *hole, *garden, *moves_file; /* NULL if not given */
    Graph moves;
    bool without_terminals; /* for a verb to set, if it chooses its own */
    uint64_t count;         /* graphs so far */
    Entry entry;
    EntryHandler *handle;
    void *context;
} Source;

/* Reads the file of --moves. The source is to be destroyed whatever the status. */
Status source_init(Source *source, const Arguments *arguments, EntryHandler *handle, void *context);
void source_destroy(Source *source);

/* Hands on each position that the loader gives. */
Status source_read(Source *source, GraphLoader *loader);

/* All of the above, over the operands. */
Status source_read_all(const Arguments *arguments, EntryHandler *handle, void *context);

/* For the graphs, or for --moves. */
bool source_takes_standard_input(const Arguments *arguments);

/* Makes a position of an entry whose graph and place are new. Prints nothing, so that threads may
 * call it: a status other than STATUS_DONE comes with the entry's fault. Allocates nothing and
 * takes constant time if there are no moves. */
Status source_prepare_entry(const Source *source, Entry *entry);

#endif
