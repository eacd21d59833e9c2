/* Chooses a layout by weighing whole readings of the file against each other. Every reading that
 * the options allow is tested against the rows, and the best supported one wins. Unless it is
 * proven, the runner-up is reported with the option that chooses it. If none fits, the file is read
 * as a plain list, whose reader names the first row that is wrong. The tests look at a sample of
 * bounded size, so the cost does not grow with the file. */
#include "graph/tabular/readings/reading.h"

/* Of two readings with equal support, the earlier wins. */
static const Reading readings[] = {
    {header_weigh_chosen, &format_edges, NULL, NULL},
    {metis_weigh, &format_metis, "METIS", "--from metis"},
    {tgf_weigh, &format_tgf, "TGF", "--from tgf"},
    {neighbours_weigh_colons, &format_adjlist, "an adjacency list", "--from adjlist"},
    {neighbours_weigh_arrows, &format_adjlist, "an adjacency list", "--from adjlist"},
    {shape_weigh_labelled_matrix, &format_matrix, NULL, NULL},
    {header_weigh_named, &format_edges, NULL, NULL},
    {header_weigh_comment, &format_edges, NULL, NULL},
    {triples_weigh, &format_edges, "rows of source, relation and target",
     "--columns 1,3 or --from sif"},
    {neighbours_weigh_rows, &format_adjlist, "an adjacency list", "--from adjlist"},
    {shape_weigh_matrix, &format_matrix, "a matrix", "--from matrix"},
    {header_weigh_likely, &format_edges, NULL, NULL},
    {columns_weigh_row_numbers, &format_edges, "a list of edges in columns 2 and 3",
     "--columns 2,3"},
    {columns_weigh_first_two, &format_edges, "a list of edges in columns 1 and 2", "--columns 1,2"},
};

static const Reading *const plain_list = &readings[COUNT_OF(readings) - 1];

static bool is_allowed(const Reading *reading, const LoadOptions *options) {
    GraphFormat wanted = options->format == &format_csv ? &format_edges : options->format;
    if (options->columns[0].length)
        return reading->format == &format_edges && (!reading->name || reading == plain_list);
    return wanted == FORMAT_UNKNOWN || wanted == reading->format;
}

/* `best` comes in as the plain list, which has been weighed already. */
static void weigh_readings(const Evidence *evidence, Layout blank, Layout *best) {
    Support most = SUPPORT_DEFAULT, rival = SUPPORT_NONE;
    const Reading *runner_up = NULL;
    for (const Reading *reading = readings; reading < plain_list && most < SUPPORT_PROVEN;
         reading++) {
        Layout layout = blank;
        layout.format = reading->format;
        layout.reading = reading;
        Support support = is_allowed(reading, evidence->options) ? reading->weigh(evidence, &layout)
                                                                 : SUPPORT_NONE;
        if (support > most) {
            most = support;
            *best = layout;
        } else if (support > rival && reading->name) {
            rival = support;
            runner_up = reading;
        }
    }
    if (most < SUPPORT_PROVEN && best->reading->name)
        best->rival = best->reading == plain_list ? runner_up : plain_list;
}

/* Both edge lists and CSV may use tabs. Such a file is called CSV if it has a header, or if a cell
 * holds a space. */
static GraphFormat list_format(const Excerpt *excerpt, const Layout *layout) {
    Span text = buffer_span(&excerpt->texts.text);
    if (layout->dialect.notation)
        return &format_edges;
    if (layout->dialect.separator == '\t')
        return layout->header || memchr(text.text, ' ', text.length) ? &format_csv : &format_edges;
    return layout->dialect.separator == ' ' ? &format_edges : &format_csv;
}

static void apply_column_numbers(const LoadOptions *options, Layout *layout) {
    uint64_t numbers[2];
    if (!header_columns_are_numbers(options, numbers))
        return;
    for (int end = 0; end < 2; end++)
        layout->ends[end] = (size_t)numbers[end] - 1;
    layout->has_known_ends = true;
}

