// The player's actions wait in a queue and are sent in order, so that none is lost to a slow or
// broken connection. Each belongs to the turn in which it was made, and never acts in a later one.
import { notify } from "../common/command.js";
import { squaresOf } from "../common/notation.js";
import { Refusal, request, requestGame, statusOf } from "../connection/api.js";
import { currentGame, NO_CHOICE, state, turnKey, update } from "../state.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").QueuedAction} QueuedAction */

/**
 * The position as it will be after a legal action. The page knows no rules, so this only takes away
 * from what is legal; the server's reply brings the rest.
 * @param {Game} game
 * @param {string} action
 * @returns {Game}
 */
function predict(game, action) {
    if (!game.turn || !game.legal.includes(action)) return game;
    if (action === "end") return { ...game, legal: [], fights: {} };
    const { from, to } = squaresOf(action);
    const kind = /** @type {import("../types.js").Kind} */ (action[0]);
    const [board, fight] = [{ ...game.board }, game.fights[action]];
    if (fight === "both") delete board[to];
    else if (fight !== "lose") board[to] = from ? board[from] : { seat: game.turn, kind };
    if (from) delete board[from];
    /** @param {string} other */
    const remains = (other) => {
        const next = squaresOf(other);
        const actorIsSpent = next.from === from || (next.from === to && fight !== "lose");
        return !actorIsSpent && (next.to !== to || fight === "lose" || fight === "both");
    };
    const fights = Object.entries(game.fights).filter(
        ([other]) => remains(other) && board[squaresOf(other).to],
    );
    const legal = [...new Set([...game.legal.filter(remains), "end"])];
    return { ...game, board, legal, fights: Object.fromEntries(fights) };
}

/**
 * The queued actions that the game does not show yet. Its event may come before the reply.
 * @param {Game} game
 */
export const unconfirmed = (game) =>
    state.queue
        .filter(({ turn, seq }) => turn === turnKey(game) && (seq ?? game.seq) === game.seq)
        .map(({ action }) => action);

/** The game on the screen, as it will be once the queue has been sent. */
export function expectedGame() {
    const game = currentGame();
    return game && unconfirmed(game).reduce(predict, game);
}

/**
 * After a conflict: whether an earlier try had already played the action.
 * @param {QueuedAction} queued
 * @param {Game} before
 */
async function wasPlayed({ id, action }, before) {
    const [step] = (await request(`games/${id}/steps?after=${before.seq}`)).steps;
    await requestGame(`games/${id}`);
    return step?.seat === before.turn && step.do === action;
}

/**
 * Sends an action until the server answers. False if something else changed the game first.
 * @param {QueuedAction} queued
 * @param {Game} before
 */
async function deliver(queued, before) {
    const form = { do: queued.action, seq: `${before.seq}` };
    /** @param {unknown} error */
    const checkConflict = async (error) => {
        if (statusOf(error) !== 409) throw error;
        return wasPlayed(queued, before);
    };
    for (;;) {
        try {
            return await requestGame(`games/${queued.id}/actions`, form).catch(checkConflict);
        } catch (error) {
            if (!(error instanceof Refusal) || error.status) throw error;
        }
    }
}

/** @param {QueuedAction} queued */
async function send(queued) {
    for (let game; (game = state.games.get(queued.id)) && turnKey(game) === queued.turn;) {
        if (queued.seq === game.seq) throw new Refusal("The game has changed. Look at it again.");
        queued.seq = game.seq;
        if (await deliver(queued, game)) return;
    }
    // A turn ends by itself when nothing is left to do, and then needs no "end".
    if (queued.action !== "end") throw new Refusal("Your turn was over before that move arrived.");
}

/** After a refusal the rest of the turn is taken back, since it may depend on the refused move. */
async function drain() {
    for (let queued; (queued = state.queue[0]);) {
        const { turn } = queued;
        try {
            await send(queued);
            update({ queue: state.queue.slice(1) });
        } catch (error) {
            const queue = state.queue.filter((other) => other.turn !== turn);
            const tookBackMore = state.queue.length - queue.length > 1;
            update({ queue });
            if (!(error instanceof Refusal)) throw error;
            notify(error.message + (tookBackMore ? " What you did after it was taken back." : ""));
        }
    }
}

/**
 * @param {Game} game
 * @param {string} action Sent even if it is not listed as legal: the server then says why not.
 */
export function enqueue(game, action) {
    const queue = [...state.queue, { id: game.id, turn: turnKey(game), action }];
    notify("");
    update({ queue, ...(game.legal.includes(action) && NO_CHOICE) });
    if (queue.length === 1) drain();
}

export function startQueue() {
    addEventListener("beforeunload", (event) => state.queue.length && event.preventDefault());
}
