// Keeps the state up to date: tells the hub what this tab watches, and receives its events.
import { checkKey } from "../account/identity.js";
import { observe, receiveGame, state, update } from "../state.js";
import { serveTab } from "./hub.js";

let canShare = "SharedWorker" in window;
/** @type {MessagePort | null} */
let port = null;
let watched = "";

/** @param {import("../types.js").ServerEvent} event */
function receive({ name, data, received }) {
    // Each new stream may come from a server that was started on another folder.
    if (name === "online" && data) checkKey();
    if (name === "online")
        update(data ? { online: true } : { online: false, lastOffline: received });
    else if (name === "stats") update({ stats: data });
    else if (name === "lobby") update({ lobby: data });
    else if (name === "player" && data.name === state.identity?.name) update({ player: data });
    else if (name === "game") receiveGame({ ...data, received });
    else if (name === "gone" && state.games.get(data.id)?.result !== "cancelled")
        update({ games: state.games.set(data.id, null) });
}

/** @returns {import("../types.js").Watch} */
function wanted() {
    const mine = state.player?.games.map((game) => game.id) ?? [];
    return {
        games: [...new Set(state.gameId === null ? mine : [state.gameId, ...mine])],
        players: state.identity ? [state.identity.name] : [],
    };
}

function sharedHub() {
    const worker = new SharedWorker(new URL("hub.js", import.meta.url), { type: "module" });
    worker.onerror = () => {
        canShare = false;
        connect();
    };
    return worker.port;
}

function ownHub() {
    const { port1, port2 } = new MessageChannel();
    serveTab(port2);
    return port1;
}

function disconnect() {
    if (!port) return;
    port.onmessage = null;
    port.postMessage(null);
    port = null;
}

/** Where tabs cannot share a hub, each has its own and a hidden tab closes its stream. */
function connect() {
    disconnect();
    watched = JSON.stringify(wanted());
    if (!canShare && document.hidden) return;
    port = canShare ? sharedHub() : ownHub();
    port.onmessage = (event) => receive(event.data);
    port.postMessage(wanted());
}

export function startLive() {
    observe(() => JSON.stringify(wanted()) === watched || connect());
    // A phone that wakes may have lost its connection, or the worker, with no event to say so.
    document.addEventListener("visibilitychange", connect);
    addEventListener("online", connect);
    addEventListener("pageshow", (event) => event.persisted && connect());
    addEventListener("pagehide", disconnect);
}