static bool has_numbered_ends(const Excerpt *excerpt, const Layout *layout) {
    size_t top = layout->title_count + (layout->header != HEADER_NONE);
    return excerpt_count_numbers(excerpt, top, layout->ends[0]) +
               excerpt_count_numbers(excerpt, top, layout->ends[1]) + 2 * top ==
           2 * excerpt->row_count;
}

static void evidence_init(Evidence *evidence, Sample sample, Dialect dialect,
                          bool may_have_titles) {
    excerpt_init(&evidence->cells, sample, dialect);
    dialect.skips_empty_cells = dialect.separator == '\t';
    evidence->packed = evidence->cells;
    if (dialect.skips_empty_cells)
        excerpt_init(&evidence->packed, sample, dialect);
    size_t titles = may_have_titles ? titles_count(&evidence->cells) : 0;
    evidence->title_count =
        titles < evidence->packed.row_count ? titles : evidence->packed.row_count;
}

static void weigh_plain_list(Evidence *evidence, Layout *layout) {
    evidence->fits_list = plain_list->weigh(evidence, layout) != SUPPORT_NONE;
    evidence->has_links = layout->ends[1] > layout->ends[0] + 1;
    evidence->first_edge = columns_first_edge(&evidence->packed, layout);
}

Layout layout_find(Reader *reader, const LoadOptions *options) {
    Sample sample = sample_take(reader, SAMPLE_LINES);
    Layout blank = {.format = &format_edges, .reading = plain_list, .ends = {0, 1}, .width = 2};
    const char *separator_doubt = NULL;
    bool is_declared_list =
        is_allowed(plain_list, options) && sample_has_comment(sample.text, LAYOUT_NO_HEADER);
    blank.dialect = separator_find(sample.text, &separator_doubt);
    if (is_allowed(&(Reading){.format = &format_adjlist}, options) &&
        sample_has_comment(sample.text, LAYOUT_ADJACENCY))
        return (Layout){.format = &format_adjlist, .dialect.separator = ' '};
    if (options->format == &format_sif)
        return (Layout){.format = &format_sif,
                        .dialect.separator =
                            span_count(sample.text, '\t') ? '\t' : blank.dialect.separator};
    blank.trusts_first_row = is_declared_list || options->has_skip;
    Evidence evidence = {.reader = reader, .options = options};
    evidence_init(&evidence, sample, blank.dialect, !blank.trusts_first_row);
    Layout layout = blank;
    weigh_plain_list(&evidence, &layout);
    if (is_declared_list)
        layout.first_row = FIRST_ROW_EDGE;
    else
        weigh_readings(&evidence, blank, &layout);
    apply_column_numbers(options, &layout);
    layout.has_numbered_ends = has_numbered_ends(&evidence.cells, &layout);
    if (layout.format == &format_edges && layout.header != HEADER_KNOWN)
        layout.doubt = separator_doubt;
    if (layout.format == &format_edges)
        layout.format = list_format(&evidence.cells, &layout);
    excerpt_destroy(&evidence.cells);
    if (blank.dialect.separator == '\t')
        excerpt_destroy(&evidence.packed);
    return layout;
}

Layout layout_open(GraphLoader *loader, Rows *rows) {
    Reader *reader = loader->reader;
    Layout layout = layout_find(reader, &loader->options);
    *rows = (Rows){.reader = reader, .dialect = layout.dialect};
    for (size_t title = 0; title < layout.title_count && rows_next(rows); title++)
        graph_loader_guess(loader, reader->line, "'%.*s' was skipped as a title, as by --skip %llu",
                           SPAN_SHOWN(span_trim(rows->line)), (unsigned long long)reader->line);
    if (layout.rival)
        graph_loader_guess(loader, 0, "this was taken as %s, as by %s; if it is %s, give %s",
                           layout.reading->name, layout.reading->option, layout.rival->name,
                           layout.rival->option);
    if (layout.doubt)
        graph_loader_guess(loader, 0, "%s", layout.doubt);
    return layout;
}
