/* show: positions as text, one after another, or as one SVG sheet. */
#include "cli/options.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/view/view.h"

#include <unistd.h>

enum { PICTURES_ACROSS = 4, MOST_SVG_PICTURES = 1000 };

static const Option option_every_turn = {0, "every-turn", NULL,
                                         "draw the position after each turn, not only the last"};

typedef struct {
    bool svg, colour;
    uint64_t pictures, last_drawn; /* the number of a game */
    Buffer out;
} Sheet;

static void add_svg(Sheet *sheet, const LogReader *log) {
    if (sheet->pictures == MOST_SVG_PICTURES) {
        reader_fail(log->reader, "over the limit of %d pictures in one SVG; choose with --game",
                    MOST_SVG_PICTURES);
        return;
    }
    int column = (int)(sheet->pictures % PICTURES_ACROSS);
    int row = (int)(sheet->pictures++ / PICTURES_ACROSS);
    picture_draw_svg(&sheet->out, log, (Point){column * PICTURE_WIDTH, row * PICTURE_HEIGHT});
}

static void add_text(Sheet *sheet, const LogReader *log) {
    if (sheet->pictures++)
        buffer_add_byte(&sheet->out, '\n');
    picture_draw_text(&sheet->out, log, sheet->colour);
    output_drain(&sheet->out);
}

static void draw(const LogReader *log, void *context) {
    Sheet *sheet = context;
    sheet->last_drawn = log->number;
    (sheet->svg ? add_svg : add_text)(sheet, log);
}

static Status draw_last(const LogReader *log, void *context) {
    Sheet *sheet = context;
    if (sheet->last_drawn != log->number)
        draw(log, sheet);
    return logs_explain(logs_refused_place(log), log->refusal);
}

static void write_svg(Sheet *sheet) {
    int count = (int)sheet->pictures, rows = (count + PICTURES_ACROSS - 1) / PICTURES_ACROSS;
    Buffer opening = {0};
    svg_begin(&opening, (rows > 1 ? PICTURES_ACROSS : count) * PICTURE_WIDTH, rows * PICTURE_HEIGHT,
              span_of("Monster Mayhem"));
    svg_end(&sheet->out);
    output_drain(&opening);
    output_drain(&sheet->out);
    buffer_destroy(&opening);
}

static Status run(const Arguments *arguments) {
    Sheet sheet = {.svg = options_want_svg(arguments),
                   .colour = terminal_has_colour(STDOUT_FILENO)};
    bool every_turn = arguments_has(arguments, &option_every_turn);
    Status status =
        logs_visit(arguments, (LogVisitor){every_turn ? draw : NULL, draw_last, &sheet});
    if (sheet.svg && sheet.pictures && status < STATUS_INVALID)
        write_svg(&sheet);
    buffer_destroy(&sheet.out);
    return status;
}

const Verb verb_show = {
    .name = "show",
    .operands = "[FILE...]",
    .summary = "Draw each game's last position, or every turn, as text or SVG.",
    .example = "mayhem-ref show --every-turn -o svg data/games/friday.log >friday.svg",
    .options = (const Option *const[]){&option_picture, &option_every_turn, &option_log_game, NULL},
    .run = run,
};
