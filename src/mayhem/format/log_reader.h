/* Reads a stream of logs and judges each line as it comes, in constant memory. Malformed text fails
 * the Reader. An illegal action stops only its own game, which keeps the position from just before
 * that action. */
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

/* Reads the next game's heading. False at the end of the input or after an error. */
bool log_reader_next_heading(LogReader *log);

/* Reads and plays one line of the current game. False when the game has no more, or after an
 * error. */
bool log_reader_next_turn(LogReader *log);

#endif
