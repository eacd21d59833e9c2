// The rows of the lobby. Every row of one game keeps its height whoever joins, so that those below
// it stay where they are.
import { token } from "../common/art.js";
import { button, html } from "../common/dom.js";
import { seatsOf } from "../common/notation.js";
import { houseRules, joinWithDots, nameAt, recordAt } from "../common/words.js";
import { isMyTurn, isOut, mySeat, state } from "../state.js";
import { joinGame } from "./seating.js";

/** @typedef {import("../types.js").Summary} Summary */

/**
 * @param {number} id
 * @param {string} label
 * @param {string} look
 */
function link(id, label, look = "") {
    const attributes = { href: `#/game/${id}`, "aria-label": `${label}: game ${id}` };
    return html("a", { class: `button ${look}`, ...attributes }, label);
}

/** @param {Summary} game */
function seatList(game) {
    const seats = seatsOf(game).map((seat) =>
        html(
            "span",
            { class: !game.seats[seat] && "free" },
            token(seat),
            html("bdi", {}, nameAt(game, seat)),
            game.status !== "over" && recordAt(game, seat),
        ),
    );
    return html("span", { class: "seat-list" }, ...seats);
}

/**
 * @param {Summary} game
 * @param {Node} control
 * @param {import("../common/dom.js").Child[]} facts They follow the game's number.
 */
function row(game, control, ...facts) {
    const rules = joinWithDots(houseRules(game));
    const title = html("a", { href: `#/game/${game.id}` }, `Game ${game.id}`);
    const heading = html("span", { class: "facts" }, title, ...facts, rules && ` · ${rules}`);
    return html("li", { "data-game": game.id }, heading, seatList(game), control);
}

/** @param {Summary} game */
function rowControl(game) {
    const { id, status } = game;
    if (isMyTurn(state.games.get(id))) return link(id, "Your turn", "primary");
    if (mySeat(game) && !isOut(game)) return link(id, status === "waiting" ? "Waiting" : "Resume");
    if (status === "playing") return link(id, "Watch");
    const label = game.rematch_of ? "Accept" : "Join";
    return button(label, { class: "primary", "aria-label": `${label} game ${id}` }, () =>
        joinGame(id),
    );
}

/** @param {string} result */
const resultLabel = (result) => [
    " · ",
    html("b", { class: result === "You won" && "won" }, result),
];

/** @param {Summary} game */
export const gameRow = (game) =>
    row(game, rowControl(game), ...(isOut(game) ? resultLabel("You lost") : []));

/** @param {Summary} game A game that has left its list. */
export function goneRow(game) {
    const item = row(game, html("span", { class: "note" }, "No longer listed"));
    item.classList.add("gone");
    return item;
}

/** @param {Summary} game */
export function finishedRow(game) {
    const result = isOut(game) ? "You lost" : game.winner ? "You won" : "A draw";
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const date = game.ended
        ? ` · ${new Date(1000 * game.ended).toLocaleString(undefined, style)}`
        : "";
    return row(game, link(game.id, "Replay"), ...resultLabel(result), date);
}
