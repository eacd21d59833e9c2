// Puts a game into words, for display and for screen readers.
import { html } from "./dom.js";
import { KINDS, seatsOf, squaresOf } from "./notation.js";
import { isMyTurn, mySeat } from "./state.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Monster} Monster */

export const EXITS = { losses: "eliminated", resign: "resigned", timeout: "ran out of time" };
const DEEDS = { end: "ended the turn", resign: EXITS.resign, timeout: EXITS.timeout };
const OUTCOMES = { win: "beat", lose: "fell to", both: "fell with" };

/**
 * Bots of one kind share a name, so their seats tell them apart.
 * @param {Game} game
 * @param {Seat} seat
 */
export function nameAt(game, seat) {
    const name = game.seats[seat] ?? "Free seat";
    const namesakes = seatsOf(game).filter((other) => game.seats[other] === name);
    return namesakes.length > 1 ? `${name} (${seat})` : name;
}

/**
 * The name gets its own element, so that a right-to-left name cannot reorder its sentence.
 * @param {Game} game
 * @param {Seat} seat
 */
const who = (game, seat) => html("bdi", {}, seat === mySeat(game) ? "You" : nameAt(game, seat));

/**
 * @param {Game} game
 * @param {Monster} monster
 */
export function monsterName(game, { seat, kind }) {
    return `${seat === mySeat(game) ? "your" : `${nameAt(game, seat)}’s`} ${KINDS[kind]}`;
}

/** @param {Game} game */
export function headline(game) {
    if (game.status === "waiting") return ["Waiting for players"];
    if (game.turn)
        return isMyTurn(game)
            ? ["Your turn"]
            : [html("bdi", {}, nameAt(game, game.turn)), " to play"];
    if (!game.winner) return ["A draw"];
    return [who(game, game.winner), game.winner === mySeat(game) ? " win!" : " wins"];
}

/**
 * @param {Game} game
 * @param {import("./types.js").Step} step
 */
export function stepSentence(game, { seat, do: action, kind, fight, defender }) {
    if (!kind) return [who(game, seat), ` ${DEEDS[/** @type {keyof DEEDS} */ (action)]}`];
    const { from, to } = squaresOf(action);
    const deed = from
        ? `moved a ${KINDS[kind]} ${from} to ${to}`
        : `placed a ${KINDS[kind]} on ${to}`;
    const outcome = fight && defender && `: it ${OUTCOMES[fight]} ${monsterName(game, defender)}`;
    return [who(game, seat), ` ${deed}`, ...(outcome ? [html("em", {}, outcome)] : [])];
}

/**
 * What the fight that an action starts would do, or "" if it starts none.
 * @param {Game} game
 * @param {string} action
 */
export function forecast(game, action) {
    const { from, to } = squaresOf(action);
    const [fight, defender] = [game.fights[action], game.board[to]];
    if (!fight || !defender) return "";
    const kind = (from && game.board[from]?.kind) || /** @type {keyof KINDS} */ (action[0]);
    const [mine, theirs] = [`Your ${KINDS[kind]}`, monsterName(game, defender)];
    if (fight === "both") return `${mine} and ${theirs} would both fall.`;
    return `${mine} would ${fight === "win" ? "beat" : "fall to"} ${theirs}.`;
}
