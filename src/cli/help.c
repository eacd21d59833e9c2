#include "cli/help.h"

#include "cli/output.h"

enum { SCREEN_WIDTH = 80, VERB_COLUMN = 14, OPTION_COLUMN = 27 };

/* Ends the line that `line` starts with text that is wrapped to stay right of `column`. */
static void write_wrapped(Buffer *line, size_t column, const char *text) {
    bool must_break = line->length > 0 && line->length + 2 > column;
    for (Span rest = span_of(text), word; rest.length; must_break = false) {
        span_cut(&rest, ' ', &word);
        if (must_break || line->length + 1 + word.length > SCREEN_WIDTH) {
            buffer_add_byte(line, '\n');
            output_drain(line);
        }
        buffer_add_repeated(line, ' ',
                            line->length < column ? column - line->length : line->length > 0);
        buffer_add(line, word);
    }
    buffer_add_byte(line, '\n');
    output_drain(line);
}

static void write_verbs(const Program *program, Buffer *line) {
    output_format("\nverbs (each has its own --help):\n");
    for (const Verb *const *verb = program->verbs + 1; *verb; verb++) {
        buffer_format(line, "  %s", (*verb)->name);
        write_wrapped(line, VERB_COLUMN, (*verb)->summary);
    }
}

static void write_option(const Option *option, Buffer *line) {
    if (option->letter)
        buffer_format(line, "  -%c, --%s", option->letter, option->name);
    else
        buffer_format(line, "      --%s", option->name);
    if (option->value)
        buffer_format(line, " %s", option->value);
    write_wrapped(line, OPTION_COLUMN, option->help);
}

static void write_list(const HelpList *list, Buffer *line) {
    const Choice *choice;
    output_format("\n%s:\n", list->heading);
    for (size_t index = 0; (choice = list->rows(index)); index++) {
        buffer_format(line, "  %s", choice->name);
        if (choice->values && *choice->values)
            buffer_format(line, " %s", choice->values);
        write_wrapped(line, OPTION_COLUMN, choice->summary);
    }
}

void help_write(const Program *program, const Verb *verb, const Option *const *options) {
    Buffer line = {0};
    output_format("usage: %s %s [OPTION...]%s%s\n\n", program->name,
                  verb->name ? verb->name : "[VERB]", verb->operands ? " " : "",
                  verb->operands ? verb->operands : "");
    write_wrapped(&line, 0, verb->summary);
    if (!verb->name)
        write_verbs(program, &line);
    output_format("\noptions:\n");
    for (; *options; options++)
        write_option(*options, &line);
    for (const HelpList *list = verb->lists; list && list->heading; list++)
        write_list(list, &line);
    output_format("\nexample:\n  %s\n\nThe manual is %s(1).\n", verb->example,
                  verb->manual ? verb->manual : program->name);
    buffer_destroy(&line);
}
