// The names of things in the server's replies. The page knows no rules: the server lists what is
// legal and how each fight would end.

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Summary} Summary */

export const KINDS = { V: "vampire", W: "werewolf", G: "ghost" };

/** @type {Seat[]} */
const SEATS = ["south", "north", "west", "east"];

/** @param {Summary} game */
export const seatsOf = (game) => SEATS.slice(0, game.players);

/**
 * @param {Summary} game
 * @param {string | undefined} name
 */
export const seatOf = (game, name) => SEATS.find((seat) => name && game.seats[seat] === name);

/** @param {string} action "V@c1" or "c1-c10" */
export function squaresOf(action) {
    const [start, to] = action.split(/[@-]/);
    return { from: action.includes("-") ? start : undefined, to };
}
