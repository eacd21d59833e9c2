// The hundred cells, turned so that one seat's edge is at the bottom, and keyboard navigation.
import { byId, html, set } from "../common/dom.js";

/** @typedef {import("../types.js").Seat} Seat */

const SIZE = 10;
const LAST = SIZE - 1;

/** @type {Seat[]} */
const CLOCKWISE = ["south", "west", "north", "east"];
const SIDES = ["bottom", "left", "top", "right"];

/** @type {Partial<Record<string, [number, number]>>} */
const KEY_OFFSETS = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-LAST, 0],
    End: [LAST, 0],
    PageUp: [0, -LAST],
    PageDown: [0, LAST],
};

/** In reading order. */
export const cells = Array.from({ length: SIZE * SIZE }, () =>
    html("div", { role: "gridcell", tabindex: -1 }),
);

/**
 * The square of the cell that contains the target, or "".
 * @param {EventTarget | null} target
 */
export const squareOf = (target) =>
    cells.find((cell) => target instanceof Node && cell.contains(target))?.dataset.square ?? "";

/** @param {string} square */
export const cellOf = (square) => cells.filter((cell) => cell.dataset.square === square)[0];

/**
 * The cell's column and row on the screen.
 * @param {HTMLElement} cell
 */
export function placeOf(cell) {
    const at = cells.indexOf(cell);
    return { x: at % SIZE, y: Math.floor(at / SIZE) };
}

/**
 * @param {Seat} seat
 * @param {Seat} home
 */
export const sideOf = (seat, home) => SIDES.at(CLOCKWISE.indexOf(seat) - CLOCKWISE.indexOf(home));

/** @param {Seat} home */
export function turnGrid(home) {
    const grid = byId("grid");
    if (grid.dataset.home === home) return;
    grid.dataset.home = home;
    for (const cell of cells) {
        const { x, y } = placeOf(cell);
        let [file, rank] = [x, LAST - y];
        for (let turns = CLOCKWISE.indexOf(home); turns > 0; turns--)
            [file, rank] = [rank, LAST - file];
        const square = `${"abcdefghij"[file]}${rank + 1}`;
        set(cell, {
            "data-square": square,
            "data-label": (x === 0 || y === LAST) && square,
            class: (file + rank) % 2 === 0 && "dark",
        });
    }
}

/** The cell that Tab stops at. */
export const entryCell = () => cells.find((cell) => cell.tabIndex === 0) ?? cells[0];

/**
 * The arrows walk the board from anywhere on the screen that has no use of its own for them. The
 * other keys do so only from a cell, since they also scroll the page.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
    const offset = KEY_OFFSETS[event.key];
    const target = /** @type {Element} */ (event.target);
    const isFree =
        event.key.startsWith("Arrow") && !target.closest("input, select, dialog, #moves-card");
    const isShown = !byId("game").hidden && !byId("grid").inert;
    if (!offset || event.altKey || event.metaKey || !isShown || !(isFree || squareOf(target)))
        return;
    event.preventDefault();
    const { x, y } = placeOf(entryCell());
    const [column, row] = [x + offset[0], y + offset[1]].map((at) =>
        Math.max(0, Math.min(LAST, at)),
    );
    cells[row * SIZE + column].focus();
}

/** @param {EventTarget | null} entry The one cell that Tab stops at. */
function enterAt(entry) {
    for (const cell of cells) set(cell, { tabindex: cell === entry ? 0 : -1 });
}

export function startGrid() {
    const grid = byId("grid");
    for (let at = 0; at < cells.length; at += SIZE)
        grid.append(html("div", { role: "row" }, ...cells.slice(at, at + SIZE)));
    enterAt(cells[LAST * SIZE]);
    grid.addEventListener("focusin", (event) => enterAt(event.target));
    addEventListener("keydown", moveFocus);
}
