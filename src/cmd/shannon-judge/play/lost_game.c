#include "cmd/shannon-judge/play/lost_game.h"

#include "shannon/strategies/perfect.h"

static SolverResult result_of_start(const ShannonGame *game) {
    Analysis analysis;
    analysis_init(&analysis, game->start);
    SolverResult result = analysis_result(&analysis);
    analysis_destroy(&analysis);
    return result;
}

static bool offer_other_start(PlaySession *session, Side human) {
    Buffer question = {0};
    buffer_format(&question, "If you begin, you can win. Begin as the %s?", side_name(human));
    ConsoleAnswer answer = console_confirm(session->console, buffer_string(&question));
    buffer_destroy(&question);
    if (answer == CONSOLE_YES)
        shannon_game_restart(&session->game, human);
    return answer != CONSOLE_QUIT;
}

bool lost_game_warn(PlaySession *session, bool may_swap) {
    const ShannonGame *game = &session->game;
    Side human =
        contestant_is_human(session->movers[SIDE_GARDENER].who) ? SIDE_GARDENER : SIDE_WOODCHUCK;
    Side other = side_opposite(human);
    if (game->winner != SIDE_NONE || !contestant_is_human(session->movers[human].who) ||
        session->movers[other].who.strategy != &shannon_strategy_perfect)
        return true;
    SolverResult result = result_of_start(game);
    if (analysis_winner(result, game->turn) == human)
        return true;
    bool is_new = game->start->played_count == 0;
    console_say(session->console, INK_YELLOW,
                "This game is lost: the %s plays perfectly, and wins %s.", side_name(other),
                !is_new                  ? "from here"
                : result == RESULT_FIRST ? "by moving first"
                                         : "whoever begins");
    if (is_new && result == RESULT_FIRST && may_swap)
        return offer_other_start(session, human);
    if (is_new && result == RESULT_FIRST)
        console_say(session->console, INK_PLAIN, "With --first %s you can win.", side_name(human));
    else
        console_say(session->console, INK_PLAIN,
                    "You can win as the %s, or perhaps against --%s greedy.", side_name(other),
                    side_name(other));
    return true;
}
