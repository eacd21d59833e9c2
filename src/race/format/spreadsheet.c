#include "race/format/spreadsheet.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "race/format/keywords.h"
#include "race/rules/board.h"

typedef struct {
    uint64_t line;
    size_t first, width; /* among the sheet's numbers */
} Row;

typedef struct {
    Reader *reader;
    Words words;
    uint32_t *numbers;
    size_t count, capacity;
    Row *rows;
    size_t row_count, row_capacity;
    bool has_cells, ended;
    const Line *title; /* the last heading, or NULL */
    bool starts_empty; /* the first cell of some row of numbers is empty */
    Notice notice;
} Spreadsheet;

/* 1.500 and the 000 of 1,000 may be parts of a number with marks for thousands. */
static bool may_be_thousands(Span word) {
    Span decimals = word, whole;
    span_cut(&decimals, '.', &whole);
    return decimals.length == 3 || (whole.length == 3 && whole.text[0] == '0');
}

bool spreadsheet_read_points(Span word, Reader *reader, uint32_t *points) {
    double value = 0;
    if (may_be_thousands(word) || !number_read_real(word, &value) || value < 0 ||
        value > BOARD_MOST_POINTS || value != (uint32_t)value)
        return reader_fail(reader,
                           "a square is worth '%.*s'; expected a whole number from 0 to %d, "
                           "without marks for thousands",
                           SPAN_SHOWN(word), BOARD_MOST_POINTS);
    *points = (uint32_t)value;
    return true;
}

/* A malformed number, such as 1,5 or NaN, counts too, so that it is refused and not skipped as a
 * heading. */
static bool looks_like_number(Span word) {
    static const char *const stand_ins[] = {"nan", "inf", "infinity", "n/a", "na", "null", NULL};
    enum { WIDE_ZERO = 0xFF10, WIDE_NINE = 0xFF19 };
    double value = 0;
    bool has_digit = false, has_other = false;
    for (Span rest = word; rest.length;) {
        uint32_t code = utf8_take(&rest);
        bool is_digit = (code >= '0' && code <= '9') || (code >= WIDE_ZERO && code <= WIDE_NINE);
        has_digit |= is_digit;
        has_other |= !is_digit && code != '.' && code != ',';
    }
    return (has_digit && !has_other) || number_read_real(word, &value) ||
           span_find_keyword(word, stand_ins) >= 0;
}

static bool is_item(Span word) {
    return looks_like_number(word) || span_is(word, "start") || span_is(word, "end");
}

/* How many words of heading come before the line's numbers; all of them if it is a title. */
static size_t heading_length(const Words *words) {
    size_t length = 0, numbers = 0;
    while (length < words->count && !is_item(words->word[length]))
        length++;
    for (size_t at = length; at < words->count; at++)
        numbers += is_item(words->word[at]);
    return length == 0 || (numbers > 1 && 2 * numbers > words->count) ? length : words->count;
}

/* Other keywords, such as `points` and `start`, are also found in the headings of spreadsheets. */
static const Choice *decisive_keywords(size_t index) {
    static const Rule rules[] = {RULE_NAME,      RULE_SQUARES,  RULE_END,   RULE_DICE,
                                 RULE_FACES,     RULE_TARGET,   RULE_SHORT, RULE_BUMP,
                                 RULE_OVERSHOOT, RULE_OCCUPIED, RULE_JUMP,  RULE_REROLL,
                                 RULE_AGAIN,     RULE_SKIP,     RULE_HOLD,  RULE_OPENING};
    return index < COUNT_OF(rules) ? rule_keywords((size_t)rules[index]) : NULL;
}

static bool has_decisive_keyword(const Words *words) {
    return choices_find(decisive_keywords, words->word[0]) >= 0;
}

static bool is_rule(const Line *line, const Words *words, size_t line_count) {
    if (words->count < 2 || line->rule == RULE_NAME)
        return false;
    if (line->rule == RULE_SQUARES)
        return looks_like_number(words->word[1]) && (line_count > 1 || !line->has_cells);
    return has_decisive_keyword(words);
}

static bool gives_length(const Lines *lines, Words *words) {
    for (const Line *line = lines->items; line < lines->items + lines->count; line++)
        if ((line->rule == RULE_END || line->rule == RULE_SQUARES) &&
            !words_split(words, span_of(line->text)) && words->count > 1 &&
            looks_like_number(words->word[1]) &&
            (line->rule == RULE_SQUARES || !span_is(words->word[1], "0")))
            return true;
    return false;
}

