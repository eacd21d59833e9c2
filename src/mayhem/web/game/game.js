// The screen of one game, from waiting for players to its replay.
import { drawBoard } from "../board/board.js";
import { startGrid } from "../board/grid.js";
import { animateStep, drawTrail } from "../board/trail.js";
import { token } from "../common/art.js";
import { ask, command, confirmed } from "../common/command.js";
import { byId, fill, html, set, show } from "../common/dom.js";
import { isPass } from "../common/notation.js";
import { showLink } from "../common/share.js";
import { headline, houseRules, joinWithDots, stepSentence } from "../common/words.js";
import { changeGame } from "../connection/api.js";
import { currentGame, isMyTurn, isOut, mySeat, observe, state, turnKey } from "../state.js";
import { startClock } from "./clock.js";
import { drawMoves } from "./moves.js";
import { expectedGame, startQueue, unconfirmed } from "./queue.js";
import { drawReplay, startReplay } from "./replay.js";
import { drawResult, startResult } from "./result.js";
import { drawScores } from "./scores.js";
import { startSteps, stepsTo } from "./steps.js";
import { drawTurn, startTurn } from "./turn.js";
import { drawWaiting } from "./waiting.js";

/** @typedef {import("../types.js").Game} Game */

/** The position drawn last, and whether it already showed a move that was still being sent. */
let previous = /** @type {Game | null} */ (null);
let wasAhead = false;

/**
 * The status is always that of the present, so that looking back cannot hide the player's turn.
 * @param {Game} game
 */
function drawStatus(game) {
    const seat = game.turn ?? game.winner;
    // A finished game's `round` leaves out a round in which somebody only resigned or timed out.
    const round = game.turn ? game.round : game.last.at(-1)?.round;
    const terms = [
        `Game ${game.id}`,
        round && `round ${round}`,
        state.queue.some(({ id }) => id === game.id) && "sending…",
        ...houseRules(game),
    ];
    set(byId("status"), { "data-seat": seat, "data-mine": isMyTurn(game) && "" });
    fill(byId("status-token"), seat && token(seat));
    fill(byId("headline"), ...headline(game));
    fill(byId("terms"), joinWithDots(terms));
}

/** @param {Game} game */
function drawControls(game) {
    const seat = mySeat(game);
    const [waiting, over] = [game.status === "waiting", game.status === "over"];
    const playing = seat && game.turn && !isOut(game);
    const replaying = over || state.frame;
    show({ waiting, leave: waiting, "moves-card": !waiting, "latest-card": !waiting });
    show({
        turn: playing && !replaying,
        resign: playing,
        share: !waiting,
        "download-log": !waiting,
    });
    show({ replay: replaying, watching: game.turn && !playing, "look-back": !over });
    fill(
        byId("watching"),
        seat ? "You are out, and are watching the rest." : "You are watching this game.",
    );
    set(byId("grid"), { inert: waiting && "" });
    set(byId("game"), { "data-past": state.frame && "" });
    set(byId("download-log"), {
        href: `api/games/${game.id}/log`,
        download: `mayhem-${game.id}.log`,
    });
    if (waiting) drawWaiting(game);
    if (playing) drawTurn(game, seat);
    if (replaying) drawReplay(game);
    drawResult(game);
}

/**
 * Moves the piece that moved, and tells a screen reader what is new.
 * @param {Game} shown
 * @param {Game} before
 */
function narrate(shown, before) {
    const all = stepsTo(shown);
    const steps = all.filter((step) => step.seq > before.seq);
    const sentences = steps.map((step) => stepSentence(shown, step, isPass(step, all)));
    if (turnKey(shown) !== turnKey(before)) sentences.push(headline(shown));
    byId("narrator").replaceChildren(...sentences.map((words) => html("p", {}, ...words)));
    if (steps.length === 1) animateStep(steps[0], wasAhead);
    if (turnKey(shown) !== turnKey(before) && isMyTurn(shown)) announceTurn(shown);
}

/**
 * Shows a banner over the board, which its style fades away.
 * @param {Game} game
 */
const announceTurn = (game) =>
    byId("banner").replaceChildren(html("p", {}, `Round ${game.round}: `, ...headline(game)));

/** @param {Game | null | undefined} game */
function drawMissing(game) {
    const missing = game === null || game?.result === "cancelled";
    const reason = game?.rematch_of
        ? "The rematch was declined, or was not answered in time."
        : "This game was cancelled, or its link is wrong.";
    show({ game: game && !missing, missing });
    fill(byId("missing-reason"), reason);
    return missing;
}

function draw() {
    const game = expectedGame();
    if (previous?.id !== game?.id) fill(byId("banner"));
    if (drawMissing(game) || !game) return;
    const shown = state.frame ?? game;
    drawStatus(game);
    drawBoard(shown);
    drawTrail(shown);
    drawScores(shown);
    drawMoves(game, shown);
    drawControls(game);
    if (previous?.id === shown.id && previous.seq !== shown.seq) narrate(shown, previous);
    previous = shown;
    wasAhead = unconfirmed(game).length > 0;
}

/** @param {Game} game */
async function resign({ id }) {
    if (await confirmed("Resign this game?", "It will count as a loss.", "Resign"))
        await command(() => changeGame(id, "actions", { do: "resign" }, isOut));
}

/** @param {Game} game */
function share({ id }) {
    showLink("game-link", `#/game/${id}`);
    ask("share-dialog");
}

export function startGame() {
    startGrid();
    startTurn();
    startQueue();
    startSteps();
    startClock();
    startReplay();
    startResult();
    for (const [id, action] of Object.entries({ resign, share }))
        byId(id).onclick = () => {
            const game = currentGame();
            if (game) action(game);
        };
    observe(draw);
}
