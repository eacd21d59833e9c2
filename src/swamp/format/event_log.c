#include "swamp/format/event_log.h"

#include "base/utf8.h"

enum { WHO_COLUMN = 3 };

static const Column columns[] = {{"life", COLUMN_NUMBERS, 6}, {"turn", COLUMN_NUMBERS, 8},
                                 {"event", COLUMN_WORDS, 7},  {"who", COLUMN_WORDS, 0},
                                 {"row", COLUMN_NUMBERS, 4},  {"column", COLUMN_NUMBERS, 0},
                                 {"time", COLUMN_WORDS, 0}};

void chronicle_init(Chronicle *chronicle, TableStyle style, const char *time) {
    *chronicle = (Chronicle){.style = style, .time = time};
}

void chronicle_destroy(Chronicle *chronicle) {
    table_finish(&chronicle->table);
    buffer_destroy(&chronicle->header);
    buffer_destroy(&chronicle->rows);
}

/* Only the file can tell whether it needs the header, so that is kept apart from the rows. */
static void set_header_apart(Chronicle *chronicle, size_t start) {
    Buffer *rows = &chronicle->rows;
    Span row = span_after(buffer_span(rows), start), header;
    span_cut(&row, '\n', &header);
    if (row.length == 0)
        return;
    chronicle->header.length = 0;
    buffer_add(&chronicle->header, (Span){header.text, header.length + 1});
    memmove(rows->text + start, row.text, row.length);
    rows->length = start + row.length;
}

static void add_row(void *context, const SwampEvent *event) {
    static const char *const names[] = {"moved", "entered", "killed", "died"};
    Chronicle *chronicle = context;
    Table *table = &chronicle->table;
    bool first = !table->begun;
    size_t start = chronicle->rows.length;
    table_count(table, event->swamp->life.number);
    table_count(table, event->swamp->life.turns);
    table_string(table, names[event->type]);
    table_string(table, event->who ? event->who->name : HEK_NAME);
    table_count(table, event->square.row + 1U);
    table_count(table, event->square.column + 1U);
    if (chronicle->time)
        table_string(table, chronicle->time);
    if (first)
        set_header_apart(chronicle, start);
}

Observer chronicle_observer(Chronicle *chronicle, const Bestiary *bestiary) {
    Column *who = &chronicle->columns[WHO_COLUMN];
    memcpy(chronicle->columns, columns, sizeof columns);
    for (uint32_t at = 0; at < bestiary->count; at++) {
        size_t width = utf8_width(span_of(bestiary->kinds[at].name));
        who->width = width > who->width ? width : who->width;
    }
    table_finish(&chronicle->table);
    table_init(&chronicle->table, chronicle->style, TABLE_STREAMED, chronicle->columns,
               COUNT_OF(columns) - !chronicle->time);
    chronicle->table.target = &chronicle->rows;
    return (Observer){add_row, chronicle, SWAMP_EVERY_EVENT};
}
