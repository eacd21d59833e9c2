// The players in this round's order with their losses.
import { icon, token } from "../common/art.js";
import { byId, fill, html } from "../common/dom.js";
import { seatsOf } from "../common/notation.js";
import { nameAt, OUT_REASONS, recordAt } from "../common/words.js";
import { mySeat } from "../state.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Seat} Seat */

const PLACES = ["1st", "2nd", "3rd", "4th"];

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function standing(game, seat) {
    const reason = game.out[seat];
    if (reason) return OUT_REASONS[reason];
    if (seat === game.winner) return "winner";
    if (!game.turn) return !game.seats[seat] && game.invited[seat] ? "invited" : seat;
    const place = game.order.indexOf(seat);
    const wait = place - game.order.indexOf(game.turn);
    return `${PLACES[place]} · ${wait < 0 ? "has played" : wait === 0 ? "playing" : "to come"}`;
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function losses(game, seat) {
    const [lost, limit] = [game.lost[seat] ?? 0, game.loss_limit];
    const pips = Array.from({ length: limit }, (_, at) => (at < lost ? icon("skull") : html("i")));
    const attributes = { class: "losses", role: "img", "aria-label": `${lost} of ${limit} lost` };
    return html("span", attributes, ...pips, html("b", {}, `${lost}/${limit}`));
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function playerRow(game, seat) {
    const you = seat === mySeat(game) && html("small", {}, "you");
    return html(
        "li",
        {
            "data-seat": seat,
            "aria-current": seat === game.turn && "true",
            class: (seat in game.out || !game.seats[seat]) && "absent",
        },
        token(seat),
        html("span", { class: "name" }, html("bdi", {}, nameAt(game, seat)), you),
        recordAt(game, seat),
        html(
            "span",
            { class: "standing" },
            seat === game.winner && icon("crown"),
            standing(game, seat),
        ),
        losses(game, seat),
    );
}

/** @param {Game} game */
export function drawScores(game) {
    const seats = new Set([...game.order, ...seatsOf(game)]);
    fill(byId("players"), ...[...seats].map((seat) => playerRow(game, seat)));
}
