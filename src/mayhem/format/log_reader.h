/* Reads a stream of logs and judges each line as it comes, in constant memory. Text that is not a
 * log fails the Reader. An illegal action only stops its own game, in the position before it. */
#ifndef MAYHEM_FORMAT_LOG_READER_H
#define MAYHEM_FORMAT_LOG_READER_H

#include "mayhem/rules/turn.h"
#include "text/words.h"

typedef struct {
    Reader *reader;
    Words words;       /* the line last read */
    bool line_pending; /* that line is yet to be used */

    uint64_t number;           /* of the game in its stream, from 1 */
    Buffer name, names[SEATS]; /* empty where the log gives none */
    MayhemGame game;
    Seat last_seat;
    MayhemTurn last_line; /* the actions of the last line played, as far as they were legal */

    Refusal refusal; /* of the first illegal action */
    uint64_t refused_line;
} LogReader;

void log_reader_init(LogReader *log, Reader *reader);
void log_reader_destroy(LogReader *log);

/* Reads the next game's heading. False at the end or after a fault. */
bool log_reader_next_heading(LogReader *log);

/* Reads and plays one line of that game. False once it has no more, or after a fault. */
bool log_reader_next_turn(LogReader *log);

#endif
