// Opening, joining and leaving games.
import { haveName } from "../account/account.js";
import { command } from "../common/command.js";
import { changeGame, randomHex, Refusal, requestGame, statusOf } from "../connection/api.js";
import { mySeat, state } from "../state.js";

/** @typedef {import("../types.js").Game} Game */

/** The last game that was asked for without an answer. Asking for it again repeats its code. */
let unanswered = { terms: "", code: "" };

/** @param {{id: number}} game */
function enter({ id }) {
    location.hash = `#/game/${id}`;
}

/** @param {string[][]} fields The fields of the request. */
export async function openGame(fields) {
    // The lobby stays on screen for a moment after `enter`, and a second click can land in it.
    if (/^#\/game\/[1-9]/.test(location.hash)) return;
    if (!(await haveName())) return;
    await command(async () => {
        if (unanswered.terms !== `${fields}`)
            unanswered = { terms: `${fields}`, code: randomHex(8) };
        enter(await requestGame("games", [...fields, ["request", unanswered.code]]));
        unanswered = { terms: "", code: "" };
    });
}

/** @param {number} id A finished game. This offers its rematch, or accepts the offer. */
export const playAgain = (id) =>
    command(async () => enter(await requestGame(`games/${id}/rematch`, {})));

/** @param {number} id */
export async function joinGame(id) {
    if (!(await haveName())) return;
    await command(async () => {
        await changeGame(id, "join", { invitation: state.invitation }, mySeat);
        enter({ id });
    });
}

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
        if (state.gameId === id) location.hash = "#/";
    });
