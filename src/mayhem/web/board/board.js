// Draws a position: the players' edges, the monsters, and what the chosen monster can do.
import { icon, token } from "../common/art.js";
import { byId, fill, html, set } from "../common/dom.js";
import { seatsOf } from "../common/notation.js";
import { forecast, monsterName, nameAt } from "../common/words.js";
import { isMyTurn, mySeat, state } from "../state.js";
import { cells, sideOf, turnGrid } from "./grid.js";

/** @typedef {import("../types.js").Game} Game */

/**
 * @param {Game} game
 * @param {string} choice
 */
export const canBegin = (game, choice) =>
    isMyTurn(game) && game.legal.some((action) => action.startsWith(choice));

/**
 * @param {Game} game
 * @param {HTMLElement} cell
 */
function drawCell(game, cell) {
    const square = `${cell.dataset.square}`;
    const monster = game.board[square];
    const action = state.choice + square;
    const legal = game.legal.includes(action);
    const fight = game.fights[action];
    const inPlay = isMyTurn(game) && monster?.seat === game.turn;
    const ready = inPlay && canBegin(game, `${square}-`);
    const label = [
        square,
        monster && monsterName(game, monster),
        inPlay && (ready ? "can move" : "cannot move"),
        legal && (forecast(game, action) || "legal"),
    ];
    set(cell, {
        "aria-label": label.filter(Boolean).join(", "),
        "aria-selected": state.choice === `${square}-` && "true",
        "data-target": legal && (fight ?? "free"),
        "data-monster": inPlay && (ready ? "ready" : "spent"),
    });
    fill(
        cell,
        monster && html("span", { class: "piece" }, token(monster.seat, monster.kind)),
        fight && html("span", { class: `verdict ${fight}` }, icon(fight)),
    );
}

/**
 * @param {Game} game
 * @param {import("../types.js").Seat} seat
 */
function edge(game, seat) {
    const mine = seat === mySeat(game);
    const attributes = {
        class: `edge ${sideOf(seat, mySeat(game) ?? "south")}`,
        "data-seat": seat,
        "data-mine": mine && "",
        "data-idle": (!game.seats[seat] || seat in game.out) && "",
    };
    return html(
        "div",
        attributes,
        token(seat),
        html("bdi", {}, mine ? "Your edge" : nameAt(game, seat)),
    );
}

/** @param {Game} game */
export function drawBoard(game) {
    set(byId("grid"), { "data-choosing": state.choice !== "" && "" });
    turnGrid(mySeat(game) ?? "south");
    for (const cell of cells) drawCell(game, cell);
    fill(byId("edges"), ...seatsOf(game).map((seat) => edge(game, seat)));
}
