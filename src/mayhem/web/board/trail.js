// Shows what has just happened: arrows for the latest moves, and the last step in motion.
import { token } from "../common/art.js";
import { byId, fill, html, svg } from "../common/dom.js";
import { fightFor, squaresOf } from "../common/notation.js";
import { unconfirmed } from "../game/queue.js";
import { latestSteps } from "../game/steps.js";
import { currentGame, mySeat, state } from "../state.js";
import { cellOf, placeOf } from "./grid.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Step} Step */

const SLIDE_TIME = 260;
const FALL_TIME = 520;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} action A placing or a move.
 * @param {import("../common/dom.js").Attributes} attributes
 */
function mark(action, attributes) {
    const { from, to } = squaresOf(action);
    const end = placeOf(cellOf(to));
    const group = svg("g", { "data-step": action, ...attributes });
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

/**
 * A skull where a monster fell, in the colour of how the fight ended for the viewer. The skulls of
 * one square are spread along its top, so that a later fight does not hide an earlier one.
 * @param {Game} game
 * @param {Step} step
 * @param {Step[]} fights All that are marked.
 */
function fightMark(game, step, fights) {
    const square = squaresOf(step.do).to;
    const here = fights.filter((other) => squaresOf(other.do).to === square);
    const across = here.indexOf(step) / Math.max(1, here.length - 1);
    const { x, y } = placeOf(cellOf(square));
    const place = { transform: `translate(${x - 0.28 + 0.56 * across} ${y - 0.28}) scale(0.003)` };
    return svg(
        "g",
        { class: `verdict ${fightFor(step, mySeat(game)) ?? ""}`, "data-fight": step.do, ...place },
        svg("circle", { r: 72 }),
        svg("use", { href: "#art-skull", x: -50, y: -50 }),
    );
}

/** @param {Game} shown */
export function drawTrail(shown) {
    const steps = latestSteps(shown).filter((step) => step.kind);
    const game = currentGame();
    const unsent =
        game && !state.frame ? unconfirmed(game).filter((action) => action !== "end") : [];
    fill(
        byId("trail"),
        ...steps.map((step) => mark(step.do, { "data-seat": step.seat })),
        ...unsent.map((action) => mark(action, { "data-seat": shown.turn, class: "unsent" })),
    );
    const fights = steps.filter((step) => step.fight);
    fill(byId("fights"), ...fights.map((step) => fightMark(shown, step, fights)));
}

/**
 * A monster that the position no longer has, shown only for the animation of its defeat.
 * @param {import("../types.js").Monster} monster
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

/**
 * @param {Step} step The one that led to the position on the board.
 * @param {boolean} hasArrived Whether the board showed the move already, while it was being sent.
 */
export function animateStep({ do: action, seat, kind, fight, defender }, hasArrived) {
    if (!kind || reducedMotion.matches || document.hidden) return;
    const { from, to } = squaresOf(action);
    if (defender && fight !== "lose") fallen(defender, to);
    const survives = !fight || fight === "win";
    const piece = survives ? cellOf(to).querySelector(".piece") : fallen({ seat, kind }, to);
    if (hasArrived) return;
    const [start, end] = [placeOf(cellOf(from ?? to)), placeOf(cellOf(to))];
    const translate = `${100 * (start.x - end.x)}% ${100 * (start.y - end.y)}%`;
    const origin = from ? { translate, zIndex: 3 } : { scale: 0.2 };
    piece?.animate([{ ...origin, offset: 0 }], { duration: SLIDE_TIME, easing: "ease-out" });
}
