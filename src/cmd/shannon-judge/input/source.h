/* Reads the positions that the verbs work on: it loads each graph, finds its terminals, and checks
 * and makes its moves. After an illegal move that graph is skipped. After any other error the rest
 * of the file is skipped. */
#ifndef CMD_SHANNON_JUDGE_INPUT_SOURCE_H
#define CMD_SHANNON_JUDGE_INPUT_SOURCE_H

#include "cmd/common/graph_options.h"
#include "cmd/shannon-judge/input/entry.h"

extern const Option option_spanning, option_moves;

/* For a verb's list of options. */
#define SOURCE_OPTIONS \
    &option_hole, &option_garden, &option_spanning, &option_moves, GRAPH_LOAD_OPTIONS

typedef Status EntryHandler(Entry *entry, void *context);

typedef struct {
    LoadOptions load;
    const char *hole, *garden, *moves_file; /* NULL if not given */
    Graph moves;
    bool spanning;
    bool without_terminals; /* set by a verb that chooses the terminals itself */
    uint64_t count;         /* graphs so far */
    Entry entry;
    EntryHandler *handle;
    void *context;
} Source;

/* Also reads the file of --moves. Call source_destroy even if this fails. */
Status source_init(Source *source, const Arguments *arguments, EntryHandler *handle, void *context);
void source_destroy(Source *source);

/* Calls the handler for each position that the loader gives. */
Status source_read(Source *source, GraphLoader *loader);

/* The same for one file. It is an InputHandler whose context is the Source. */
Status source_read_file(Reader *reader, void *context);

/* Calls the handler for each position in the files that the arguments name. */
Status source_read_all(const Arguments *arguments, EntryHandler *handle, void *context);

/* Whether the graphs or --moves will be read from standard input. */
bool source_takes_standard_input(const Arguments *arguments);

/* Finds the terminals and makes the moves of an entry whose graph and place have just been set. It
 * prints nothing, so any thread may call it: an error is left in the entry's `fault`. If there are
 * no moves, it allocates nothing and takes constant time. */
Status source_prepare_entry(const Source *source, Entry *entry);

#endif
