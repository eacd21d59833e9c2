/* Finds the character that separates a sample's cells, by a vote. For each candidate, every line
 * votes for it, against it or not at all. A candidate qualifies if it has more votes for than
 * against, or if the last lines agree on it and few enough disagree to be titles. Of those that
 * qualify, the longest unbroken run of votes wins, because titles above the data and notes below it
 * may hold anything. If none qualifies, blanks separate the cells. */
#include "graph/tabular/notation.h"
#include "graph/tabular/readings/reading.h"

static const char separators[] = "\t;,|";

typedef struct {
    size_t in_favour, against, run, longest_run;
} SeparatorVotes;

static size_t count_of(Span text, const char *bytes) {
    size_t count = 0;
    if (!bytes[1])
        return span_count(text, bytes[0]);
    for (size_t at = 0; at < text.length; at++)
        count += strchr(bytes, text.text[at]) != NULL;
    return count;
}

/* A number, or a point such as 3,4 or (3,4). */
static bool is_numeric(Span word) {
    return word.length && count_of(word, "0123456789.,-+e()") == word.length &&
           word.text[0] != ',' && word.text[word.length - 1] != ',';
}

/* Whether the line starts with two ends that a space separates. A comma in the weight or the
 * attributes after them is then not a separator. */
static bool is_separated_by_blanks(Span line) {
    Span rest = line, from = span_take_word(&rest), to = span_take_word(&rest);
    if (to.length == 0 || to.text[-1] == '\t' || from.text[from.length] == '\t')
        return false;
    bool numbers_follow = count_of(rest, "0123456789.,-+e() \t") == rest.length;
    if (is_numeric(from) && is_numeric(to) && count_of(from, ",") == count_of(to, ","))
        return numbers_follow;
    Span third = span_take_word(&rest);
    return count_of(from, ",;|\"") + count_of(to, ",;|\"") + count_of(line, "\t") == 0 &&
           ((numbers_follow && cell_is_number(third)) || span_starts_with(third, "{"));
}

/* Returns 1 if the separator divides the line into cells, 0 if it only comes at the end or the line
 * is one word, and -1 if it is absent or would split a quoted name or a tuple. */
static int vote(Fields *fields, Span line, char separator) {
    if (fields_split(fields, line, separator))
        return -1;
    if (fields->count == 1)
        return memchr(line.text, ' ', line.length) || count_of(line, separators) ? -1 : 0;
    bool separates = false;
    for (size_t at = 0; at < fields->count; at++) {
        Span field = fields->field[at];
        bool splits_tuple = at == 0 && span_starts_with(field, "(") && !span_count(field, ')');
        if (cell_lies_in(field, line) && (splits_tuple || count_of(field, "\"") > 0))
            return -1;
        separates |= at > 0 && field.length;
    }
    return separates;
}

static SeparatorVotes count_votes(Span text, char separator) {
    SeparatorVotes votes = {0};
    Fields fields = {0};
    bool in_quotes = false;
    for (Span line; sample_next_line(&text, &line);) {
        bool odd = count_of(line, "\"") % 2;
        /* The lines of a quoted field that runs over several have no vote. */
        if (in_quotes ||
            (odd && (line.text[0] == '"' || memchr(line.text, separator, line.length)))) {
            in_quotes ^= odd;
            continue;
        }
        int verdict = is_separated_by_blanks(line) ? -1 : vote(&fields, line, separator);
        votes.in_favour += verdict > 0;
        votes.against += verdict < 0;
        votes.run = verdict < 0 ? 0 : votes.run + (size_t)verdict;
        votes.longest_run = votes.run > votes.longest_run ? votes.run : votes.longest_run;
    }
    fields_destroy(&fields);
    bool runs_to_end = votes.run >= 2 && votes.against <= SAMPLE_MOST_TITLES;
    return votes.in_favour > votes.against || runs_to_end ? votes : (SeparatorVotes){0};
}

static char find_separator(Span text, const char **doubt) {
    char found = ' ';
    size_t longest = 0;
    for (const char *separator = separators; *separator; separator++) {
        size_t run = count_votes(text, *separator).longest_run;
        if (run == longest && found == ';' && *separator == ',')
            *doubt = "every row has both commas and semicolons; the semicolons were taken as "
                     "the separator";
        if (run > longest) {
            longest = run;
            found = *separator;
        }
    }
    return found;
}

Dialect separator_find(Span text, const char **doubt) {
    Dialect plain = {.separator = find_separator(text, doubt)};
    Dialect dash = {'\t', .notation = NOTATION_DASH}, pair = {',', .notation = NOTATION_PAIR};
    size_t titles = 0;
    if (plain.separator != ' ')
        return plain;
    return notation_fits(dash, text, &titles) && notation_needs_dash(text) ? dash
           : notation_fits(pair, text, &titles)                            ? pair
                                                                           : plain;
}
