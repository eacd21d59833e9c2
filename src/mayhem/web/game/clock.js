// Counts the turn's time down from what the server last sent. Only the server ends a turn.
import { byId, fill, set, show } from "../common/dom.js";
import { currentGame, isMyTurn, observe, state } from "../state.js";

/** @typedef {import("../types.js").Game} Game */

const HURRY_SECONDS = 60;
const TICK_TIME = 250;

/** @param {number} seconds */
function clockFace(seconds) {
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    /** @param {number} count */
    const padded = (count) => `${count}`.padStart(2, "0");
    return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {Game} game */
export const secondsLeft = ({ clock, received }) =>
    clock === null ? Infinity : Math.max(0, clock - (Date.now() - received) / 1000);

/**
 * Says how little time is left, or is empty while there is enough.
 * @param {Game} game
 */
export function timeWarning(game) {
    const left = secondsLeft(game);
    const isShort = left < Math.min(HURRY_SECONDS, game.turn_time / 3) && state.online;
    return isShort ? `${clockFace(Math.ceil(left))} left` : "";
}

function draw() {
    const game = currentGame();
    const isRunning = game?.turn && game.clock !== null && state.online;
    const hurry = isRunning && timeWarning(game);
    show({ clock: isRunning, terms: !(hurry && isMyTurn(game)) });
    fill(byId("hurry"), hurry && isMyTurn(game) && "Finish your turn, or you lose!");
    if (!isRunning) return;
    fill(byId("clock"), clockFace(Math.ceil(secondsLeft(game))));
    set(byId("clock"), { "data-hurry": !!hurry && "" });
}

/** @param {() => void} view Called after every change, and as time passes. */
export function observeWithTime(view) {
    observe(view);
    setInterval(view, TICK_TIME);
}

export const startClock = () => observeWithTime(draw);
