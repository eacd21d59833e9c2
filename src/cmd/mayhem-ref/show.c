/* show: draws positions as text, one after another, or side by side in one SVG. */
#include "cli/options.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/view/view.h"

#include <inttypes.h>
#include <unistd.h>

enum { VIEWS_ACROSS = 4, MOST_SVG_VIEWS = 1000 };

typedef struct {
    bool svg, colour;
    uint64_t view_count, last_drawn; /* `last_drawn` is the number of the game last drawn */
    uint64_t round;                  /* the only round to draw, or 0 */
    Buffer out;
} ShowOutput;

static void add_svg(ShowOutput *show, const LogReader *log) {
    if (show->view_count == MOST_SVG_VIEWS) {
        reader_fail(log->reader, "over the limit of %d pictures in one SVG; choose with --game",
                    MOST_SVG_VIEWS);
        return;
    }
    int column = (int)(show->view_count % VIEWS_ACROSS);
    int row = (int)(show->view_count++ / VIEWS_ACROSS);
    mayhem_view_svg(&show->out, log, (Point){column * MAYHEM_VIEW_WIDTH, row * MAYHEM_VIEW_HEIGHT});
}

static void add_text(ShowOutput *show, const LogReader *log) {
    if (show->view_count++)
        buffer_add_byte(&show->out, '\n');
    mayhem_view_text(&show->out, log, show->colour);
    output_drain(&show->out);
}

static void draw(const LogReader *log, void *context) {
    ShowOutput *show = context;
    if (show->round && show->round != log->last_round)
        return;
    show->last_drawn = log->number;
    (show->svg ? add_svg : add_text)(show, log);
}

static Status draw_last(const LogReader *log, void *context) {
    ShowOutput *show = context;
    if (show->last_drawn != log->number || log->refusal)
        draw(log, show);
    return logs_explain(logs_refused_place(log), log->refusal);
}

static void write_svg(ShowOutput *show) {
    int count = (int)show->view_count, rows = (count + VIEWS_ACROSS - 1) / VIEWS_ACROSS;
    Buffer header = {0};
    svg_begin(&header, (rows > 1 ? VIEWS_ACROSS : count) * MAYHEM_VIEW_WIDTH,
              rows * MAYHEM_VIEW_HEIGHT, span_of("Monster Mayhem"));
    svg_end(&show->out);
    output_drain(&header);
    output_drain(&show->out);
    buffer_destroy(&header);
}

static Status run(const Arguments *arguments) {
    ShowOutput show = {.svg = options_want_svg(arguments),
                       .colour = terminal_has_colour(STDOUT_FILENO),
                       .round = arguments_count(arguments, &option_round, 1, MOST_ROUNDS, 0)};
    bool every_turn = show.round || arguments_has(arguments, &option_every_turn);
    Status status = logs_visit(arguments, (LogVisitor){.after_line = every_turn ? draw : NULL,
                                                       .after_game = draw_last,
                                                       .context = &show});
    if (show.round && !show.view_count && status < STATUS_INVALID)
        status = message_error(STATUS_INVALID, NOWHERE,
                               "--round is %" PRIu64 ", but no game has a turn in that round",
                               show.round);
    if (show.svg && show.view_count && status < STATUS_INVALID)
        write_svg(&show);
    buffer_destroy(&show.out);
    return status;
}

const Verb verb_show = {
    .name = "show",
    .operands = "[FILE...]",
    .summary = "Draw each game's last position, or every turn, or one round, as text or SVG.",
    .example = "mayhem-ref show --every-turn -o svg data/games/friday.log >friday.svg",
    .options = (const Option *const[]){&option_picture, &option_every_turn, &option_round,
                                       &option_game, NULL},
    .run = run,
};
