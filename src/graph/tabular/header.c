/* Decides whether a row is the header of an edge list, and which two columns hold the ends. */
#include "graph/tabular/layout.h"

enum { MOST_COLUMNS = 64, LONGEST_NAME = 48 };

/* A column's name in lower case, with everything but letters and digits removed. */
typedef struct {
    char text[LONGEST_NAME + 1];
} ColumnName;

typedef struct {
    const char *from, *to;
} ColumnNamePair;

static const ColumnNamePair sure_pairs[] = {{"source", "target"},
                                            {"from", "to"},
                                            {"origin", "destination"},
                                            {"origin", "dest"},
                                            {"source", "destination"},
                                            {"source", "dest"},
                                            {"src", "dst"},
                                            {"src", "dest"},
                                            {"src", "tgt"},
                                            {"src", "trg"},
                                            {"sender", "receiver"},
                                            {"sender", "recipient"},
                                            {"node1", "node2"},
                                            {"nodea", "nodeb"},
                                            {"vertex1", "vertex2"},
                                            {"id1", "id2"},
                                            {NULL, NULL}};

/* These are weaker evidence, since they could also head dates or be the names of two vertices. */
static const ColumnNamePair likely_pairs[] = {
    {"start", "end"},    {"tail", "head"}, {"parent", "child"}, {"source", "sink"},
    {"first", "second"}, {"1", "2"},       {NULL, NULL}};

static ColumnName column_name_of(Span cell) {
    ColumnName name = {0};
    for (size_t at = 0, length = 0; at < cell.length && length < LONGEST_NAME; at++) {
        char byte = ascii_lower(cell.text[at]);
        if (ascii_is_digit(byte) || (byte >= 'a' && byte <= 'z') || (unsigned char)byte >= 0x80)
            name.text[length++] = byte;
    }
    return name;
}

/* Removes the word from the end of the name or, unless it is a digit, from the start. */
static bool remove_word(ColumnName *name, const char *word) {
    size_t length = strlen(name->text), size = strlen(word);
    if (length < size)
        return false;
    if (strcmp(name->text + length - size, word) == 0)
        name->text[length - size] = '\0';
    else if (strncmp(name->text, word, size) == 0 && !ascii_is_digit(word[0]))
        memmove(name->text, name->text + size, length - size + 1);
    else
        return false;
    return true;
}

/* Columns such as start_time and end_time do not hold the ends of an edge. */
static bool is_measurement(const ColumnName *stem) {
    static const char *const measures[] = {"time", "date", "year", "lat", "lon", "type", "port"};
    for (size_t at = 0; at < COUNT_OF(measures); at++)
        if (strncmp(stem->text, measures[at], strlen(measures[at])) == 0)
            return true;
    return false;
}

/* Looks for two columns that are named by the pair's words. With `stemmed`, both names must have
 * the same text added to the word, as in FromNodeId and ToNodeId. */
static bool find_pair(const Excerpt *excerpt, size_t row, ColumnNamePair pair, bool stemmed,
                      size_t ends[2], ColumnName *stem) {
    size_t width = excerpt->row[row].width < MOST_COLUMNS ? excerpt->row[row].width : MOST_COLUMNS;
    for (ends[0] = 0; ends[0] < width; ends[0]++) {
        *stem = column_name_of(excerpt_cell(excerpt, row, ends[0]));
        if (!remove_word(stem, pair.from) || (stem->text[0] != 0) != stemmed ||
            is_measurement(stem))
            continue;
        for (ends[1] = 0; ends[1] < width; ends[1]++) {
            ColumnName other = column_name_of(excerpt_cell(excerpt, row, ends[1]));
            if (ends[1] != ends[0] && remove_word(&other, pair.to) &&
                strcmp(other.text, stem->text) == 0)
                return true;
        }
    }
    return false;
}

/* Lets node1 in a header be compared with node7 in a later row. */
static Span without_last_digits(Span cell) {
    while (cell.length && ascii_is_digit(cell.text[cell.length - 1]))
        cell.length--;
    return cell;
}

/* Whether the supposed column names also occur as vertices in another row, apart from their final
 * digits. If so, the row is an edge. Repeats of the row itself do not count. */
static bool names_vertices(const Excerpt *excerpt, size_t row, const size_t ends[2]) {
    Span titles[] = {excerpt_cell(excerpt, row, ends[0]), excerpt_cell(excerpt, row, ends[1])};
    for (size_t other = 0; other < excerpt->row_count; other++) {
        Span names[] = {excerpt_cell(excerpt, other, ends[0]),
                        excerpt_cell(excerpt, other, ends[1])};
        if (span_equals(names[0], titles[0]) && span_equals(names[1], titles[1]))
            continue;
        for (size_t at = 0; at < 4; at++)
            if (span_equals(without_last_digits(names[at / 2]),
                            without_last_digits(titles[at % 2])) &&
                names[at / 2].length)
                return true;
    }
    return false;
}

