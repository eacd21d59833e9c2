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

/* `names` has one for each player. An empty name, of the game or a player, is left out. */
void log_writer_heading(LogWriter *log, Span name, MayhemRules rules, const Span *names);

/* An action that mayhem_act has accepted, with the game as that left it. */
void log_writer_action(LogWriter *log, Seat seat, Action action, const MayhemGame *after);

/* A whole turn, from its beginning. */
void log_writer_turn(LogWriter *log, Seat seat, const MayhemTurn *turn);

/* A resignation with a reason: words on one line, such as "timeout". */
void log_writer_resignation(LogWriter *log, Seat seat, const char *reason);

/* Ends the line of a turn in progress, if there is one, with "...". More may be written after. */
void log_writer_break_line(LogWriter *log);

#endif
