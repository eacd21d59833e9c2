#include "cli/output.h"
#include "cli/terminal.h"
#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/state/state_input.h"
#include "cmd/swampd/verbs.h"
#include "swamp/view/view.h"

#include <unistd.h>

typedef struct {
    bool svg, begun;
    Buffer out;
} ShowOutput;

static Status draw_state(const Swamp *swamp, Reader *reader, void *context) {
    ShowOutput *output = context;
    if (output->begun && output->svg) {
        reader_fail(reader, "a second state ends here; an SVG picture shows only one");
        return STATUS_DONE;
    }
    if (output->begun)
        buffer_add_byte(&output->out, '\n');
    if (output->svg)
        swamp_view_svg(swamp, &output->out);
    else
        swamp_view_text(swamp, terminal_has_colour(STDOUT_FILENO), &output->out);
    output->begun = true;
    output_drain(&output->out);
    return STATUS_DONE;
}

static Status draw_states(const Arguments *arguments, bool svg) {
    ShowOutput output = {.svg = svg};
    Status status = state_input_read_all(arguments, svg, draw_state, &output);
    buffer_destroy(&output.out);
    return status;
}

static Status list_state(const Swamp *swamp, Reader *reader, void *table) {
    (void)reader;
    table_count(table, swamp->life.number);
    table_count(table, swamp->life.turns);
    table_string(table, swamp->dead ? "dead" : "alive");
    table_count(table, swamp->hek.row + 1U);
    table_count(table, swamp->hek.column + 1U);
    table_count(table, swamp->life.kills);
    table_count(table, swamp->enemy_count);
    table_count(table, swamp->rules.size);
    table_count(table, swamp->seed);
    return STATUS_DONE;
}

static Status list_states(const Arguments *arguments, TableStyle style) {
    static const Column columns[] = {
        {"life", COLUMN_NUMBERS, 0},    {"turn", COLUMN_NUMBERS, 0},   {"hek", COLUMN_WORDS, 0},
        {"row", COLUMN_NUMBERS, 0},     {"column", COLUMN_NUMBERS, 0}, {"kills", COLUMN_NUMBERS, 0},
        {"enemies", COLUMN_NUMBERS, 0}, {"size", COLUMN_NUMBERS, 0},   {"seed", COLUMN_NUMBERS, 0}};
    Table table;
    table_init(&table, style, TABLE_STREAMED, columns, COUNT_OF(columns));
    Status status = state_input_read_all(arguments, false, list_state, &table);
    table_finish(&table);
    return status;
}

static Status run_show(const Arguments *arguments) {
    TableStyle style = options_table_style(arguments, TABLE_TEXT);
    return style.format == TABLE_TEXT ? draw_states(arguments, options_want_svg(arguments))
                                      : list_states(arguments, style);
}

static const Option *const options[] = {&option_state, &option_output_or_svg, &option_no_header,
                                        NULL};

const Verb verb_show = {
    .name = "show",
    .operands = "[FILE...]",
    .summary = "Draw each swamp, or list its counts as a table.",
    .example = "swampd show -o svg hek.swamp > hek.svg",
    .options = options,
    .run = run_show,
};