/* Whether a column has a word in this row, and only numbers below it. */
static bool heads_numbers(const Excerpt *excerpt, size_t row, size_t column) {
    Span cell = excerpt_cell(excerpt, row, column);
    double value = 0;
    return row + 1 < excerpt->row_count && !cell_read_entry(cell, &value) &&
           excerpt_count_numbers(excerpt, row + 1, column) == excerpt->row_count - row - 1;
}

static void record_header(const Excerpt *excerpt, size_t row, HeaderKind header,
                          const size_t ends[2], Layout *layout) {
    size_t width = excerpt->row[row].width, below = excerpt_usual_width(excerpt, row + 1);
    /* R starts each row with its number, but gives that column no name in the header. */
    size_t shift = below == width + 1 && excerpt_column_is_serial(excerpt, row + 1, 0);
    /* If blanks separate the cells, a column name of two words shifts the names after it. */
    bool misaligned = layout->separator == ' ' && below && below < width && ends[0] + ends[1] > 1;
    layout->header = misaligned ? HEADER_GUESSED : header;
    layout->width = layout->separator == ' ' && below && below < width ? below : width + shift;
    for (size_t end = 0; end < 2; end++)
        layout->ends[end] = misaligned ? end : ends[end] + shift;
    for (size_t column = 0; column < width; column++)
        if (span_is(excerpt_cell(excerpt, row, column), "state"))
            layout->state_column = column + shift + 1;
}

/* A CSV file that starts with "source,target" has a header, even if vertices have those names. */
static bool is_standard(const Excerpt *excerpt, size_t row, const Layout *layout) {
    return row == 0 && layout->separator != ' ' && span_is(excerpt_cell(excerpt, 0, 0), "source") &&
           span_is(excerpt_cell(excerpt, 0, 1), "target");
}

bool header_find_named(const Excerpt *excerpt, size_t row, Layout *layout) {
    size_t ends[2];
    ColumnName stem;
    for (int stemmed = 0; stemmed < 2; stemmed++)
        for (const ColumnNamePair *pair = sure_pairs; pair->from; pair++)
            if (find_pair(excerpt, row, *pair, stemmed, ends, &stem) &&
                (is_standard(excerpt, row, layout) || !names_vertices(excerpt, row, ends))) {
                record_header(excerpt, row, HEADER_KNOWN, ends, layout);
                return true;
            }
    return false;
}

static bool find_likely_pair(const Excerpt *excerpt, size_t row, size_t first, size_t ends[2]) {
    ColumnName stem;
    for (int stemmed = 0; stemmed < 2; stemmed++)
        for (const ColumnNamePair *pair = likely_pairs; pair->from; pair++)
            if (find_pair(excerpt, row, *pair, stemmed, ends, &stem) &&
                (!ascii_is_digit(pair->from[0]) || (stem.text[0] >= 'a' && stem.text[1])) &&
                ends[0] + ends[1] <= 2 * first + 3 && !names_vertices(excerpt, row, ends))
                return true;
    return false;
}

bool header_find_likely(const Excerpt *excerpt, size_t row, Layout *layout) {
    static const char *const indexes[] = {"", "id", "index", "no", "row", "edge", "edgeid", NULL};
    size_t first = row + 1 < excerpt->row_count ? excerpt->row[row + 1].margin : 0, ends[2];
    size_t width = excerpt->row[row].width;
    bool found = row + 1 < excerpt->row_count && find_likely_pair(excerpt, row, first, ends);
    if (!found) {
        ColumnName name = column_name_of(excerpt_cell(excerpt, row, first));
        bool indexed =
            width >= first + 3 && span_find_keyword(span_of(name.text), indexes) >= 0 &&
            excerpt_count_numbers(excerpt, row + 1, first) == excerpt->row_count - row - 1;
        ends[0] = first + (indexed && row + 1 < excerpt->row_count);
        ends[1] = ends[0] + 1;
        found = ends[0] > first ||
                (heads_numbers(excerpt, row, ends[0]) && heads_numbers(excerpt, row, ends[1]));
        /* A word above a single column of numbers also marks a header, if that column comes after
         * the ends, or if the file is CSV with more than two columns. */
        size_t start = layout->separator != ' ' && width > first + 2 ? first : ends[1] + 1;
        for (size_t column = start; column < width && column < MOST_COLUMNS; column++)
            found |= heads_numbers(excerpt, row, column) && !names_vertices(excerpt, row, ends);
    }
    size_t lettered[2];
    ColumnName stem;
    bool has_letters = find_pair(excerpt, row, (ColumnNamePair){"u", "v"}, false, lettered, &stem);
    if (found)
        record_header(excerpt, row, HEADER_GUESSED, has_letters ? lettered : ends, layout);
    return found;
}
