#include "swamp/view/view.h"

#include "swamp/format/species.h"
#include "swamp/view/narrator.h"

#include <inttypes.h>

static uint16_t window_start(uint32_t size, uint32_t side, uint32_t centre) {
    uint32_t start = centre > side / 2 ? centre - side / 2 : 0;
    return (uint16_t)(start > size - side ? size - side : start);
}

/* Returns NULL if the square is outside the window. */
static ViewCell *cell_at(SwampView *view, GridSquare square) {
    uint32_t row = (uint32_t)square.row - view->corner.row;
    uint32_t column = (uint32_t)square.column - view->corner.column;
    return row < view->side && column < view->side ? &view->cells[row][column] : NULL;
}

static void place_enemy(SwampView *view, Enemy enemy) {
    ViewCell *cell = cell_at(view, enemy.square);
    view->kind_counts[enemy.kind]++;
    if (cell && cell->enemy_count++ < VIEW_MOST_LISTED)
        cell->kinds[cell->enemy_count - 1] = enemy.kind;
}

static void add_title(Buffer *out, const Swamp *swamp) {
    buffer_format(out, "Life %" PRIu64 ", turn %" PRIu64 ": Hek is %s, with ", swamp->life.number,
                  swamp->life.turns, swamp->dead ? "dead" : "alive");
    narrator_add_count(out, swamp->life.kills, "kill", "kills");
    buffer_add_string(out, " and ");
    narrator_add_count(out, swamp->enemy_count, "enemy", "enemies");
    buffer_add_byte(out, '.');
}

static void add_record(Buffer *out, const LifeRecord *record) {
    buffer_add_string(out, "Before this: ");
    narrator_add_count(out, record->total.number, "life, ", "lives, ");
    narrator_add_count(out, record->total.turns, "turn, ", "turns, ");
    narrator_add_count(out, record->total.kills, "kill.\n", "kills.\n");
    if (record->total.number == 1 || record->longest.number == 0)
        return;
    buffer_format(out, "The longest was life %" PRIu64 ", with ", record->longest.number);
    narrator_add_count(out, record->longest.turns, "turn.\n", "turns.\n");
}

void swamp_view_init(SwampView *view, const Swamp *swamp) {
    uint32_t size = swamp->rules.size, side = size < VIEW_MOST_SIDE ? size : VIEW_MOST_SIDE;
    GridSquare corner = {window_start(size, side, swamp->hek.row),
                         window_start(size, side, swamp->hek.column)};
    *view = (SwampView){
        .corner = corner, .side = side, .shows_hole = corner.row == 0 && corner.column == 0};
    view->cells[swamp->hek.row - corner.row][swamp->hek.column - corner.column].has_hek = true;
    for (uint32_t at = 0; at < swamp->enemy_count; at++)
        place_enemy(view, swamp->enemies[at]);
    add_title(&view->title, swamp);
    if (side < size)
        buffer_format(&view->notes, "The whole swamp is %" PRIu32 " by %" PRIu32 ".\n", size, size);
    if (!view->shows_hole)
        buffer_add_string(&view->notes,
                          "The hole in the fence is out of view, at row 1, column 1.\n");
    if (swamp->record.total.number)
        add_record(&view->notes, &swamp->record);
}

void swamp_view_destroy(SwampView *view) {
    buffer_destroy(&view->title);
    buffer_destroy(&view->notes);
}

void swamp_view_add_legend(const SwampView *view, const Bestiary *bestiary, uint32_t kind,
                           Buffer *out) {
    Buffer traits = {0};
    species_write_traits(&bestiary->kinds[kind], &traits);
    buffer_add_string(out, bestiary->kinds[kind].name);
    if (traits.length)
        buffer_format(out, " (%s)", buffer_string(&traits) + 1);
    buffer_format(out, ": %" PRIu32, view->kind_counts[kind]);
    buffer_destroy(&traits);
}
