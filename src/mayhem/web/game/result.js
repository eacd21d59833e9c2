// The card that says how a game ended and why, or that the player is out of one that goes on.
import { token } from "../common/art.js";
import { byId, fill, html, show } from "../common/dom.js";
import { seatsOf } from "../common/notation.js";
import { headline, nameAt, who } from "../common/words.js";
import { leaveGame, playAgain } from "../lobby/seating.js";
import { isOut, mySeat, state, update } from "../state.js";

/** @typedef {import("../types.js").Game} Game */

/** What the card said when it was closed. It opens again when it has something new to say. */
let closedKey = "";

/** @param {Game} game */
function reasons(game) {
    const outReasons = {
        losses: `lost ${game.loss_limit} monsters`,
        resign: "resigned",
        timeout: "ran out of time",
    };
    const seats = game.turn ? seatsOf(game).filter((seat) => seat === mySeat(game)) : seatsOf(game);
    const sentences = seats.flatMap((seat) => {
        const reason = game.out[seat];
        return reason ? [who(game, seat), ` ${outReasons[reason]}. `] : [];
    });
    if (game.turn) sentences.push("It counts as a loss, and the others play on.");
    else if (game.result === "draw" && Object.keys(game.out).length < game.players)
        sentences.push(`Nobody had won by the end of round ${game.rounds}, the last.`);
    else if (game.result === "draw") sentences.push("The last two went out in the same fight.");
    return sentences;
}

/** @param {import("../types.js").Summary} offer */
function offerSentence(offer) {
    const people = seatsOf(offer).filter((seat) => offer.seats[seat] && !offer.bots.includes(seat));
    const names = people.map((seat) => nameAt(offer, seat)).join(" and ");
    return [html("bdi", {}, names), people.length > 1 ? " want a rematch." : " offers a rematch."];
}

/** @param {Game} game */
export function drawResult(game) {
    const offer = state.player?.offers.find(({ rematch_of }) => rematch_of === game.id);
    const hasResult = game.status === "over" || isOut(game);
    const resultKey = `${game.id} ${game.status} ${offer?.id}`;
    const isOpen = hasResult && closedKey !== resultKey && !state.frame;
    const wasOpen = !byId("result").hidden;
    show({ result: isOpen, "show-result": hasResult && !isOpen });
    if (isOpen && !wasOpen) scrollTo(0, 0);
    if (!hasResult) return;
    const seat = game.winner;
    const monsters = /** @type {const} */ (["W", "V", "G"]).map(
        (kind) => seat && token(seat, kind),
    );
    fill(byId("result-art"), ...monsters);
    fill(byId("result-text"), ...(game.turn ? ["You are out"] : headline(game)));
    fill(byId("result-reason"), ...reasons(game));
    fill(byId("offer"), ...(offer ? offerSentence(offer) : []));
    fill(byId("again"), offer ? "Accept" : "Rematch");
    show({ again: mySeat(game) && !game.turn, decline: offer });
    byId("again").onclick = () => playAgain(game.id);
    byId("decline").onclick = () => offer && leaveGame(offer.id);
    byId("close-result").onclick = () => closeResult(resultKey);
}

/** @param {string} resultKey */
function closeResult(resultKey) {
    closedKey = resultKey;
    update({});
}

export function startResult() {
    byId("show-result").onclick = () => {
        closedKey = "";
        update({ frame: null });
        byId("result").focus();
    };
    byId("result").onkeydown = ({ key }) => void (key === "Escape" && byId("close-result").click());
}
