/* Draws a position as text. The title, the players' statuses and the notes also serve the SVG view.
 */
#include "mayhem/view/view.h"

#include "draw/ink.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"
#include "text/escape.h"

#include <inttypes.h>

static const Ink inks[SEATS] = {INK_BLUE, INK_RED, INK_GREEN, INK_MAGENTA};

void mayhem_view_title(Buffer *out, const LogReader *log) {
    if (log->name.length)
        buffer_format(out, "game %.*s", SPAN_SHOWN(buffer_span(&log->name)));
    else
        buffer_format(out, "game %" PRIu64, log->number);
    if (log->last_round)
        buffer_format(out, ", round %" PRIu32, log->last_round);
    if (log->last_line.count) {
        buffer_format(out, ": %s ", mayhem_seat_names[log->last_seat]);
        notation_write_turn(out, &log->last_line);
    }
}

const char *mayhem_view_status(const MayhemGame *game, Seat seat) {
    Outcome outcome = mayhem_outcome(game, seat);
    if (outcome == OUTCOME_LOST)
        return game->lost[seat] < FATAL_LOSSES ? "resigned" : "out";
    if (outcome != OUTCOME_PLAYING)
        return outcome == OUTCOME_WON ? "wins" : "draws";
    if (!seats_have(mayhem_movers(game), seat))
        return "";
    if (game->mover == seat)
        return "in mid-turn";
    return seats_count(mayhem_movers(game)) > 1 ? "may play" : "to play";
}

bool mayhem_view_note(Buffer *out, const LogReader *log, Seat seat) {
    if (log->refusal && seat == log->last_seat) {
        buffer_add_string(out, "illegal: ");
        buffer_add(out, buffer_span(&log->refused_turn));
        buffer_format(out, " (%s)", refusal_reason(log->refusal));
        return true;
    }
    if (log->reasons[seat].length == 0)
        return false;
    buffer_format(out, "%s %s: ", mayhem_seat_names[seat],
                  log_reader_forfeit(log, seat) ? "forfeits" : "resigns");
    buffer_add(out, buffer_span(&log->reasons[seat]));
    return true;
}

static void draw_notes(Buffer *out, const LogReader *log) {
    Buffer note = {0};
    for (Seat seat = 0; seat < SEATS; seat++, note.length = 0)
        if (mayhem_view_note(&note, log, seat)) {
            escape_terminal(out, buffer_span(&note));
            buffer_add_byte(out, '\n');
        }
    buffer_destroy(&note);
}

/* A monster is shown as its kind's letter and its owner's initial: Vs is south's vampire. */
static void draw_square(Buffer *out, const MayhemGame *game, GridSquare square, bool colour) {
    Seat owner = mayhem_owner(game, square);
    buffer_add_byte(out, ' ');
    if (owner == NO_SEAT) {
        ink_paint(out, colour, INK_FAINT, span_of(". "));
        return;
    }
    const char letters[] = {kind_letter(mayhem_kind(game, square)), mayhem_seat_names[owner][0]};
    ink_paint(out, colour, inks[owner], (Span){letters, sizeof letters});
}

static void draw_player(Buffer *out, const LogReader *log, Seat seat, bool colour) {
    const char *standing = mayhem_view_status(&log->game, seat);
    buffer_add_string(out, "   ");
    ink_paint(out, colour, inks[seat], span_of(mayhem_seat_names[seat]));
    if (log->names[seat].length) {
        buffer_add_string(out, " (");
        escape_terminal(out, buffer_span(&log->names[seat]));
        buffer_add_byte(out, ')');
    }
    buffer_format(out, ": %d on the grid, %d lost%s%s", log->game.monsters[seat],
                  log->game.lost[seat], *standing ? ", " : "", standing);
}

void mayhem_view_text(Buffer *out, const LogReader *log, bool colour) {
    Buffer title = {0};
    mayhem_view_title(&title, log);
    escape_terminal(out, buffer_span(&title));
    buffer_destroy(&title);
    buffer_add_byte(out, '\n');
    for (int row = 0; row < GRID_SIDE; row++) {
        buffer_format(out, "%2d ", GRID_SIDE - row);
        for (int file = 0; file < GRID_SIDE; file++)
            draw_square(out, &log->game, square_at(file, GRID_SIDE - 1 - row), colour);
        if (row < log->game.rules.players)
            draw_player(out, log, (Seat)row, colour);
        buffer_end_line(out);
    }
    buffer_add_string(out, "    a  b  c  d  e  f  g  h  i  j\n");
    draw_notes(out, log);
}
