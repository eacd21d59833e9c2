#include "cmd/swampd/sim/sim_plan.h"

#include "cli/input.h"
#include "cmd/swampd/state/state_file.h"
#include "swamp/format/state.h"
#include "swamp/format/totals.h"
#include "swamp/rules/rule_change.h"

#include <sys/stat.h>
#include <unistd.h>

static Status read_saved(Reader *reader, void *context) {
    SimPlan *plan = context;
    if (!swamp_state_read_single(&plan->saved, reader))
        return STATUS_DONE;
    if (plan->saved.dead)
        reader_fail_at(reader, 0, "Hek is dead in this state, so there are no games to simulate");
    totals_describe_start(&plan->saved, &plan->saved_name);
    return STATUS_DONE;
}

/* A file that is partly read belongs to a shell loop around this command. A pipe may too, and
 * cannot be looked into without taking its bytes. Neither gets the notice. */
static void note_unread_file(void) {
    struct stat file;
    if (fstat(STDIN_FILENO, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0 &&
        lseek(STDIN_FILENO, 0, SEEK_CUR) == 0)
        message_notice(NOWHERE,
                       "the file on standard input was not read, so these are fresh games; "
                       "to start from a state, use 'swampd sim FILE' or 'swampd sim - < FILE'");
}

Status sim_plan_init(SimPlan *plan, const Arguments *arguments) {
    *plan = (SimPlan){.path = state_file_option(arguments), .saved.rules = swamp_rule_defaults()};
    sweep_init(&plan->sweep, arguments);
    if (arguments->operand_count > 1)
        return message_error(STATUS_INVALID, NOWHERE, "unexpected '%s'; sim takes at most one file",
                             arguments->operands[1]);
    if (arguments->operand_count)
        plan->path = arguments->operands[0];
    Status status = swamp_options_init(&plan->swamp_options, arguments);
    if (status != STATUS_DONE)
        return status;
    if (plan->path)
        return input_read_file(plan->path, read_saved, plan);
    note_unread_file();
    return STATUS_DONE;
}

void sim_plan_destroy(SimPlan *plan) {
    sweep_destroy(&plan->sweep);
    swamp_destroy(&plan->saved);
    swamp_destroy(&plan->start);
    buffer_destroy(&plan->saved_name);
    buffer_destroy(&plan->label);
}

static void write_point(const Sweep *sweep, size_t point, const char *separator, Buffer *out) {
    out->length = 0;
    for (size_t line = 0; line < sweep->line_count; line++) {
        buffer_add_string(out, line ? separator : "");
        sweep_write_line(sweep, point, line, out);
    }
}

static Status read_varied_rules(SimPlan *plan, size_t point) {
    SwampRules base = swamp_options_override(&plan->swamp_options, &plan->saved.rules);
    Buffer lines = {0};
    Reader reader;
    write_point(&plan->sweep, point, "\n", &lines);
    reader_from_memory(&reader, buffer_span(&lines), "--vary");
    rule_lines_read(&plan->varied, &base, &reader);
    for (size_t at = 0; at < swamp_rule_count; at++)
        if (plan->varied.given[at] && swamp_options_has_rule(&plan->swamp_options, at))
            reader_fail_at(&reader, 0, "--%s sets the same rule; give only one of them",
                           swamp_rule_table[at].keyword.choice.name);
    Status status = input_close(&reader);
    buffer_destroy(&lines);
    return status;
}

Status sim_plan_select(SimPlan *plan, size_t point) {
    Buffer reason = {0};
    write_point(&plan->sweep, point, ", ", &plan->label);
    Status status = read_varied_rules(plan, point);
    if (status == STATUS_DONE &&
        !swamp_change_rules(&plan->start, &plan->saved, &plan->varied.rules, &reason))
        status =
            message_error(STATUS_INVALID, (Place){plan->path, 0}, "%s", buffer_string(&reason));
    buffer_destroy(&reason);
    return status;
}
