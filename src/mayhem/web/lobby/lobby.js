// The first screen: a new game, the player's own games, and those to join or watch.
import { byId, fill, html, inputById, show } from "../common/dom.js";
import { BOTS } from "../common/words.js";
import { request } from "../connection/api.js";
import { mySeat, observe, state } from "../state.js";
import { gameRow, goneRow } from "./rows.js";
import { openGame } from "./seating.js";
import { Slots } from "./slots.js";

/** @typedef {import("../types.js").Summary} Summary */
/** @typedef {import("../types.js").Lobby} Lobby */

const REDRAW_TIME = 1000;

const newLists = () => ({ my: new Slots(), open: new Slots(), live: new Slots() });
let lists = newLists();
let viewer = /** @type {string | undefined} */ (undefined);

/** An event lists only the newest games. Once the player asks for all, each event fetches them. */
let fullLobby = /** @type {{lobby: Lobby, fetchedFor: Lobby | null} | null} */ (null);
let fetching = false;

async function fetchFullLobby() {
    if (!fullLobby || fetching || fullLobby.fetchedFor === state.lobby) return;
    const fetchedFor = state.lobby;
    fetching = true;
    const lobby = await request("games").catch(() => null);
    fetching = false;
    if (lobby && fullLobby) fullLobby = { lobby, fetchedFor };
    if (lobby) draw();
}

/**
 * @param {keyof lists} name
 * @param {Summary[]} games
 * @param {number} unlisted How many more there are.
 */
function drawList(name, games, unlisted) {
    const [list, card] = [byId(`${name}-games`), byId(`${name}-card`)];
    const canHover = matchMedia("(hover: hover)").matches;
    const pointerIsBelow = canHover && !!document.querySelector(`#${card.id} ~ .card li:hover`);
    // Nothing shows where a finger is about to land, so there the list above Join never shrinks.
    const mayShrink = canHover ? !pointerIsBelow : name !== "my";
    const mayPack = canHover && !card.parentElement?.matches(":hover");
    lists[name].arrange(games, list, { mayGrow: !pointerIsBelow, mayShrink, mayPack });
    const rows = lists[name].all.map(({ game, leftAt }) =>
        leftAt ? goneRow(game) : gameRow(game),
    );
    fill(list, ...rows);
    if (pointerIsBelow) return;
    fill(byId(`${name}-count`), `${unlisted.toLocaleString("en")} more not shown`);
    show({ [`${name}-more`]: unlisted > 0, [card.id]: name !== "my" || rows.length });
}

function draw() {
    show({ lobby: state.gameId === null });
    // The lists are packed again whenever the player comes back to the lobby, or changes names.
    if (state.gameId !== null || viewer !== state.identity?.name) lists = newLists();
    viewer = state.identity?.name;
    if (state.gameId !== null) return void (fullLobby = null);
    const { games: mine = [], offers = [], unfinished = 0 } = state.player ?? {};
    const lobby = fullLobby?.lobby ?? state.lobby;
    drawList("my", [...offers, ...mine], unfinished - mine.length);
    for (const [name, status] of /** @type {const} */ ([
        ["open", "waiting"],
        ["live", "playing"],
    ])) {
        const listed = lobby.games.filter((game) => game.status === status);
        drawList(
            name,
            listed.filter((game) => !mySeat(game)),
            lobby[status] - listed.length,
        );
        show({ [`${name}-all`]: !fullLobby });
    }
    fetchFullLobby();
}

/** @param {SubmitEvent} event */
function onNewGame(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const fields = [...form].flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
    const botCount = event.submitter?.id === "play-bots" ? Number(form.get("players")) - 1 : 0;
    openGame([...fields, ...Array(botCount).fill(["bot", inputById("new-bot").value])]);
}

function showAll() {
    fullLobby = { lobby: state.lobby, fetchedFor: null };
    draw();
}

export function startLobby() {
    for (const id of ["new-bot", "seat-bot"]) {
        const options = Object.entries(BOTS).map(([value, label]) =>
            html("option", { value }, label),
        );
        fill(byId(id), ...options);
        inputById(id).value = "greedy";
    }
    byId("new-game").onsubmit = onNewGame;
    byId("open-all").onclick = byId("live-all").onclick = showAll;
    observe(draw);
    setInterval(draw, REDRAW_TIME);
}
