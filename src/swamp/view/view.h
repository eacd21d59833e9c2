/* Draws a swamp as text or SVG. Both start from a SwampView, which holds what is to be shown: the
 * squares (for a large swamp, only a window around Hek), a title and the counts. */
#ifndef SWAMP_VIEW_VIEW_H
#define SWAMP_VIEW_VIEW_H

#include "base/buffer.h"
#include "swamp/rules/swamp.h"

#define VIEW_HOLE_LEGEND "the hole in the fence, where enemies enter"

enum { VIEW_MOST_SIDE = 13, VIEW_MOST_LISTED = 4 };

typedef struct {
    uint32_t enemy_count;
    uint32_t kinds[VIEW_MOST_LISTED]; /* of the oldest enemies on this square */
    bool has_hek;
} ViewCell;

typedef struct {
    GridSquare corner; /* the top left square of the window */
    uint32_t side;
    bool shows_hole; /* the window holds the top left square, where enemies enter */
    ViewCell cells[VIEW_MOST_SIDE][VIEW_MOST_SIDE];
    uint32_t kind_counts[BESTIARY_MOST_KINDS]; /* in the whole swamp */
    Buffer title;
    Buffer notes; /* lines, each ending in \n */
} SwampView;

void swamp_view_init(SwampView *view, const Swamp *swamp);
void swamp_view_destroy(SwampView *view);

/* Appends a kind's entry in the legend, as in "dragon (strength 2): 1". */
void swamp_view_add_legend(const SwampView *view, const Bestiary *bestiary, uint32_t kind,
                           Buffer *out);

void swamp_view_text(const Swamp *swamp, bool colour, Buffer *out);
void swamp_view_svg(const Swamp *swamp, Buffer *out);

#endif
