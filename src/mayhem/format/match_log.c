#include "mayhem/format/match_log.h"

#include "base/number.h"
#include "mayhem/format/log_reader.h"
#include "mayhem/format/log_writer.h"
#include "mayhem/format/notation.h"

#define SEED_OPENING "# seed "
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef enum { GAME_WHOLE, GAME_OPEN, GAME_DAMAGED } GameState;

/* The lines of a heading up to its seed. */
enum { LINES_TO_SEED = 7 };

/* Every game's log gives the match's seed, so that any part of a match can be repeated. */
void match_log_write_heading(const MatchTerms *terms, uint64_t index, Buffer *out) {
    uint32_t entrant_at[SEATS];
    Span names[SEATS];
    Buffer number = {0};
    schedule_seat(terms->schedule, index, entrant_at);
    for (Seat seat = 0; seat < terms->rules.players; seat++)
        names[seat] = buffer_span(&terms->names[entrant_at[seat]]);
    buffer_add_count(&number, index + 1);
    log_writer_heading(&(LogWriter){.out = out}, buffer_span(&number), terms->rules, names);
    notation_write_setting(out, "# seed", terms->seed);
    buffer_add(out, buffer_span(&terms->identity));
    buffer_destroy(&number);
}

void game_summary_set_end(GameSummary *summary, const MayhemGame *game) {
    for (Seat seat = 0; seat < game->rules.players; seat++)
        summary->outcomes[seat] = mayhem_outcome(game, seat);
    summary->reached_round_limit = seats_count(game->remaining) > 1;
}

void match_log_take_seed(MatchTerms *terms, Span *content) {
    Span rest = *content, line;
    for (int count = 0; count < LINES_TO_SEED && rest.length; count++) {
        bool whole = span_cut(&rest, '\n', &line);
        uint64_t seed;
        if (!span_starts_with(line, SEED_OPENING))
            continue;
        Span digits = span_after(line, strlen(SEED_OPENING));
        if (!number_read_unsigned(span_trim(digits), &seed))
            return;
        if (whole)
            terms->seed = seed;
        else
            content->length -= digits.length;
        return;
    }
}

/* Whether the text starts with the game's heading, or is a start of it. An editor may have put
 * blanks or a CR at the ends of the lines. */
static bool fits_heading(const MatchTerms *terms, uint64_t index, Span text) {
    Buffer heading = {0};
    bool fits = true;
    match_log_write_heading(terms, index, &heading);
    for (Span rest = buffer_span(&heading), wanted, line; fits && text.length && rest.length;) {
        span_cut(&rest, '\n', &wanted);
        if (!span_cut(&text, '\n', &line) && line.length < wanted.length)
            wanted.length = line.length;
        fits = line.length >= wanted.length &&
               span_equals((Span){line.text, wanted.length}, wanted) &&
               span_trim(span_after(line, wanted.length)).length == 0;
    }
    buffer_destroy(&heading);
    return fits;
}

/* The whole lines at the start of the text, up to the next game. */
static Span first_game(Span text) {
    size_t length = 0;
    for (Span rest = text, line;
         span_cut(&rest, '\n', &line) && !(length && span_starts_with(line, "game "));)
        length = text.length - rest.length;
    return (Span){text.text, length};
}

static GameState judge_game(Span text, GameSummary *summary) {
    Reader reader;
    LogReader log;
    reader_from_memory(&reader, text, "");
    log_reader_init(&log, &reader);
    for (bool more = log_reader_next_heading(&log); more;)
        more = log_reader_next_turn(&log);
    GameState state = reader_failed(&reader) || log.refusal || log.line_pending ? GAME_DAMAGED
                      : log.game.result == RESULT_OPEN                          ? GAME_OPEN
                                                                                : GAME_WHOLE;
    game_summary_set_end(summary, &log.game);
    for (Seat seat = 0; seat < SEATS; seat++)
        summary->forfeits[seat] = log_reader_forfeit(&log, seat);
    log_reader_destroy(&log);
    reader_destroy(&reader);
    return state;
}

/* UTF-16, which has NULs in it, or lines that end in CR alone. */
static bool is_foreign_text(Span text) {
    Span line;
    span_cut(&text, '\n', &line);
    return line.length > 1 && (span_count(line, '\0') || span_count(span_trim(line), '\r'));
}

MatchLogReader match_log_reader(const MatchTerms *terms, uint64_t index, Span content) {
    MatchLogReader log = {.terms = terms, .content = content, .index = index};
    if (span_starts_with(content, BYTE_ORDER_MARK))
        log.kept = strlen(BYTE_ORDER_MARK);
    if (is_foreign_text(span_after(content, log.kept)))
        log.fault = "games cannot be added to text of this kind; save it as UTF-8 with LF or CRLF "
                    "line ends";
    return log;
}

bool match_log_next_heading(MatchLogReader *log) {
    Span rest = span_after(log->content, log->kept);
    if (!log->fault && !fits_heading(log->terms, log->index, rest))
        log->fault = "this is from another tournament; to resume, give the same bots, names, "
                     "rules, times, seed and shard, or else name another file";
    return !log->fault && rest.length > 0;
}

/* A game that is over is whole, since only its last line can end it. An open game was cut short if
 * no complete line follows it. */
bool match_log_read_game(MatchLogReader *log, GameSummary *summary) {
    Span rest = span_after(log->content, log->kept), game = first_game(rest);
    *summary = (GameSummary){.index = log->index};
    GameState state = judge_game(game, summary);
    if (state == GAME_WHOLE) {
        log->kept += game.length;
        log->index++;
    } else if (state == GAME_DAMAGED || span_count(span_after(rest, game.length), '\n')) {
        log->fault = "this game is damaged; cut the file off before this line to play it again";
    }
    return state == GAME_WHOLE;
}
