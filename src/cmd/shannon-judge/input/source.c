#include "cmd/shannon-judge/input/source.h"

#include "cli/input.h"

const Option option_spanning = {0, "spanning", NULL, "the woodchuck must connect every vertex"};
const Option option_moves = {'m', "moves", "FILE", "further moves, made after each graph's own"};

static bool check_terminals_differ(Entry *entry) {
    const ShannonPosition *position = &entry->position;
    NameRoom room;
    if (position->hole != position->garden)
        return true;
    if (position->graph.vertex_count == 0) {
        buffer_add_string(&entry->fault, "the graph has no vertices; a game needs two");
        return false;
    }
    if (position->graph.terminals_line)
        entry->fault_place.line = position->graph.terminals_line;
    Span name = graph_vertex_name(&position->graph, position->hole, &room);
    buffer_format(&entry->fault, "the hole and the garden are both '%.*s'; %s", SPAN_SHOWN(name),
                  position->graph.vertex_count == 1 ? "a game needs two vertices"
                                                    : "name another with --hole or --garden");
    return false;
}

static bool find_terminals(const Source *source, Entry *entry) {
    ShannonPosition *position = &entry->position;
    if (!source->hole)
        position->hole = graph_default_hole(&position->graph, &entry->guessed);
    else if (!graph_options_find_vertex(&position->graph, &option_hole, source->hole,
                                        &position->hole, &entry->fault))
        return false;
    if (!source->garden)
        position->garden = graph_default_garden(&position->graph, &entry->guessed);
    else if (!graph_options_find_vertex(&position->graph, &option_garden, source->garden,
                                        &position->garden, &entry->fault))
        return false;
    return check_terminals_differ(entry);
}

static bool check_spanning(const Source *source, Entry *entry) {
    if (source->hole || source->garden || source->without_terminals)
        buffer_add_string(&entry->fault,
                          "this graph is for the spanning game, which has no terminals to choose; "
                          "remove its line 'spanning' for the ordinary game");
    else if (entry->position.graph.vertex_count == 0)
        buffer_add_string(&entry->fault, "the graph has no vertices; the spanning game needs one");
    return entry->fault.length == 0;
}

static bool add_further_moves(const Graph *further, Entry *entry) {
    Graph *graph = &entry->position.graph;
    Side next =
        graph->move_count ? side_opposite(graph->moves[graph->move_count - 1].side) : graph->turn;
    if (next == SIDE_NONE) {
        graph->turn = further->turn;
    } else if (further->turn == side_opposite(next)) {
        buffer_format(&entry->fault, "it is the %s's move, but %s gives the turn to the %s",
                      side_name(next), entry->moves_file, side_name(further->turn));
        return false;
    }
    for (size_t at = 0; at < further->move_count; at++) {
        const Move *move = &further->moves[at];
        graph_add_move(graph, move->side, graph_move_end(further, move, 0),
                       graph_move_end(further, move, 1), move->line);
    }
    return true;
}

Status source_prepare_entry(const Source *source, Entry *entry) {
    ShannonPosition *position = &entry->position;
    entry->guessed = false;
    entry->own_move_count = position->graph.move_count;
    entry->moves_file = source->moves_file;
    entry->fault.length = 0;
    entry->fault_place = entry->place;
    position->hole = position->garden = NO_VERTEX;
    position->graph.spanning |= source->spanning;
    if (position->graph.spanning ? !check_spanning(source, entry)
                                 : !source->without_terminals && !find_terminals(source, entry))
        return STATUS_INVALID;
    if (source->moves_file && !add_further_moves(&source->moves, entry))
        return STATUS_INVALID;
    if (position_play_record(position, &entry->fault))
        return STATUS_DONE;
    entry->fault_place = entry_move_place(entry, position->played_count);
    return STATUS_NO;
}

