/* Writes a game's log an action at a time, in the form that log_reader.h reads. */
#ifndef MAYHEM_FORMAT_LOG_WRITER_H
#define MAYHEM_FORMAT_LOG_WRITER_H

#include "base/buffer.h"
#include "mayhem/rules/turn.h"

/* Set `out`, and leave the rest zero. */
typedef struct {
    Buffer *out;
    bool inside_line;
} LogWriter;

/* `names` has a name for each seat. An empty name, of the game or of a player, is left out. */
void log_writer_heading(LogWriter *log, Span name, MayhemRules rules, const Span *names);

/* Writes an action that mayhem_act has accepted. `after` is the game after that action. */
void log_writer_action(LogWriter *log, Seat seat, Action action, const MayhemGame *after);

/* Writes a whole turn as one line. */
void log_writer_turn(LogWriter *log, Seat seat, const MayhemTurn *turn);

/* Writes a resignation. The reason, such as "timeout", may be empty and must not span lines. */
void log_writer_resignation(LogWriter *log, Seat seat, const char *reason);

/* If a turn is in progress, ends its line with "...". A later action continues it on a new line. */
void log_writer_break_line(LogWriter *log);

#endif
