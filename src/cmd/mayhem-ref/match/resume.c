/* Each game's heading is known in advance, so it is compared line by line. Its turns are judged. A
 * game is whole if it is over and its last line has its end, since no earlier line can end it. */
#include "cmd/mayhem-ref/match/resume.h"

#include "base/number.h"
#include "mayhem/format/log_reader.h"

#define SEED_OPENING "# seed "
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef enum { GAME_WHOLE, GAME_OPEN, GAME_DAMAGED } GameState;

/* The lines of a heading up to its seed. */
enum { LINES_TO_SEED = 7 };

void resume_take_seed(BotMatch *match, Span *content) {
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
            match->seed = seed;
        else
            content->length -= digits.length;
        return;
    }
}

/* Whether the text starts with the game's heading, or is a start of it. An editor may have put
 * blanks or a CR at the ends of the lines. */
static bool fits_heading(const BotMatch *match, uint64_t index, Span text) {
    Buffer heading = {0};
    bool fits = true;
    bot_match_write_heading(match, index, &heading);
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

const char *resume_read_games(BotMatch *match, Scoreboard *board, Span content, size_t *kept) {
    *kept = span_starts_with(content, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (is_foreign_text(span_after(content, *kept)))
        return "games cannot be added to text of this kind; save it as UTF-8 with LF or CRLF line "
               "ends";
    for (; *kept < content.length; match->games.first++) {
        Span rest = span_after(content, *kept), game = first_game(rest);
        GameSummary summary = {.index = match->games.first};
        if (!fits_heading(match, summary.index, rest))
            return "this is from another tournament; to resume, give the same bots, names, rules, "
                   "times, seed and shard, or else name another file";
        if (match->games.first == match->games.end || scoreboard_is_decided(board))
            return "this tournament ends before this game, so the file is from a longer one; give "
                   "that one's -g and --sprt, or name another file";
        GameState state = judge_game(game, &summary);
        if (state == GAME_OPEN && span_count(span_after(rest, game.length), '\n') == 0)
            return NULL;
        if (state != GAME_WHOLE)
            return "this game is damaged; cut the file off before this line to play it again";
        scoreboard_add(board, &summary);
        *kept += game.length;
    }
    return NULL;
}
