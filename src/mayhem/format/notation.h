/* Reads and writes seats, squares, actions and rules as text. Letters are read in either case. */
#ifndef MAYHEM_FORMAT_NOTATION_H
#define MAYHEM_FORMAT_NOTATION_H

#include "mayhem/rules/turn.h"
#include "text/words.h"

/* Each list ends with NULL, so mayhem_seat_names[NO_SEAT] is NULL. */
extern const char *const mayhem_seat_names[], *const mayhem_result_names[];

/* Describes a valid action, for error messages. */
#define NOTATION_ADVICE "a placing such as V@c1 or a move such as c1-c10, on squares a1 to j10"

static inline char kind_letter(MonsterKind kind) {
    return "VWG"[kind];
}

bool notation_read_seat(Span word, Seat *seat);

/* Reads a placing (V@c1), a move (c1-c10), `end`, `pass` or `resign`. */
bool notation_read_action(Span word, Action *action);

void notation_write_square(Buffer *out, GridSquare square);

/* ACTION_END is written as `end`. */
void notation_write_action(Buffer *out, Action action);

/* Writes a turn as a log has it after the seat: its actions, or `pass` if it has none. */
void notation_write_turn(Buffer *out, const MayhemTurn *turn);

/* Writes the words of a turn with brackets around word `marked`, as in "V@a1 [e5-e6]". If `marked`
 * is the number of words, it adds "[end]". */
void notation_write_marked(Buffer *out, const Words *words, size_t marked);

/* Reads a line that starts with `players`, `rounds` or `entry`. A wrong one fails the reader. */
bool notation_read_rule(const Words *words, Reader *reader, MayhemRules *rules);

void notation_write_rules(Buffer *out, MayhemRules rules);

/* Writes the line "KEYWORD NUMBER". */
void notation_write_setting(Buffer *out, const char *keyword, uint64_t number);

#endif
