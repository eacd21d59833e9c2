// Keeps every step of the game on the screen. An event holds only the last few, so the rest are
// fetched: at first, and after any gap.
import { request } from "../connection/api.js";
import { currentGame, isOut, mySeat, observe, state, update } from "../state.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Step} Step */

const RETRY_TIME = 3000;

/** Which game the steps are of, and from which connection. */
let source = "";
let reconnected = 0;
let fetching = false;

/**
 * Adds those of the steps that continue the list.
 * @param {Step[]} steps
 * @param {number} start The game's start_seq.
 */
function extend(steps, start) {
    for (const step of steps)
        if (step.seq === start + state.steps.length + 1) state.steps.push(step);
}

/**
 * @param {number} id
 * @param {number} start
 */
async function fetchMore(id, start) {
    const asked = source;
    fetching = true;
    const path = `games/${id}/steps?after=${start + state.steps.length}`;
    const reply = await request(path).catch(() => null);
    if (!reply?.steps.length) await new Promise((resolve) => setTimeout(resolve, RETRY_TIME));
    else if (asked === source) extend(reply.steps, start);
    fetching = false;
    update({});
}

/** After a lost connection the server may have other games, so the list starts again. */
function updateSteps() {
    const game = currentGame();
    if (game && game.received > state.lastOffline) reconnected = state.lastOffline;
    const wanted = `${state.gameId} ${reconnected}`;
    if (wanted !== source) state.steps = [];
    source = wanted;
    if (!game || game.start_seq === null) return;
    extend(game.last, game.start_seq);
    const isShort = game.start_seq + state.steps.length < game.seq;
    if (isShort && !fetching && state.online) fetchMore(game.id, game.start_seq);
}

/**
 * The steps that led to a position: all of them, or the last few while the rest are on their way.
 * @param {Game} game
 */
export function stepsTo(game) {
    const count = game.seq - (game.start_seq ?? game.seq);
    return state.steps.length < count ? game.last : state.steps.slice(0, count);
}

/**
 * The latest steps of one side. To a player that is their own latest turn, or all that the others
 * have done since it. To a watcher it is the latest turn.
 * @param {Game} game
 */
export function latestSteps(game) {
    const steps = stepsTo(game);
    const viewer = isOut(game) ? undefined : mySeat(game);
    /** @param {Step} step */
    const side = ({ seat, round }) => (viewer && seat !== viewer ? "others" : `${seat} ${round}`);
    let first = steps.length - 1;
    while (first > 0 && side(steps[first - 1]) === side(steps[first])) first--;
    return steps.slice(first);
}

/** This must observe before any view that reads the steps. */
export const startSteps = () => observe(updateSteps);
