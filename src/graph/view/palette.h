/* The colours of a position, in SVG and in DOT. The states also differ in line width or dashes, for
 * readers who cannot tell the colours apart. */
#ifndef GRAPH_VIEW_PALETTE_H
#define GRAPH_VIEW_PALETTE_H

#define PALETTE_OPEN "#666666"
#define PALETTE_REINFORCED "#0072b2"
#define PALETTE_DESTROYED "#d55e00"
#define PALETTE_HOLE "#f0c060"
#define PALETTE_GARDEN "#80d0b0"

#endif
