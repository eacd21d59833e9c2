// Opening, joining and leaving games.
import { haveName } from "./account.js";
import { changeGame } from "./api.js";
import { command } from "./command.js";
import { seatOf } from "./notation.js";
import { mySeat, state } from "./state.js";

/**
 * @param {Record<string, string>} terms The players, rounds and entry.
 * @param {string[]} bots Who takes the next seats.
 */
export async function openGame(terms, bots) {
    if (!(await haveName())) return;
    await command(async () => {
        const { id } = await changeGame("games", terms);
        try {
            for (const bot of bots) await changeGame(`games/${id}/bots`, { bot });
        } finally {
            location.hash = `#/game/${id}`;
        }
    });
}

/**
 * Finds a game that one of the old game's players has opened since.
 * @param {import("./types.js").Game} old
 */
export const rematchOf = (old) =>
    state.lobby.find(
        (game) =>
            game.status === "waiting" &&
            game.id > old.id &&
            seatOf(old, game.seats.south) &&
            !mySeat(game),
    );

/** @param {import("./types.js").Game} game Its terms and its bots are used again. */
export function playAgain(game) {
    const rematch = rematchOf(game);
    if (rematch) return joinGame(rematch.id);
    const { players, rounds, entry, bots, seats } = game;
    const terms = { players: `${players}`, rounds: `${rounds}` };
    const names = bots.map((seat) => `${seats[seat]}`.replace(/ bot$/, ""));
    return openGame(entry === "forced" ? { ...terms, entry } : terms, names);
}

/** @param {number} id */
export async function joinGame(id) {
    if (!(await haveName())) return;
    await command(async () => {
        await changeGame(`games/${id}/join`);
        location.hash = `#/game/${id}`;
    });
}

/**
 * @param {number} id
 * @param {string} bot
 */
export const addBot = (id, bot) => command(() => changeGame(`games/${id}/bots`, { bot }));

/** @param {number} id */
export const leaveGame = (id) =>
    command(async () => {
        await changeGame(`games/${id}/leave`);
        location.hash = "#/";
    });
