#include "arena/transcript.h"

#include "base/descriptor.h"
#include "text/escape.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

enum { MOST_ERROR_BYTES = 1 << 20 };

static const char *const marks[STREAMS] = {"> ", "< ", "! ", "# "};

static void write_lines(Transcript *transcript) {
    if (!descriptor_write_all(transcript->descriptor, buffer_span(&transcript->lines)))
        bot_run_fail_in_system(transcript->run, transcript->path.text, "write");
    transcript->lines.length = 0;
}

void transcript_open(Transcript *transcript, BotRun *run, uint64_t game, const char *seat) {
    if (!run->transcript_folder)
        return;
    transcript->run = run;
    buffer_format(&transcript->path, "%s/%" PRIu64 "-%s.txt", run->transcript_folder, game, seat);
    transcript->descriptor =
        open(buffer_string(&transcript->path), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (transcript->descriptor < 0)
        bot_run_fail_in_system(transcript->run, transcript->path.text, "open");
    buffer_add_string(&transcript->lines, "transcript 1\n");
}

static void end_line(Transcript *transcript, TranscriptStream stream) {
    buffer_add_string(&transcript->lines, marks[stream]);
    escape_terminal(&transcript->lines, buffer_span(&transcript->unfinished[stream]));
    buffer_add_byte(&transcript->lines, '\n');
    transcript->unfinished[stream].length = 0;
}

static void add_bytes(Transcript *transcript, TranscriptStream stream, Span bytes) {
    for (bool ends = true; ends;) {
        Span line;
        ends = span_cut(&bytes, '\n', &line);
        buffer_add(&transcript->unfinished[stream], line);
        if (ends)
            end_line(transcript, stream);
    }
    write_lines(transcript);
}

void transcript_add(Transcript *transcript, TranscriptStream stream, Span bytes) {
    bool is_errors = stream == STREAM_ERRORS;
    if (!transcript->run || (is_errors && transcript->error_bytes > MOST_ERROR_BYTES))
        return;
    add_bytes(transcript, stream, bytes);
    if (is_errors && (transcript->error_bytes += bytes.length) > MOST_ERROR_BYTES)
        transcript_note(transcript, "standard error is over 1 MiB, so the rest is left out");
}

void transcript_note(Transcript *transcript, const char *format, ...) {
    if (!transcript->run)
        return;
    va_list values;
    va_start(values, format);
    buffer_format_list(&transcript->unfinished[STREAM_NOTES], format, values);
    va_end(values);
    end_line(transcript, STREAM_NOTES);
    write_lines(transcript);
}

void transcript_end_lines(Transcript *transcript) {
    for (TranscriptStream stream = 0; stream < STREAMS; stream++)
        if (transcript->unfinished[stream].length)
            add_bytes(transcript, stream, span_of("\n"));
}

void transcript_close(Transcript *transcript) {
    if (!transcript->run)
        return;
    transcript_end_lines(transcript);
    if (transcript->descriptor >= 0 && close(transcript->descriptor) != 0)
        bot_run_fail_in_system(transcript->run, transcript->path.text, "write");
    for (TranscriptStream stream = 0; stream < STREAMS; stream++)
        buffer_destroy(&transcript->unfinished[stream]);
    buffer_destroy(&transcript->path);
    buffer_destroy(&transcript->lines);
    *transcript = (Transcript){0};
}
