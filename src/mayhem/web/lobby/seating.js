// Opening, joining and leaving games.
import { ensureName } from "../account/account.js";
import { command, notify } from "../common/command.js";
import { changeGame, randomHex, Refusal, requestGame, statusOf } from "../connection/api.js";
import { mySeat, state } from "../state.js";

/** @typedef {import("../types.js").Game} Game */

/** The last game that was asked for without an answer. Asking for it again repeats its code. */
let unanswered = { terms: "", code: "" };
let isEntering = false;

/**
 * Changes the screen at once. After an assignment to `location.hash` the old screen would stay for
 * a moment, and a second click could land in it.
 * @param {string} fragment
 */
function goTo(fragment) {
    if (location.hash === fragment) return;
    history.pushState(null, "", fragment);
    dispatchEvent(new Event("hashchange"));
}

/**
 * Takes a seat and shows its game. Only one such command runs at a time, so that a player who tires
 * of waiting and tries another game does not end up in both.
 * @param {() => Promise<{id: number}>} takeSeat
 */
async function enter(takeSeat) {
    if (!(await ensureName())) return;
    if (isEntering) return notify("Still waiting for the server. Try again in a moment.");
    isEntering = true;
    await command(async () => {
        const { id } = await takeSeat().finally(() => (isEntering = false));
        goTo(`#/game/${id}`);
    });
}

/** @param {string[][]} fields The fields of the request. */
export const openGame = (fields) =>
    enter(async () => {
        if (unanswered.terms !== `${fields}`)
            unanswered = { terms: `${fields}`, code: randomHex(8) };
        const game = await requestGame("games", [...fields, ["request", unanswered.code]]);
        unanswered = { terms: "", code: "" };
        return game;
    });

/** @param {number} id A finished game. This offers its rematch, or accepts the offer. */
export const playAgain = (id) => enter(() => requestGame(`games/${id}/rematch`, {}));

/** @param {number} id */
export const joinGame = (id) =>
    enter(() => changeGame(id, "join", { invitation: state.invitation }, mySeat));

/**
 * @param {Game} game
 * @param {string} verb
 * @param {Record<string, string>} form
 */
function changeBots({ id, seq, bots }, verb, form) {
    /** @param {Game} after */
    const isDone = (after) => {
        const botsChanged = after.bots.length !== bots.length;
        if (after.seq !== seq && !botsChanged)
            throw new Refusal("Somebody has just taken or left a seat. Look again.");
        return botsChanged;
    };
    return command(() => changeGame(id, verb, { ...form, seq: `${seq}` }, isDone));
}

/**
 * @param {Game} game
 * @param {string} bot
 */
export const addBot = (game, bot) => changeBots(game, "bots", { bot });

/**
 * @param {Game} game
 * @param {import("../types.js").Seat} seat
 */
export const removeBot = (game, seat) => changeBots(game, "bots/remove", { seat });

/** @param {number} id A waiting game. Leaving a rematch that was offered declines it. */
export const leaveGame = (id) =>
    command(async () => {
        await changeGame(id, "leave", {}, (game) => !mySeat(game)).catch((error) => {
            if (statusOf(error) !== 404) throw error;
        });
        if (state.gameId === id) goTo("#/");
    });
