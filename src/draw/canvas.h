/* A rectangle of characters to draw on in any order. What falls outside it is dropped. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "draw/ink.h"

/* A Braille character has room for this many dots. */
enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

typedef struct {
    char text[12]; /* a character and its accents; empty in the right half of a wide one */
    uint8_t dots;
    Ink ink;
} CanvasCell;

typedef struct {
    int width, height;
    CanvasCell *cells;
} Canvas;

void canvas_init(Canvas *canvas, int width, int height);

/* Appends the lines, and frees the canvas. */
void canvas_finish(Canvas *canvas, bool colour, Buffer *out);

/* The text must be escaped already. */
void canvas_text(Canvas *canvas, int x, int y, Ink ink, Span text);

/* Here x and y count dots. */
void canvas_dot(Canvas *canvas, int x, int y, Ink ink);

#endif