static void announce_terminals(const GraphLoader *loader, const Entry *entry) {
    const ShannonPosition *position = &entry->position;
    NameRoom rooms[2];
    Span hole = graph_vertex_name(&position->graph, position->hole, &rooms[0]);
    Span garden = graph_vertex_name(&position->graph, position->garden, &rooms[1]);
    graph_loader_guess(
        loader, entry->place.line,
        "taking '%.*s' as the hole and '%.*s' as the garden; --hole and --garden choose "
        "others",
        SPAN_SHOWN(hole), SPAN_SHOWN(garden));
}

/* Guessed terminals get only one notice in each file, since every row names them too. */
static Status take_graph(Source *source, const GraphLoader *loader, bool *announced) {
    Entry *entry = &source->entry;
    entry->number = ++source->count;
    entry->place = (Place){loader->reader->name, loader->first_line};
    entry->format = loader->format;
    entry->line = loader->line;
    if (loader->doubtful)
        return message_error(
            STATUS_INVALID, entry->place,
            "most edges, but not all, are listed in both directions, and the result depends on "
            "what that means; "
            "give --repeats merge to make the graph simple, --repeats mutual to read just each "
            "such pair as one tunnel, or --repeats keep to read it as two");
    Status status = source_prepare_entry(source, entry);
    if (entry->guessed && status != STATUS_INVALID && !*announced &&
        entry->format != FORMAT_GRAPH6 && entry->format != FORMAT_SPARSE6) {
        announce_terminals(loader, entry);
        *announced = true;
    }
    if (reader_failed(loader->reader))
        return STATUS_INVALID;
    if (status != STATUS_DONE)
        return message_error(status, entry->fault_place, "%s", buffer_string(&entry->fault));
    return source->handle(entry, source->context);
}

Status source_read(Source *source, GraphLoader *loader) {
    Status status = STATUS_DONE;
    bool announced = false;
    while (status <= STATUS_NO && !source->entry.stop_reading &&
           graph_load(loader, &source->entry.position.graph))
        status = status_highest(status, take_graph(source, loader, &announced));
    return status;
}

static Status read_moves(Reader *reader, void *context) {
    Source *source = context;
    source->moves_file = reader->name;
    graph_load_moves(reader, &source->moves);
    return STATUS_DONE;
}

static bool reads_standard_input(const Arguments *arguments) {
    for (size_t at = 0; at < arguments->operand_count; at++)
        if (strcmp(arguments->operands[at], "-") == 0)
            return true;
    return arguments->operand_count == 0;
}

bool source_takes_standard_input(const Arguments *arguments) {
    return reads_standard_input(arguments) ||
           strcmp(arguments_text(arguments, &option_moves, ""), "-") == 0;
}

Status source_init(Source *source, const Arguments *arguments, EntryHandler *handle,
                   void *context) {
    arguments_exclude(arguments, &option_spanning, &option_hole);
    arguments_exclude(arguments, &option_spanning, &option_garden);
    *source = (Source){.load = graph_load_options(arguments),
                       .hole = arguments_text(arguments, &option_hole, NULL),
                       .garden = arguments_text(arguments, &option_garden, NULL),
                       .spanning = arguments_has(arguments, &option_spanning),
                       .handle = handle,
                       .context = context};
    graph_init(&source->moves);
    entry_init(&source->entry);
    const char *path = arguments_text(arguments, &option_moves, NULL);
    if (path && strcmp(path, "-") == 0 && reads_standard_input(arguments))
        return message_error(STATUS_INVALID, NOWHERE,
                             "--moves - takes standard input, so the graph must be in a file");
    return path ? input_read_file(path, read_moves, source) : STATUS_DONE;
}

void source_destroy(Source *source) {
    graph_destroy(&source->moves);
    entry_destroy(&source->entry);
}

Status source_read_file(Reader *reader, void *context) {
    Source *source = context;
    GraphLoader loader;
    graph_loader_init(&loader, reader, source->load);
    Status status = source_read(source, &loader);
    graph_loader_destroy(&loader);
    return status;
}

Status source_read_all(const Arguments *arguments, EntryHandler *handle, void *context) {
    Source source;
    Status status = source_init(&source, arguments, handle, context);
    if (status == STATUS_DONE)
        status = input_read_all(arguments, source_read_file, &source);
    source_destroy(&source);
    return status;
}
