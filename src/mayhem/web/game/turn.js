// Playing a turn: choose a monster, from the tray or the board, and then a square for it.
import { canBegin } from "../board/board.js";
import { cellOf, squareOf } from "../board/grid.js";
import { startPointer } from "../board/pointer.js";
import { token } from "../common/art.js";
import { confirmed, notify } from "../common/command.js";
import { byId, fill, set, show } from "../common/dom.js";
import { KINDS, squaresOf } from "../common/notation.js";
import { forecast } from "../common/words.js";
import {
    currentGame,
    isMyTurn,
    isMyTurnAgain,
    isOut,
    mySeat,
    NO_CHOICE,
    state,
    turnHasBegun,
    turnKey,
    update,
} from "../state.js";
import { enqueue, expectedGame } from "./queue.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Kind} Kind */

const TRAY = /** @type {Kind[]} */ (Object.keys(KINDS));

const DOUBLE_TAP_TIME = 400;

let lastTap = { choice: "", time: 0 };

/** @param {Game} game */
function whyNotNow(game) {
    if (!mySeat(game)) return "You are only watching this game.";
    if (isOut(game)) return "You are out of this game, and can only watch.";
    return isMyTurn(game) ? "You have ended your turn." : "It is not your turn.";
}

/** @param {Game | null | undefined} game */
const mayAct = (game) => !!game && canBegin(game, "");

/**
 * The game, if the player may act in it now. Otherwise this says why not, or returns from an
 * earlier position to the present one.
 */
function playable() {
    const game = expectedGame();
    if (!game?.turn) return null;
    if (state.frame) update({ frame: null });
    else if (mayAct(game)) return game;
    else notify(whyNotNow(game), () => !mayAct(expectedGame()));
    return null;
}

/** @param {string} choice */
function choose(choice) {
    notify("");
    update({ choice, ownAttack: "" });
}

/** @param {Kind} kind */
function chooseKind(kind) {
    if (playable()) choose(state.choice === `${kind}@` ? "" : `${kind}@`);
}

/**
 * A click on another monster of one's own is far more often a change of mind than an attack on it,
 * so it chooses that monster and only offers the attack.
 * @param {string} square
 */
function press(square) {
    const game = square && playable();
    if (!game) return;
    const action = state.choice + square;
    if (state.choice === `${square}-`) choose("");
    else if (game.board[square]?.seat === game.turn)
        update({ choice: `${square}-`, ownAttack: action in game.fights ? action : "" });
    else if (state.choice) enqueue(game, action);
    else notify("First choose a monster: a new one to place, or one of yours to move.");
}

/** @param {Game} game */
function advice(game) {
    if (!isMyTurn(game)) return "";
    if (!game.legal.length) return "Sending your turn…";
    if (state.ownAttack) return forecast(game, state.ownAttack);
    if (state.choice && !canBegin(game, state.choice))
        return state.choice.endsWith("@")
            ? "You cannot place now."
            : "That monster cannot move now.";
    if (state.choice)
        return forecast(game, state.choice + state.pointed) || "Choose a marked square.";
    const options = [
        game.legal.some((action) => action.includes("@")) && "place a monster",
        game.legal.some((action) => action.includes("-")) && "move one that glows",
        game.legal.includes("end") && (turnHasBegun(game) ? "end your turn" : "pass"),
    ];
    const list = options.filter(Boolean).join(", ");
    if (isMyTurnAgain(game)) return `Round ${game.round} has begun, and you play first in it.`;
    return `You can ${list.replace(/, ([^,]*)$/, " or $1")}.`;
}

/**
 * Buttons are never disabled outright, which would drop the keyboard's focus between turns.
 * @param {Game} game
 * @param {import("../types.js").Seat} seat
 */
