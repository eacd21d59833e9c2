/* The file that keeps what one bot was sent and what it wrote, in one game. Each line opens with a
 * mark for its stream. It is written as things happen, so it also serves while a bot hangs. */
#ifndef ARENA_TRANSCRIPT_H
#define ARENA_TRANSCRIPT_H

#include "arena/bot_run.h"

typedef enum { STREAM_SENT, STREAM_OUTPUT, STREAM_ERRORS, STREAM_NOTES, STREAMS } TranscriptStream;

/* A zeroed Transcript is closed, and ignores what is added to it. */
typedef struct {
    BotRun *run; /* NULL while it is closed */
    int descriptor;
    Buffer path, lines;
    Buffer unfinished[STREAMS]; /* the start of a line whose end has not come */
    size_t error_bytes;
} Transcript;

/* Opens FOLDER/GAME-SEAT.txt, if the run keeps transcripts. Any failure stops the run. */
void transcript_open(Transcript *transcript, BotRun *run, uint64_t game, const char *seat);
void transcript_close(Transcript *transcript);

void transcript_add(Transcript *transcript, TranscriptStream stream, Span bytes);

/* Adds a line of the referee's own. */
PRINTF_LIKE(2, 3) void transcript_note(Transcript *transcript, const char *format, ...);

/* Writes the lines that the bot has left without an end. */
void transcript_end_lines(Transcript *transcript);

#endif
