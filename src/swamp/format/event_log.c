#include "swamp/format/event_log.h"

#include "base/utf8.h"

enum { WHO_COLUMN = 3 };

static const Column columns[] = {{"life", COLUMN_NUMBERS, 6}, {"turn", COLUMN_NUMBERS, 8},
                                 {"event", COLUMN_WORDS, 7},  {"who", COLUMN_WORDS, 0},
                                 {"row", COLUMN_NUMBERS, 4},  {"column", COLUMN_NUMBERS, 0},
                                 {"time", COLUMN_WORDS, 0}};

void event_log_init(EventLog *event_log, TableStyle style, const char *time) {
    *event_log = (EventLog){.style = style, .time = time};
}

void event_log_destroy(EventLog *event_log) {
    table_finish(&event_log->table);
    buffer_destroy(&event_log->header);
    buffer_destroy(&event_log->rows);
}

/* The table writes its header together with its first row. This moves the header to its own buffer,
 * because it must be written only if the log file turns out to be empty. */
static void set_header_apart(EventLog *event_log, size_t start) {
    Buffer *rows = &event_log->rows;
    Span row = span_after(buffer_span(rows), start), header;
    span_cut(&row, '\n', &header);
    if (row.length == 0)
        return;
    event_log->header.length = 0;
    buffer_add(&event_log->header, (Span){header.text, header.length + 1});
    memmove(rows->text + start, row.text, row.length);
    rows->length = start + row.length;
}

static void add_row(void *context, const SwampEvent *event) {
    static const char *const names[] = {"moved", "entered", "killed", "died"};
    EventLog *event_log = context;
    Table *table = &event_log->table;
    bool first = !table->begun;
    size_t start = event_log->rows.length;
    table_count(table, event->swamp->life.number);
    table_count(table, event->swamp->life.turns);
    table_string(table, names[event->type]);
    table_string(table, event->who ? event->who->name : HEK_NAME);
    table_count(table, event->square.row + 1U);
    table_count(table, event->square.column + 1U);
    if (event_log->time)
        table_string(table, event_log->time);
    if (first)
        set_header_apart(event_log, start);
}

Observer event_log_observer(EventLog *event_log, const Bestiary *bestiary) {
    Column *who = &event_log->columns[WHO_COLUMN];
    memcpy(event_log->columns, columns, sizeof columns);
    for (uint32_t at = 0; at < bestiary->count; at++) {
        size_t width = utf8_width(span_of(bestiary->kinds[at].name));
        who->width = width > who->width ? width : who->width;
    }
    table_finish(&event_log->table);
    table_init(&event_log->table, event_log->style, TABLE_STREAMED, event_log->columns,
               COUNT_OF(columns) - !event_log->time);
    event_log->table.target = &event_log->rows;
    return (Observer){add_row, event_log, SWAMP_EVERY_EVENT};
}