/* The first line that is surely a rule, or surely numbers, decides. */
static bool is_sheet(const Lines *lines, Words *words) {
    bool has_numbers = false;
    for (size_t at = 0; at < lines->count; at++) {
        const Line *line = &lines->items[at];
        if (words_split(words, span_of(line->text)) || words->count == 0)
            continue;
        if (is_rule(line, words, lines->count))
            return false;
        size_t heading = heading_length(words);
        if (heading == 0)
            return line->rule != RULE_START || words->count == 1 || !gives_length(lines, words);
        has_numbers |= heading < words->count &&
                       (line->has_cells || !choices_nearest(decisive_keywords, words->word[0]));
    }
    return has_numbers;
}

static bool add_number(Spreadsheet *sheet, Span word) {
    if (sheet->ended)
        return reader_fail(sheet->reader, "'%.*s' comes after End; expected nothing more",
                           SPAN_SHOWN(word));
    sheet->numbers =
        memory_grow(sheet->numbers, &sheet->capacity, sheet->count + 1, sizeof(uint32_t));
    return spreadsheet_read_points(word, sheet->reader, &sheet->numbers[sheet->count++]);
}

static bool read_numbers(Spreadsheet *sheet, const Span *words, size_t count) {
    if (count == 2 && !looks_like_number(words[0]) && span_is(words[1], "0"))
        count = 1;
    for (size_t at = 0; at < count; at++) {
        if (span_is(words[at], "end"))
            sheet->ended = true;
        else if (!(span_is(words[at], "start") && sheet->count == 0) &&
                 !add_number(sheet, words[at]))
            return false;
    }
    return true;
}

static bool read_row(Spreadsheet *sheet, const Line *line) {
    Words *words = &sheet->words;
    bool is_title =
        words_split(words, span_of(line->text)) || heading_length(words) == words->count;
    if (is_title && sheet->count == 0) {
        if (sheet->title || strpbrk(line->text, "0123456789"))
            sheet->notice = (Notice){"this line is taken as a heading", line->number};
        sheet->title = line;
        return true;
    }
    if (!line_words(line, words, sheet->reader))
        return false;
    if (line->rule > RULE_END && has_decisive_keyword(words))
        return reader_fail(sheet->reader, "a file of bare numbers takes no rules; put 'squares' "
                                          "before the numbers, or give this line with --set");
    size_t heading = is_title ? 0 : heading_length(words), first = sheet->count;
    if (!read_numbers(sheet, words->word + heading, words->count - heading))
        return false;
    sheet->rows = memory_grow(sheet->rows, &sheet->row_capacity, sheet->row_count + 1, sizeof(Row));
    sheet->rows[sheet->row_count] = (Row){line->number, first, sheet->count - first};
    sheet->row_count += sheet->count > first;
    sheet->starts_empty |= line->starts_empty;
    sheet->has_cells |= line->has_cells;
    if (line->rule == RULE_SQUARES)
        sheet->notice = (Notice){"'squares' is taken as a heading, so the classic rules apply", 0};
    return true;
}

/* Keeps the points alone, if beside each is the number of its square. */
static bool drop_square_numbers(Spreadsheet *sheet, size_t stride, size_t offset) {
    size_t pairs = sheet->count / 2, from = sheet->numbers[0] == 0 && sheet->numbers[offset] == 0;
    for (size_t at = 0; at < pairs; at++)
        if (sheet->numbers[at * stride] != at + 1 - from)
            return false;
    for (size_t at = from; at < pairs; at++)
        sheet->numbers[at - from] = sheet->numbers[at * stride + offset];
    sheet->count = pairs - from;
    sheet->notice = (Notice){
        "the numbers that count up are taken as the squares' own, and the rest as points", 0};
    return true;
}

static bool counts_up(const Spreadsheet *sheet) {
    for (size_t at = 1; at < sheet->count; at++)
        if (sheet->numbers[at] != sheet->numbers[0] + at)
            return false;
    return sheet->count > 1 && sheet->numbers[0] <= 1;
}

/* Whether the heading has several cells, and a lone column of numbers may not be that of points. */
static bool may_lack_points(const Spreadsheet *sheet) {
    const Line *title = sheet->title;
    return title && (title->has_cells || title->has_tabs) &&
           (title->rule != RULE_POINTS || (sheet->starts_empty && !title->starts_empty));
}

