#include "graph/tabular/readings/column_names.h"

enum { LONGEST_NAME = 48 };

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
                                            {"subject", "object"},
                                            {NULL, NULL}};

/* These are weaker evidence, since they could also head dates or be the names of two vertices. */
static const ColumnNamePair likely_pairs[] = {
    {"start", "end"},    {"tail", "head"}, {"parent", "child"}, {"source", "sink"},
    {"first", "second"}, {"1", "2"},       {"a", "b"},          {NULL, NULL}};

static ColumnName column_name_of(Span cell) {
    ColumnName name = {0};
    for (size_t at = 0, length = 0; at < cell.length && length < LONGEST_NAME; at++) {
        char byte = ascii_lower(cell.text[at]);
        if (ascii_is_digit(byte) || (byte >= 'a' && byte <= 'z') || (unsigned char)byte >= 0x80)
            name.text[length++] = byte;
    }
    return name;
}

/* Removes the word from the end of the name or, unless it is one character, from the start. */
static bool remove_word(ColumnName *name, const char *word) {
    size_t length = strlen(name->text), size = strlen(word);
    if (length < size)
        return false;
    if (strcmp(name->text + length - size, word) == 0)
        name->text[length - size] = '\0';
    else if (strncmp(name->text, word, size) == 0 && size > 1)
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
    size_t width =
        excerpt->row[row].width < COLUMN_NAMES_MOST ? excerpt->row[row].width : COLUMN_NAMES_MOST;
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

bool column_names_are_vertices(const Excerpt *excerpt, size_t row, const size_t ends[2]) {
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

bool column_names_find_sure(const Excerpt *excerpt, size_t row, bool is_header, size_t ends[2]) {
    ColumnName stem;
    for (int stemmed = 0; stemmed < 2; stemmed++)
        for (const ColumnNamePair *pair = sure_pairs; pair->from; pair++)
            if (find_pair(excerpt, row, *pair, stemmed, ends, &stem) &&
                (is_header || !column_names_are_vertices(excerpt, row, ends)))
                return true;
    return false;
}

/* One stem with 1 and 2, or with a and b, heads two columns unless vertices share that stem. */
static bool is_stem_of_header(const Excerpt *excerpt, size_t row, size_t column,
                              ColumnNamePair pair, const ColumnName *stem) {
    if (pair.from[1])
        return true;
    for (size_t other = row + 1; pair.from[0] == 'a' && other < excerpt->row_count; other++)
        if (span_starts_with(span_of(column_name_of(excerpt_cell(excerpt, other, column)).text),
                             stem->text))
            return false;
    return stem->text[0] >= 'a' && stem->text[1];
}

bool column_names_find_likely(const Excerpt *excerpt, size_t row, size_t first, size_t ends[2]) {
    ColumnName stem;
    for (int stemmed = 0; stemmed < 2; stemmed++)
        for (const ColumnNamePair *pair = likely_pairs; pair->from; pair++)
            if (find_pair(excerpt, row, *pair, stemmed, ends, &stem) &&
                is_stem_of_header(excerpt, row, ends[0], *pair, &stem) &&
                ends[0] + ends[1] <= 2 * first + 3 &&
                !column_names_are_vertices(excerpt, row, ends))
                return true;
    return false;
}

bool column_names_find_letters(const Excerpt *excerpt, size_t row, size_t ends[2]) {
    ColumnName stem;
    return find_pair(excerpt, row, (ColumnNamePair){"u", "v"}, false, ends, &stem);
}

bool column_names_is_index(Span cell) {
    static const char *const indexes[] = {"", "id", "index", "no", "row", "edge", "edgeid", NULL};
    ColumnName name = column_name_of(cell);
    return span_find_keyword(span_of(name.text), indexes) >= 0;
}
