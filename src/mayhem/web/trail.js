// Shows what has just happened on the board: arrows for the last moves, and the last step in motion.
import { token } from "./art.js";
import { byId, fill, html, svg } from "./dom.js";
import { cellOf, placeOf } from "./grid.js";
import { squaresOf } from "./notation.js";
import { mySeat } from "./state.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Step} Step */

const SLIDE_TIME = 260;
const FALL_TIME = 520;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The latest placings and moves of one side. To a player, all the opponents are one side.
 * @param {Game} game
 */
function freshSteps(game) {
    const viewer = mySeat(game);
    /** @param {Step} step */
    const side = ({ seat }) => (viewer ? seat === viewer : seat);
    /** @type {Step[]} */
    const steps = [];
    for (const step of [...game.last].reverse()) {
        if (steps.length && side(step) !== side(steps[0])) break;
        if (step.kind) steps.push(step);
    }
    return steps.filter(({ seat }) => !(seat in game.out));
}

/** @param {Step} step */
function mark(step) {
    const { from, to } = squaresOf(step.do);
    const end = placeOf(cellOf(to));
    const group = svg("g", { "data-seat": step.seat, "data-step": step.do });
    group.append(svg("rect", { x: end.x - 0.5, y: end.y - 0.5, width: 1, height: 1 }));
    if (!from) return group;
    const start = placeOf(cellOf(from));
    const [across, down] = [end.x - start.x, end.y - start.y];
    const tip = Math.hypot(across, down) - 0.46;
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const d = `M0 -.06H${tip - 0.3}V-.2L${tip} 0L${tip - 0.3} .2V.06H0A.06 .06 0 0 1 0 -.06Z`;
    group.append(
        svg("path", { d, transform: `translate(${start.x} ${start.y}) rotate(${degrees})` }),
    );
    return group;
}

/** @param {Game} game */
export const drawTrail = (game) => fill(byId("trail"), ...freshSteps(game).map(mark));

/**
 * A monster that the position no longer has, shown only for the animation of its defeat.
 * @param {import("./types.js").Monster} monster
 * @param {string} square
 */
function fallen({ seat, kind }, square) {
    const { x, y } = placeOf(cellOf(square));
    const piece = html("span", { class: "piece" }, token(seat, kind));
    Object.assign(piece.style, { left: `${10 * x}%`, top: `${10 * y}%` });
    byId("fallen").append(piece);
    const end = { opacity: 0, scale: 1.9, rotate: "25deg" };
    piece.animate([end], { delay: SLIDE_TIME, duration: FALL_TIME }).onfinish = () =>
        piece.remove();
    return piece;
}

/** @param {Step} step The one that led to the position on the board. */
export function animateStep({ do: action, seat, kind, fight, defender }) {
    if (!kind || calm.matches || document.hidden) return;
    const { from, to } = squaresOf(action);
    if (defender && fight !== "lose") fallen(defender, to);
    const survives = !fight || fight === "win";
    const piece = survives ? cellOf(to).querySelector(".piece") : fallen({ seat, kind }, to);
    const [start, end] = [placeOf(cellOf(from ?? to)), placeOf(cellOf(to))];
    const translate = `${100 * (start.x - end.x)}% ${100 * (start.y - end.y)}%`;
    const origin = from ? { translate, zIndex: 3 } : { scale: 0.2 };
    piece?.animate([{ ...origin, offset: 0 }], { duration: SLIDE_TIME, easing: "ease-out" });
}
