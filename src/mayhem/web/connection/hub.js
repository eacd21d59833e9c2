// Serves any number of tabs from one event stream, because a browser allows only six connections to
// a host. It runs as a shared worker, which outlives any one tab and needs no secure context.
import { openStream } from "./stream.js";

/** The most that the server lets one stream watch. */
const MOST_GAMES = 64;
const MOST_PLAYERS = 16;

/** @type {Map<MessagePort, import("../types.js").Watch>} */
const tabs = new Map();
let closeStream = () => {};
let reopenTimer = 0;

/**
 * Takes the first item of every list before the second of any, so that the games on a screen,
 * which come first in their lists, are the last to be cut by the limit.
 * @template Item
 * @param {Item[][]} lists
 * @param {number} most
 */
function merge(lists, most) {
    const ranked = lists.flatMap((list) => list.map((item, rank) => ({ item, rank })));
    ranked.sort((first, second) => first.rank - second.rank);
    return [...new Set(ranked.map(({ item }) => item))].slice(0, most);
}

function streamUrl() {
    const newestFirst = [...tabs.values()].reverse();
    const games = newestFirst.map((watch) => watch.games);
    const players = newestFirst.map((watch) => watch.players);
    const query = new URLSearchParams();
    for (const id of merge(games, MOST_GAMES)) query.append("game", `${id}`);
    for (const name of merge(players, MOST_PLAYERS)) query.append("player", name);
    return new URL(`../api/events?${query}`, import.meta.url).href;
}

/** A new stream opens with the whole state, so a new tab is served by reopening it. */
function reopen() {
    closeStream();
    if (tabs.size === 0) return;
    closeStream = openStream(streamUrl(), (name, data) => {
        for (const port of tabs.keys()) port.postMessage({ name, data, received: Date.now() });
    });
}

/** @param {MessagePort} port A tab sends a Watch on it, or null to leave, and gets events back. */
export function serveTab(port) {
    port.onmessage = ({ data: watch }) => {
        if (watch) tabs.set(port, watch);
        else tabs.delete(port);
        clearTimeout(reopenTimer);
        reopenTimer = setTimeout(reopen, 20);
    };
}

addEventListener("connect", (event) => serveTab(/** @type {MessageEvent} */ (event).ports[0]));