static bool settle_shape(Spreadsheet *sheet) {
    const Row *rows = sheet->rows, *last = rows + sheet->row_count - 1, *odd = NULL;
    size_t width = rows[0].width;
    bool has_single = false;
    for (const Row *row = rows; row <= last; row++) {
        odd = !odd && row->width != width ? row : odd;
        has_single |= row->width == 1 && row < last;
        uint64_t above = row > rows ? row[-1].line : sheet->title ? sheet->title->number : 0;
        if (above && row->line > above + 1 && width == 1)
            sheet->notice =
                (Notice){"this row is passed over; if it is a square, write 0 in it", above + 1};
    }
    if (!odd && width == 1 && may_lack_points(sheet) && counts_up(sheet))
        return reader_fail_at(sheet->reader, rows[0].line,
                              "the squares are numbered, but the cells for their points are empty; "
                              "fill them in, with 0 for none");
    if (rows == last || (!odd && width == 1))
        return true;
    if (!odd && ((width == 2 && drop_square_numbers(sheet, 2, 1)) ||
                 (rows + 1 == last && drop_square_numbers(sheet, 1, width))))
        return true;
    if (odd ? has_single : sheet->has_cells || width == 2)
        return reader_fail_at(sheet->reader, odd && width == 1 ? odd->line : rows[0].line,
                              "the numbers are neither one row nor one column; keep only the "
                              "squares' points, as whole numbers without commas in them");
    sheet->notice = (Notice){"the numbers are read row by row, each from left to right", 0};
    return true;
}

static void write_rules(const Spreadsheet *sheet, Lines *lines) {
    Buffer squares = {0};
    buffer_add_string(&squares, "squares");
    for (size_t at = 0; at < sheet->count; at++) {
        buffer_add_byte(&squares, ' ');
        buffer_add_count(&squares, sheet->numbers[at]);
    }
    lines_destroy(lines);
    lines_add(lines, buffer_span(&squares), sheet->rows[0].line);
    lines_add(lines, span_of("target 44"), sheet->rows[0].line);
    lines_add(lines, span_of("bump 7"), sheet->rows[0].line);
    buffer_destroy(&squares);
}

static bool convert(Spreadsheet *sheet, Lines *lines) {
    for (size_t at = 0; at < lines->count; at++)
        if (!read_row(sheet, &lines->items[at]))
            return false;
    if (sheet->row_count == 0)
        return reader_fail(sheet->reader, "there are no squares between Start and End");
    if (!settle_shape(sheet))
        return false;
    write_rules(sheet, lines);
    return true;
}

/* Makes a `jump` line of each pair of numbers under a heading "from to". Returns the least End that
 * they fit on, or 0 if there are none. */
static uint64_t convert_jump_table(Lines *lines, Words *words) {
    uint64_t end = 0, from = 0, to = 0;
    size_t kept = 0;
    bool in_table = false;
    for (size_t at = 0; at < lines->count; at++) {
        Line line = lines->items[at];
        bool is_pair = !words_split(words, span_of(line.text)) && words->count == 2;
        if (is_pair && span_is(words->word[0], "from") && span_is(words->word[1], "to")) {
            in_table = true;
            free(line.text);
            continue;
        }
        if (in_table && words->count && looks_like_number(words->word[0])) {
            from = number_read_unsigned(words->word[0], &from) ? from : 0;
            Buffer text = {0};
            to = is_pair && number_read_unsigned(words->word[1], &to) ? to : 0;
            end = from + 1 > end ? from + 1 : end;
            end = to > end ? to : end;
            buffer_format(&text, "jump %s", line.text);
            free(line.text);
            line.text = span_to_string(buffer_span(&text));
            line.rule = RULE_JUMP;
            buffer_destroy(&text);
        }
        lines->items[kept++] = line;
    }
    lines->count = kept;
    return end;
}

static void add_end(Spreadsheet *sheet, Lines *lines, uint64_t end) {
    Buffer text = {0};
    buffer_add_string(&text, "end ");
    buffer_add_count(&text, end);
    lines_add(lines, buffer_span(&text), lines->items[0].number);
    buffer_destroy(&text);
    sheet->notice = (Notice){"the jumps come with no End, so it is put as early as they allow; a "
                             "line or --set such as 'end 100' puts it elsewhere",
                             0};
}

bool spreadsheet_to_rules(Lines *lines, Reader *reader, Notice *notice) {
    Spreadsheet sheet = {.reader = reader};
    uint64_t end = convert_jump_table(lines, &sheet.words);
    if (end && !gives_length(lines, &sheet.words))
        add_end(&sheet, lines, end);
    bool sound = !is_sheet(lines, &sheet.words) || convert(&sheet, lines);
    *notice = sheet.notice;
    words_destroy(&sheet.words);
    free(sheet.numbers);
    free(sheet.rows);
    return sound;
}
