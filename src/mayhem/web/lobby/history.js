// The player's finished games in the lobby, fetched a page at a time.
import { notify } from "../common/command.js";
import { byId, fill, show } from "../common/dom.js";
import { request } from "../connection/api.js";
import { observe, state, update } from "../state.js";
import { finishedRow } from "./rows.js";

/** @typedef {import("../types.js").Summary} Summary */

/**
 * @typedef {object} History
 * @property {string} source The player and their latest game. The list restarts when it changes.
 * @property {Summary[]} games
 * @property {number | null} next The game with which the next page begins.
 * @property {boolean} [tried] Whether a request for a page has ended, with or without success.
 */

let past = /** @type {History} */ ({ source: "", games: [], next: null });

/** @param {History} history */
async function fetchPage(history) {
    const { next } = history;
    const path = `history?player=${encodeURIComponent(`${state.player?.name}`)}&from=${next}`;
    const page = await request(path).catch((error) => notify(error.message));
    history.tried = true;
    if (page && history.next === next)
        Object.assign(history, { games: [...history.games, ...page.games], next: page.next });
    update({});
}

function draw() {
    if (state.gameId !== null) return;
    const latest = state.player?.recent[0]?.id ?? null;
    const source = `${latest} ${state.player?.name}`;
    if (source !== past.source) {
        past = { source, games: [], next: latest };
        if (latest) fetchPage(past);
    }
    fill(byId("past-games"), ...past.games.map(finishedRow));
    // While the first page is on its way, the button would only ask for that page again.
    show({ "past-card": latest, "older-games": past.tried && past.next });
}

export function startHistory() {
    byId("older-games").onclick = () => fetchPage(past);
    observe(draw);
}
