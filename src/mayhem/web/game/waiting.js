// The card of a game that has not begun: its free seats, its link and its bots.
import { button, byId, fill, html, inputById, show } from "../common/dom.js";
import { seatsOf } from "../common/notation.js";
import { showLink } from "../common/share.js";
import { nameAt } from "../common/words.js";
import { request } from "../connection/api.js";
import { addBot, joinGame, leaveGame, removeBot } from "../lobby/seating.js";
import { mySeat, state, update } from "../state.js";

/** @typedef {import("../types.js").Game} Game */

/** The invitations of the player's private games. An empty one is on its way. */
const invitations = /** @type {Map<number, string>} */ (new Map());

/**
 * The fragment of the link by which others can join, or "" if the player has none to give.
 * @param {Game} game
 */
function invitingLink(game) {
    const { id } = game;
    if (!game.private) return `#/game/${id}`;
    if (game.rematch_of || !mySeat(game)) return "";
    if (!invitations.has(id) && state.online) {
        invitations.set(id, "");
        request(`games/${id}/invitation`).then(
            ({ invitation }) => invitations.set(id, invitation) && update({}),
            () => invitations.delete(id),
        );
    }
    return invitations.get(id) ? `#/game/${id}/${invitations.get(id)}` : "";
}

/** @param {Game} game */
function title(game) {
    const free = seatsOf(game).filter((seat) => !game.seats[seat]);
    if (!game.rematch_of)
        return [free.length === 1 ? "One seat is free" : `${free.length} seats are free`];
    const names = free.map((seat) => nameAt(game, seat)).join(" and ");
    return ["The rematch waits for ", html("bdi", {}, names)];
}

/**
 * @param {Game} game
 * @param {boolean} mayJoin
 */
function explanation(game, mayJoin) {
    if (game.rematch_of) return "It has the same players and rules as before.";
    if (!game.private) return "Anybody may join. Send this link to a friend.";
    if (mySeat(game)) return "Only people with this link can join.";
    return mayJoin
        ? "You are invited."
        : "This game is private. To join, you need its host’s link.";
}

/** @param {Game} game */
export function drawWaiting(game) {
    const seat = mySeat(game);
    const isAsked =
        !seat && Object.values(game.invited).some((name) => name === state.identity?.name);
    const mayJoin = !seat && (game.rematch_of ? isAsked : !game.private || state.invitation !== "");
    const mayChangeBots = seat && !game.rematch_of && (!game.private || seat === "south");
    const link = invitingLink(game);
    show({ join: mayJoin, leave: seat || isAsked, invite: link, "add-bots": mayChangeBots });
    if (link) showLink("invite-link", link);
    fill(byId("free-seats"), ...title(game));
    fill(byId("who-may-join"), explanation(game, mayJoin));
    fill(byId("join"), isAsked ? "Accept" : "Take a seat");
    fill(byId("leave"), isAsked ? "Decline" : "Leave");
    const removers = (mayChangeBots ? game.bots : []).map((bot) =>
        button(`Remove ${nameAt(game, bot)}`, { "data-for": `${game.id} ${game.seq}` }, () =>
            removeBot(game, bot),
        ),
    );
    fill(byId("remove-bots"), ...removers);
    byId("join").onclick = () => joinGame(game.id);
    byId("leave").onclick = () => leaveGame(game.id);
    byId("add-bot").onclick = () => addBot(game, inputById("seat-bot").value);
}