export function drawTurn(game, seat) {
    for (const kind of TRAY) {
        const button = byId(`place-${kind}`);
        const usable = canBegin(game, `${kind}@`);
        const pressed = state.choice === `${kind}@`;
        set(button, { "aria-pressed": `${pressed}`, "aria-disabled": `${!usable}` });
        fill(button.children[0], token(seat, kind));
    }
    const wouldPass = isMyTurn(game) && !turnHasBegun(game);
    set(byId("end-turn"), {
        "aria-disabled": `${!canBegin(game, "end")}`,
        class: !wouldPass && "primary",
    });
    fill(byId("end-turn"), wouldPass ? "Pass turn" : "End turn");
    fill(byId("advice"), advice(game));
    const fights = Object.keys(game.fights).some((action) => action.startsWith(state.choice));
    show({ "attack-own": state.ownAttack, legend: state.choice && fights && !state.ownAttack });
}

/**
 * Also moves the focus to a square where the monster can be placed, to save key presses.
 * @param {Kind} kind
 */
function placeByKey(kind) {
    chooseKind(kind);
    const places = expectedGame()?.legal.filter((action) => action.startsWith(`${kind}@`)) ?? [];
    const squares = places.map((action) => squaresOf(action).to);
    if (state.choice && squares.length && !squares.includes(squareOf(document.activeElement)))
        cellOf(squares[0]).focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const elsewhere = document.querySelector("dialog[open]");
    if (modified || elsewhere || event.repeat || !currentGame()?.turn) return;
    const kind = TRAY.find((letter) => letter === event.key.toUpperCase());
    const square = squareOf(event.target);
    if (kind) placeByKey(kind);
    else if (event.key === "Escape") update({ frame: null, ...NO_CHOICE });
    else if (event.key.toUpperCase() === "E") endTurn();
    else if (square && (event.key === "Enter" || event.key === " ")) press(square);
    else return;
    event.preventDefault();
}

/**
 * A turn can end by itself and the player's next begin at once, so a press that was meant for the
 * old turn must not give up the whole of the new one. Passing therefore asks first.
 */
async function endTurn() {
    const game = playable();
    if (!game) return;
    const news = isMyTurnAgain(game) ? "Your last turn is over, and this is a new one. " : "";
    const consequence = `${news}You have not placed or moved a monster in round ${game.round}.`;
    const needsAsking = !turnHasBegun(game) && game.legal.includes("end");
    if (needsAsking && !(await confirmed("Pass this whole turn?", consequence, "Pass"))) return;
    if (turnKey(currentGame()) === turnKey(game)) enqueue(game, "end");
}

/** @param {HTMLElement} source A cell, or a button of the tray. */
const choiceOf = (source) =>
    squareOf(source) ? `${squareOf(source)}-` : `${source.dataset.kind}@`;

/**
 * A second tap lets go of a monster, unless it is the second half of a double click.
 * @param {HTMLElement} source
 * @param {number} time
 */
function tap(source, time) {
    const choice = choiceOf(source);
    const isDouble = lastTap.choice === choice && time < lastTap.time + DOUBLE_TAP_TIME;
    lastTap = { choice, time };
    if (isDouble && state.choice === choice) return;
    if (squareOf(source)) press(squareOf(source));
    else chooseKind(/** @type {Kind} */ (source.dataset.kind));
}

/** @param {HTMLElement} source */
function startDrag(source) {
    const game = state.frame ? null : expectedGame();
    const canDrag = !!game && canBegin(game, choiceOf(source));
    if (canDrag) choose(choiceOf(source));
    return canDrag;
}

/** @param {string} square */
const point = (square) => void (square === state.pointed || update({ pointed: square }));

function attackOwn() {
    const game = playable();
    if (game) enqueue(game, state.ownAttack);
}

export function startTurn() {
    startPointer({ tap, startDrag, point, drop: press });
    byId("grid").addEventListener("focusin", ({ target }) => point(squareOf(target)));
    // A click that is made without a pointer has a `detail` of 0.
    for (const kind of TRAY)
        byId(`place-${kind}`).onclick = ({ detail }) => detail || placeByKey(kind);
    byId("end-turn").onclick = endTurn;
    byId("attack-own").onclick = attackOwn;
    addEventListener("keydown", onKey);
}
