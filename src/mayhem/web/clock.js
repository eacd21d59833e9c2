// Counts the turn's time down from what the server last sent. Only the server ends a turn.
import { byId, fill, set, show } from "./dom.js";
import { currentGame, observe, state } from "./state.js";

const HURRY_SECONDS = 20;

/** @param {number} seconds */
function clockFace(seconds) {
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    /** @param {number} count */
    const padded = (count) => `${count}`.padStart(2, "0");
    return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function draw() {
    const game = currentGame();
    show({ clock: game?.turn && game.clock !== null && state.online });
    if (!game || game.clock === null) return;
    const left = Math.max(0, game.clock - (Date.now() - game.received) / 1000);
    const hurry = left < Math.min(HURRY_SECONDS, game.turn_time / 2);
    fill(byId("clock"), clockFace(Math.ceil(left)));
    set(byId("clock"), { "data-hurry": hurry && "" });
}

export function startClock() {
    observe(draw);
    setInterval(draw, 250);
}
