// The player's finished games in the lobby, fetched a page at a time.
import { notify } from "../common/command.js";
import { byId, fill, show } from "../common/dom.js";
import { request } from "../connection/api.js";
import { observe, state, update } from "../state.js";
import { finishedRow } from "./rows.js";

/** @typedef {import("../types.js").Summary} Summary */
/** @typedef {{source: string, games: Summary[], next: number | null}} History */

/** `source` names the player and their latest game. The list starts again when that changes. */
let past = /** @type {History} */ ({ source: "", games: [], next: null });

/** @param {History} history */
async function fetchPage(history) {
    const { next } = history;
    const path = `history?player=${encodeURIComponent(`${state.player?.name}`)}&from=${next}`;
    const page = await request(path).catch((error) => notify(error.message));
    if (!page || history.next !== next) return;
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
    show({ "past-card": latest, "older-games": past.next });
}

export function startHistory() {
    byId("older-games").onclick = () => fetchPage(past);
    observe(draw);
}
