#include "mayhem/format/log_writer.h"

#include "mayhem/format/notation.h"
#include "text/words.h"

static void end_with_name(Buffer *out, Span name) {
    if (name.length) {
        buffer_add_byte(out, ' ');
        words_quote(out, name);
    }
    buffer_add_byte(out, '\n');
}

void log_writer_heading(LogWriter *log, Span name, MayhemRules rules, const Span *names) {
    buffer_add_string(log->out, "game");
    end_with_name(log->out, name);
    notation_write_rules(log->out, rules);
    for (Seat seat = 0; seat < rules.players; seat++)
        if (names[seat].length) {
            buffer_add_string(log->out, "seat ");
            buffer_add_string(log->out, mayhem_seat_names[seat]);
            end_with_name(log->out, names[seat]);
        }
}

void log_writer_action(LogWriter *log, Seat seat, Action action, const MayhemGame *after) {
    if (action.type == ACTION_RESIGN) {
        log_writer_resignation(log, seat, "");
        return;
    }
    if (!log->inside_line)
        buffer_add_string(log->out, mayhem_seat_names[seat]);
    if (action.type != ACTION_END) {
        buffer_add_byte(log->out, ' ');
        notation_write_action(log->out, action);
    } else if (!log->inside_line) {
        buffer_add_string(log->out, " pass");
    }
    log->inside_line = after->mover == seat;
    if (!log->inside_line)
        buffer_add_byte(log->out, '\n');
}

void log_writer_turn(LogWriter *log, Seat seat, const MayhemTurn *turn) {
    buffer_add_string(log->out, mayhem_seat_names[seat]);
    buffer_add_byte(log->out, ' ');
    notation_write_turn(log->out, turn);
    buffer_add_byte(log->out, '\n');
}

void log_writer_resignation(LogWriter *log, Seat seat, const char *reason) {
    log_writer_break_line(log);
    buffer_format(log->out, "%s resign%s%s\n", mayhem_seat_names[seat], *reason ? " " : "", reason);
}

void log_writer_break_line(LogWriter *log) {
    if (log->inside_line)
        buffer_add_string(log->out, " ...\n");
    log->inside_line = false;
}
