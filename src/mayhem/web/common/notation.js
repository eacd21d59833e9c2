// The names of things in the server's replies. The page knows no rules: the server lists what is
// legal and how each fight would end.

/** @typedef {import("../types.js").Seat} Seat */
/** @typedef {import("../types.js").Step} Step */
/** @typedef {import("../types.js").Summary} Summary */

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

/**
 * Whether a step ends a turn in which nothing else was done.
 * @param {Step} step
 * @param {Step[]} steps They include the rest of that turn.
 */
export const isPass = (step, steps) =>
    step.do === "end" &&
    !steps.some(({ seat, round, kind }) => kind && seat === step.seat && round === step.round);

/**
 * How a step's fight ended for a seat: for the defender it is the other way round, and a fight
 * between one's own monsters is never a win.
 * @param {Step} step
 * @param {Seat | undefined} seat
 */
export function fightFor({ seat: attacker, fight, defender }, seat) {
    if (!fight || (seat !== attacker && seat !== defender?.seat)) return undefined;
    if (fight === "both") return fight;
    const loser = fight === "win" ? defender?.seat : attacker;
    return loser === seat ? "lose" : "win";
}
