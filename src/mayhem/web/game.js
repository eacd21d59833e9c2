// The screen of one game, from waiting for players to its replay.
import { changeGame } from "./api.js";
import { token } from "./art.js";
import { drawBoard } from "./board.js";
import { startClock } from "./clock.js";
import { ask, command, confirmed } from "./command.js";
import { byId, fill, html, inputById, set, show } from "./dom.js";
import { startGrid } from "./grid.js";
import { drawReplay, startReplay } from "./replay.js";
import { drawScores } from "./scores.js";
import { addBot, joinGame, leaveGame, playAgain, rematchOf } from "./seating.js";
import { showLink } from "./share.js";
import { currentGame, isMyTurn, mySeat, observe, state } from "./state.js";
import { animateStep, drawTrail } from "./trail.js";
import { drawTurn, startTurn } from "./turn.js";
import { headline, stepSentence } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

/** The limit on rounds is shown once only this many rounds are left. */
const NEAR_ROUNDS = 100;

/** The position drawn last. */
let previous = /** @type {Game | null} */ (null);

/** @param {Game} shown */
function drawStatus(shown) {
    const seat = shown.turn ?? shown.winner;
    const limit = shown.rounds - shown.round < NEAR_ROUNDS ? ` of ${shown.rounds}` : "";
    const terms = [
        `Game ${shown.id}`,
        shown.round && `round ${shown.round}${limit}`,
        shown.entry === "forced" && "forced entry",
    ];
    set(byId("status"), { "data-seat": seat, "data-mine": isMyTurn(shown) && "" });
    fill(byId("status-token"), seat && token(seat));
    fill(byId("headline"), ...headline(shown));
    fill(byId("terms"), terms.filter(Boolean).join(" · "));
}

/** @param {Game} game */
function drawWaiting(game) {
    const free = game.players - Object.keys(game.seats).length;
    fill(byId("free-seats"), free === 1 ? "One seat is free" : `${free} seats are free`);
    showLink("invite-link", `#/game/${game.id}`);
}

/** @param {Game} game */
function drawResult(game) {
    const seat = game.winner;
    const cheer = /** @type {const} */ (["W", "V", "G"]).map((kind) => seat && token(seat, kind));
    fill(byId("result-art"), ...cheer);
    fill(byId("result-text"), ...headline(game));
    const host = rematchOf(game)?.seats.south;
    fill(byId("again"), host ? html("bdi", {}, `Join ${host}’s next game`) : "Play again");
    drawReplay(game);
}

/** @param {Game} game */
function drawControls(game) {
    const seat = mySeat(game);
    const [waiting, over] = [game.status === "waiting", game.status === "over"];
    const playing = seat && game.status === "playing" && !(seat in game.out);
    show({
        waiting,
        join: !seat,
        "add-bots": seat,
        leave: seat && waiting,
        "moves-card": !waiting,
    });
    show({ turn: playing, resign: playing, share: !waiting, "download-log": !waiting });
    show({ replay: over, result: over && !state.frame, again: seat });
    set(byId("grid"), { inert: waiting && "" });
    set(byId("download-log"), {
        href: `api/games/${game.id}/log`,
        download: `mayhem-${game.id}.log`,
    });
    if (waiting) drawWaiting(game);
    if (playing) drawTurn(game, seat);
    if (over) drawResult(game);
}

/**
 * Moves the piece that moved, and tells a screen reader what is new.
 * @param {Game} shown
 * @param {number} since
 */
function narrate(shown, since) {
    const steps = shown.last.filter((step) => step.seq > since);
    const sentences = steps.map((step) => stepSentence(shown, step));
    if (shown.turn !== previous?.turn || shown.round !== previous.round)
        sentences.push(headline(shown));
    byId("narrator").replaceChildren(...sentences.map((words) => html("p", {}, ...words)));
    if (steps.length === 1) animateStep(steps[0]);
}

function draw() {
    const game = currentGame();
    const missing = game === null || game?.result === "cancelled";
    show({ game: game && !missing, missing });
    if (!game || missing) return;
    const shown = state.frame ?? game;
    drawStatus(shown);
    drawBoard(shown);
    drawTrail(shown);
    drawScores(shown);
    drawControls(game);
    if (previous?.id === shown.id && previous.seq !== shown.seq) narrate(shown, previous.seq);
    previous = shown;
}

/** @param {Game} game */
async function resign({ id }) {
    if (await confirmed("Resign this game?", "It will count as a loss.", "Resign"))
        await command(() => changeGame(`games/${id}/actions`, { do: "resign" }));
}

/** @param {Game} game */
function share({ id }) {
    showLink("game-link", `#/game/${id}`);
    ask("share-dialog");
}

/** @type {Record<string, (game: Game) => unknown>} */
const BUTTONS = {
    join: ({ id }) => joinGame(id),
    leave: ({ id }) => leaveGame(id),
    "add-bot": ({ id }) => addBot(id, inputById("seat-bot").value),
    again: playAgain,
    resign,
    share,
};

export function startGame() {
    startGrid();
    startTurn();
    startClock();
    startReplay();
    for (const [id, action] of Object.entries(BUTTONS))
        byId(id).onclick = () => {
            const game = currentGame();
            if (game) action(game);
        };
    observe(draw);
}
