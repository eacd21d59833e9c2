// All that this tab knows. Every change goes through `update`, and every view draws from here.
import { seatOf } from "./notation.js";

/** @typedef {import("./types.js").Game} Game */

export const state = {
    identity: /** @type {import("./types.js").Identity | null} */ (null),
    player: /** @type {import("./types.js").Player | null} */ (null),
    stats: /** @type {import("./types.js").Stats | null} */ (null),
    lobby: /** @type {import("./types.js").Summary[]} */ ([]),
    /** Null marks a game that the server does not have. */
    games: /** @type {Map<number, Game | null>} */ (new Map()),
    online: true,
    /** When the connection was last seen to be down. */
    lastOffline: 0,
    /** The game on the screen, or null in the lobby. */
    gameId: /** @type {number | null} */ (null),
    /** The earlier position that a replay is showing. */
    frame: /** @type {Game | null} */ (null),
    /** The start of an action, such as "V@" or "c1-", which a square will complete. */
    choice: "",
    /** An attack on one's own monster, which waits to be confirmed. */
    offer: "",
    /** The square under the pointer or the keyboard's focus. */
    pointed: "",
};

export const NO_CHOICE = { choice: "", offer: "" };

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} view Called after every change. */
export const observe = (view) => void views.push(view);

/** @param {Partial<typeof state>} changes */
export function update(changes) {
    Object.assign(state, changes);
    for (const view of views) view();
}

/**
 * Replies and events can arrive out of order, so the higher seq wins. After a lost connection a
 * lower seq is accepted too, since the server may have restarted with other games.
 * @param {Game} game
 */
export function receiveGame(game) {
    const known = state.games.get(game.id);
    if (known && known.seq > game.seq && known.received > state.lastOffline) return;
    state.games.set(game.id, game);
    const sameTurn = known?.turn === game.turn && known.round === game.round;
    update(sameTurn || game.id !== state.gameId ? {} : NO_CHOICE);
}

export const currentGame = () =>
    state.gameId === null ? undefined : state.games.get(state.gameId);

/** @param {import("./types.js").Summary} game */
export const mySeat = (game) => seatOf(game, state.identity?.name);

/** @param {Game | null | undefined} game */
export const isMyTurn = (game) => !!game && game !== state.frame && game.turn === mySeat(game);
