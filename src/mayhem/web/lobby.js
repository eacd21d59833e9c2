// The first screen: a new game, the player's own games, and those to join or watch.
import { token } from "./art.js";
import { byId, fill, html, inputById, show } from "./dom.js";
import { seatsOf } from "./notation.js";
import { joinGame, openGame } from "./seating.js";
import { isMyTurn, mySeat, observe, state } from "./state.js";

/** @typedef {import("./types.js").Summary} Summary */

const RESULTS = { won: "You won", lost: "You lost", drawn: "A draw" };

/**
 * @param {number} id
 * @param {Node[]} parts
 */
const row = (id, ...parts) =>
    html("li", { "data-game": id }, html("a", { href: `#/game/${id}` }, `Game ${id}`), ...parts);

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
function company(game) {
    const seats = seatsOf(game).map((seat) => {
        const name = game.seats[seat];
        return html(
            "span",
            { class: !name && "free" },
            token(seat),
            html("bdi", {}, name ?? "free"),
        );
    });
    return html("span", { class: "company" }, ...seats);
}

/** @param {Summary} game */
function wayIn(game) {
    const { id, status } = game;
    if (isMyTurn(state.games.get(id))) return link(id, "Your turn", "primary");
    if (mySeat(game)) return link(id, status === "waiting" ? "Waiting" : "Resume");
    if (status === "playing") return link(id, "Watch");
    const join = html("button", { class: "primary", "aria-label": `Join game ${id}` }, "Join");
    join.onclick = () => joinGame(id);
    return join;
}

/** @param {Summary} game */
const gameRow = (game) => row(game.id, company(game), wayIn(game));

/** @param {import("./types.js").Player["recent"][number]} game */
const finishedRow = ({ id, result }) =>
    row(id, html("span", { class: `company ${result}` }, RESULTS[result]), link(id, "Replay"));

function draw() {
    show({ lobby: state.gameId === null });
    if (state.gameId !== null) return;
    const { games: mine = [], recent = [] } = state.player ?? {};
    const others = state.lobby.filter((game) => !mySeat(game));
    fill(byId("my-games"), ...mine.map(gameRow));
    fill(byId("open-games"), ...others.filter((game) => game.status === "waiting").map(gameRow));
    fill(byId("live-games"), ...others.filter((game) => game.status === "playing").map(gameRow));
    fill(byId("past-games"), ...recent.map(finishedRow));
    show({ "my-card": mine.length, "past-card": recent.length });
}

/** @param {SubmitEvent} event */
function onNewGame(event) {
    event.preventDefault();
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (event.target))];
    const terms = Object.fromEntries(
        fields.flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
    );
    const botCount = event.submitter?.id === "play-bots" ? Number(terms.players) - 1 : 0;
    openGame(terms, Array(botCount).fill(inputById("new-bot").value));
}

export function startLobby() {
    byId("new-game").onsubmit = onNewGame;
    observe(draw);
}
