/* Which character parts a sample's cells. Each line votes for the separators that it holds, and the
 * longest unbroken run wins, since titles above it and notes below it may hold anything. */
#include "graph/tabular/layout.h"

static const char separators[] = "\t;,|";

typedef struct {
    size_t votes, against, run, longest_run;
} Poll;

static size_t count_of(Span text, const char *bytes) {
    size_t count = 0;
    for (size_t at = 0; at < text.length; at++)
        count += strchr(bytes, text.text[at]) != NULL;
    return count;
}

/* A number, or a point such as 3,4 or (3,4). */
static bool is_figure(Span word) {
    return word.length && count_of(word, "0123456789.,-+e()") == word.length &&
           word.text[0] != ',' && word.text[word.length - 1] != ',';
}

/* Two ends with a space between them, whatever a weight or the attributes go on to hold. */
static bool is_parted_by_blanks(Span line) {
    Span rest = line, from = span_take_word(&rest), to = span_take_word(&rest);
    if (to.length == 0 || to.text[-1] == '\t' || from.text[from.length] == '\t')
        return false;
    bool figures_follow = count_of(rest, "0123456789.,-+e() \t") == rest.length;
    if (is_figure(from) && is_figure(to) && count_of(from, ",") == count_of(to, ","))
        return figures_follow;
    Span third = span_take_word(&rest);
    return count_of(from, ",;|\"") + count_of(to, ",;|\"") + count_of(line, "\t") == 0 &&
           ((figures_follow && cell_is_number(third)) || span_starts_with(third, "{"));
}

/* 1 if it parts two things, 0 if it only trails, and -1 if it is absent or cuts through quotes. */
static int vote(Fields *fields, Span line, char separator) {
    if (fields_split(fields, line, separator) || fields->count == 1)
        return -1;
    bool parts = false;
    for (size_t at = 0; at < fields->count; at++) {
        Span field = fields->field[at];
        if (cell_lies_in(field, line) && count_of(field, "\"") > 0)
            return -1;
        parts |= at > 0 && field.length;
    }
    return parts;
}

static Poll take_poll(Span text, char separator) {
    Poll poll = {0};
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
        int verdict = is_parted_by_blanks(line) ? -1 : vote(&fields, line, separator);
        poll.votes += verdict > 0;
        poll.against += verdict < 0;
        poll.run = verdict < 0 ? 0 : poll.run + (size_t)verdict;
        poll.longest_run = poll.run > poll.longest_run ? poll.run : poll.longest_run;
    }
    fields_destroy(&fields);
    bool ends_it = poll.run >= 2 && poll.against <= LAYOUT_MOST_TITLES;
    return poll.votes > poll.against || ends_it ? poll : (Poll){0};
}

char separator_find(Span text, const char **doubt) {
    char found = ' ';
    size_t longest = 0;
    for (const char *separator = separators; *separator; separator++) {
        size_t run = take_poll(text, *separator).longest_run;
        if (run == longest && found == ';' && *separator == ',')
            *doubt = "every row has both commas and semicolons; the semicolons were taken to part "
                     "the columns";
        if (run > longest) {
            longest = run;
            found = *separator;
        }
    }
    return found;
}
