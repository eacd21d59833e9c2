// Puts a game into words, for display and for screen readers.
import { isMyTurn, isMyTurnAgain, mySeat } from "../state.js";
import { html } from "./dom.js";
import { KINDS, squaresOf } from "./notation.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Summary} Summary */
/** @typedef {import("../types.js").Step} Step */
/** @typedef {import("../types.js").Seat} Seat */
/** @typedef {import("../types.js").Monster} Monster */

export const OUT_REASONS = { losses: "eliminated", resign: "resigned", timeout: "ran out of time" };
/** What the page calls the built-in bots, wherever it names them. */
export const BOTS = { random: "Easy bot", greedy: "Medium bot", search: "Hard bot" };

const MOST_ROUNDS = 1000;
const ACTION_WORDS = {
    end: "ended the turn",
    resign: OUT_REASONS.resign,
    timeout: OUT_REASONS.timeout,
};
const FIGHT_WORDS = { win: "beat", lose: "fell to", both: "fell with" };

/**
 * @param {Summary} game
 * @param {Seat} seat
 */
function plainName(game, seat) {
    const name = game.seats[seat] ?? game.invited[seat] ?? "Free seat";
    const strategy = /** @type {keyof BOTS} */ (name.replace(/ bot$/, ""));
    return (game.bots.includes(seat) && BOTS[strategy]) || name;
}

/**
 * Bots of one kind share a name, so their seats tell them apart.
 * @param {Summary} game
 * @param {Seat} seat
 */
export function nameAt(game, seat) {
    const name = plainName(game, seat);
    const namesakes = game.bots.filter((other) => plainName(game, other) === name);
    return namesakes.length > 1 ? `${name} (${seat})` : name;
}

/**
 * The wins and losses of a seat's player. The server counts a loss when the game ends, and the page
 * as soon as the player is out.
 * @param {Summary} game
 * @param {Seat} seat
 */
export function recordAt(game, seat) {
    const record = game.records[seat];
    if (!record) return null;
    const lost = record.lost + Number(game.status === "playing" && seat in game.out);
    const title = `${record.won} won, ${lost} lost`;
    const attributes = { class: "record", role: "img", title, "aria-label": title };
    return html("small", attributes, `W${record.won} L${lost}`);
}

/**
 * What sets a game apart from the usual one.
 * @param {Summary} game
 */
export const houseRules = (game) => [
    game.rounds < MOST_ROUNDS && `draw after round ${game.rounds}`,
    game.entry === "forced" && "must place if empty",
    game.private && (game.rematch_of ? "rematch" : "private"),
];

/** @param {(string | number | false | null | undefined)[]} parts Falsy ones are left out. */
export const joinWithDots = (parts) => parts.filter(Boolean).join(" · ");

/**
 * The name gets its own element, so that a right-to-left name cannot reorder its sentence.
 * @param {Game} game
 * @param {Seat} seat
 */
export const who = (game, seat) =>
    html("bdi", {}, seat === mySeat(game) ? "You" : nameAt(game, seat));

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
            ? [isMyTurnAgain(game) ? "Your turn again" : "Your turn"]
            : [html("bdi", {}, nameAt(game, game.turn)), " to play"];
    if (!game.winner) return ["A draw"];
    return [who(game, game.winner), game.winner === mySeat(game) ? " win!" : " wins"];
}

/**
 * @param {Game} game
 * @param {Step} step
 * @param {boolean} passed Whether it ends a turn in which nothing else was done.
 */
export function stepSentence(game, step, passed) {
    const { seat, do: action, kind, fight, defender } = step;
    if (passed) return [who(game, seat), " passed the turn"];
    if (!kind)
        return [who(game, seat), ` ${ACTION_WORDS[/** @type {keyof ACTION_WORDS} */ (action)]}`];
    const { from, to } = squaresOf(action);
    const done = from
        ? `moved a ${KINDS[kind]} ${from} to ${to}`
        : `placed a ${KINDS[kind]} on ${to}`;
    const outcome =
        fight && defender && `: it ${FIGHT_WORDS[fight]} ${monsterName(game, defender)}`;
    return [who(game, seat), ` ${done}`, ...(outcome ? [html("em", {}, outcome)] : [])];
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
