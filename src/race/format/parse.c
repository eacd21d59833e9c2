#include "race/format/parse.h"

#include "race/format/keywords.h"
#include "race/rules/reachability.h"

#include <inttypes.h>
#include <stdlib.h>

static bool parse_keywords(BoardParser *parser, const Lines *lines, Keyword first, Keyword last) {
    for (Keyword keyword = first; keyword <= last; keyword++)
        for (const Line *line = parser->first[keyword]; line && line < lines->items + lines->count;
             line++)
            if (line->keyword == keyword && !keyword_apply(parser, line))
                return line_name_override(line, parser->reader);
    return true;
}

/* Makes ready what the rules on single squares and throws refer to. */
static bool lay_out(BoardParser *parser) {
    if (parser->listed)
        board_lay_squares(parser->board, (uint32_t)parser->listed + 1);
    for (uint32_t at = 0; at < parser->listed; at++)
        board_square(parser->board, at + 1)->points = parser->points[at];
    dice_count_ways(&parser->rules->dice, parser->ways);
    return parser->board->start ||
           reader_fail_at(parser->reader, 0,
                          "there is no board here; expected a line 'squares N...' or 'end N', or "
                          "nothing but numbers");
}

static bool refuse_length(BoardParser *parser, unsigned players, Reachability reachability) {
    const Line *line = parser->first[parser->listed ? KEYWORD_SQUARES : KEYWORD_END];
    reader_fail_at(parser->reader, line->number,
                   "nobody can ever win: End is square %" PRIu32 ", and no move of a %s gets past "
                   "square %" PRIu32,
                   parser->board->end->number, players > 1 ? "player" : "lone player",
                   reachability.furthest);
    return line_name_override(line, parser->reader);
}

static bool refuse_target(BoardParser *parser, unsigned players, Reachability reachability) {
    const Line *line = parser->first[KEYWORD_TARGET];
    reader_fail_at(parser->reader, line->number,
                   "nobody can ever win: the target is %" PRIu32 " points, and a %s can bring at "
                   "most %" PRIu32 " to End",
                   parser->rules->target, players > 1 ? "player" : "lone player",
                   reachability.most_points);
    return line_name_override(line, parser->reader);
}

/* A lone player who cannot reach End, where company could, is left to draw. */
static bool check_winnable(BoardParser *parser, const BoardRequest *request) {
    unsigned players = request->most_players;
    uint32_t end = parser->board->end->number;
    Reachability reachability = reachability_of(parser->board, players);
    if (!reachability.may_win && reachability.furthest < end)
        return refuse_length(parser, players, reachability);
    if (reachability.may_win && request->also_alone && players > 1)
        reachability = reachability_of(parser->board, players = 1);
    return reachability.may_win || reachability.furthest < end ||
           refuse_target(parser, players, reachability);
}

static bool parse_lines(BoardParser *parser, const Lines *lines) {
    for (size_t at = 0; at < lines->count; at++)
        if (!keyword_check(parser, &lines->items[at]))
            return line_name_override(&lines->items[at], parser->reader);
    return parse_keywords(parser, lines, KEYWORD_NAME, KEYWORD_OCCUPIED) && lay_out(parser) &&
           parse_keywords(parser, lines, KEYWORD_JUMP, KEYWORD_OPENING);
}

bool board_read(Board *board, Reader *reader, BoardRequest *request) {
    BoardParser parser = {.board = board, .rules = &board->rules, .reader = reader};
    Lines lines = {0};
    *board = (Board){0};
    dice_init(&board->rules.dice, 1, 6);
    bool sound =
        lines_read(&lines, reader) && spreadsheet_to_rules(&lines, reader, &request->notice);
    for (size_t at = 0; sound && at < request->override_count; at++)
        sound = lines_override(&lines, request->overrides[at], reader);
    sound = sound && parse_lines(&parser, &lines) && check_winnable(&parser, request);
    words_destroy(&parser.words);
    free(parser.points);
    lines_destroy(&lines);
    return sound;
}
