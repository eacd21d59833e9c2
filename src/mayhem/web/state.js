// All that this tab knows. Every change goes through `update`, and every view draws from here.
import { seatOf } from "./common/notation.js";

/** @typedef {import("./types.js").Game} Game */

export const state = {
    identity: /** @type {import("./types.js").Identity | null} */ (null),
    player: /** @type {import("./types.js").Player | null} */ (null),
    stats: /** @type {import("./types.js").Stats | null} */ (null),
    lobby: /** @type {import("./types.js").Lobby} */ ({ games: [], waiting: 0, playing: 0 }),
    /** Null marks a game that the server does not have. */
    games: /** @type {Map<number, Game | null>} */ (new Map()),
    online: true,
    /** When the connection was last seen to be down. */
    lastOffline: 0,
    /** The game on the screen, or null in the lobby. */
    gameId: /** @type {number | null} */ (null),
    /** The secret of a private game, from the link by which the player came. */
    invitation: "",
    /** The steps of the game on the screen, from its first, as far as they have been fetched. */
    steps: /** @type {import("./types.js").Step[]} */ ([]),
    /** Oldest first. */
    queue: /** @type {import("./types.js").QueuedAction[]} */ ([]),
    /** The earlier position that a replay is showing. */
    frame: /** @type {Game | null} */ (null),
    /** The start of an action, such as "V@" or "c1-", which a square will complete. */
    choice: "",
    /** An attack on one's own monster, which waits to be confirmed. */
    ownAttack: "",
    /** The square under the pointer or the keyboard's focus. */
    pointed: "",
};

export const NO_CHOICE = { choice: "", ownAttack: "" };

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
 * Names the present turn. A player may have two turns running, but only one in each round.
 * @param {Game | null | undefined} game
 */
export const turnKey = (game) => `${game?.id} ${game?.round} ${game?.turn}`;

/**
 * Replies and events can arrive out of order, so the higher seq wins. After a lost connection a
 * lower seq is accepted too, since the server may have restarted with other games.
 * @param {Game} game
 */
export function receiveGame(game) {
    const known = state.games.get(game.id);
    if (known && known.seq > game.seq && known.received > state.lastOffline) return;
    state.games.set(game.id, game);
    const sameTurn = turnKey(known) === turnKey(game);
    update(sameTurn || game.id !== state.gameId ? {} : NO_CHOICE);
}

export const currentGame = () =>
    state.gameId === null ? undefined : state.games.get(state.gameId);

/** @param {import("./types.js").Summary} game */
export const mySeat = (game) => seatOf(game, state.identity?.name);

/** @param {Game | null | undefined} game */
export const isMyTurn = (game) => !!game && game !== state.frame && game.turn === mySeat(game);

/**
 * Whether the player has been eliminated, or has resigned.
 * @param {import("./types.js").Summary} game
 */
export const isOut = (game) => `${mySeat(game)}` in game.out;

/**
 * Whether the seat in turn has done anything in this turn.
 * @param {Game} game
 */
export const turnHasBegun = (game) =>
    game.last.some((step) => step.seat === game.turn && step.round === game.round) ||
    state.queue.some((queued) => queued.turn === turnKey(game));

/**
 * Whether the player was last in one round, is first in the next, and has yet to act in it.
 * @param {Game} game
 */
export const isMyTurnAgain = (game) =>
    isMyTurn(game) && !turnHasBegun(game) && game.last.at(-1)?.seat === game.turn;
