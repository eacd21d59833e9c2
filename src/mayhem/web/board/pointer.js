// Turns what a mouse, pen or finger does on the board and the tray into taps and drags. The
// browser's own dragging does not work by touch, and it swallows a click that slips a little.
import { byId, fill } from "../common/dom.js";
import { cells, squareOf } from "./grid.js";

/**
 * @typedef {object} Gestures What they mean. `source` is a cell, or a button of the tray.
 * @property {(source: HTMLElement, time: number) => void} tap
 * @property {(source: HTMLElement) => boolean} startDrag False if the source cannot be dragged.
 * @property {(square: string) => void} point
 * @property {(square: string) => void} drop
 */

/** A pointer that moves fewer pixels than this has not begun to drag. */
const SLIP = 8;
const SOURCES = "[role=gridcell], .tray button";

/** @type {{source: HTMLElement, start: PointerEvent, isDragged: boolean} | null} */
let held = null;
let releasedAt = -Infinity;

/** @param {Event} event */
const sourceOf = ({ target }) =>
    target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(SOURCES)) : null;

/** @param {PointerEvent} event */
const squareUnder = (event) => squareOf(document.elementFromPoint(event.clientX, event.clientY));

/** @param {PointerEvent} event */
const travel = ({ clientX, clientY }) =>
    held ? Math.hypot(clientX - held.start.clientX, clientY - held.start.clientY) : 0;

function endGesture() {
    held = null;
    fill(byId("dragged"));
}

/**
 * @param {Gestures} gestures
 * @param {PointerEvent} event
 */
function move(gestures, event) {
    if (!event.isPrimary) return;
    if (held && !held.isDragged && travel(event) > SLIP && gestures.startDrag(held.source)) {
        held.isDragged = true;
        fill(byId("dragged"), held.source.querySelector(".token")?.cloneNode(true));
    }
    if (held?.isDragged) {
        const [left, top] = [`${event.clientX}px`, `${event.clientY}px`];
        Object.assign(byId("dragged").style, { left, top, fontSize: `${cells[0].offsetWidth}px` });
    }
    gestures.point(squareUnder(event));
}

/**
 * A release within half a square of the press counts as being on the square that was pressed.
 * @param {Gestures} gestures
 * @param {PointerEvent} event
 */
function release(gestures, event) {
    if (!held || !event.isPrimary) return;
    const { source, isDragged } = held;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const stayed = travel(event) < cells[0].offsetWidth / 2 || source.contains(under);
    endGesture();
    releasedAt = event.timeStamp;
    if (isDragged && !stayed) gestures.drop(squareOf(under));
    else if (!isDragged && stayed) gestures.tap(source, event.timeStamp);
}

/** @param {Gestures} gestures */
export function startPointer(gestures) {
    addEventListener("pointerdown", (start) => {
        const source = sourceOf(start);
        if (source && start.isPrimary && start.button === 0)
            held = { source, start, isDragged: false };
    });
    addEventListener("pointermove", (event) => move(gestures, event));
    addEventListener("pointerup", (event) => release(gestures, event));
    addEventListener("pointercancel", endGesture);
    // A screen reader may click without any pointer events.
    byId("grid").onclick = (event) => {
        const source = sourceOf(event);
        if (source && event.timeStamp > releasedAt + 1000) gestures.tap(source, event.timeStamp);
    };
}
