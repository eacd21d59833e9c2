// Playing a turn: choose a monster, from the tray or the board, and then a square for it.
import { changeGame } from "./api.js";
import { token } from "./art.js";
import { canBegin } from "./board.js";
import { command, notify } from "./command.js";
import { byId, fill, set, show } from "./dom.js";
import { cellOf, squareOf } from "./grid.js";
import { KINDS, squaresOf } from "./notation.js";
import { currentGame, isMyTurn, mySeat, NO_CHOICE, state, update } from "./state.js";
import { forecast } from "./words.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Kind} Kind */

const TRAY = /** @type {Kind[]} */ (Object.keys(KINDS));

/** @param {string} action Sent even if it is not listed as legal: the server then says why not. */
function act(action) {
    const game = currentGame();
    if (!game) return;
    command(() => {
        if (game.legal.includes(action)) update(NO_CHOICE);
        return changeGame(`games/${game.id}/actions`, { do: action, seq: `${game.seq}` });
    });
}

/** The game, if the player may act in it now. Otherwise this says why not. */
function playable() {
    const game = currentGame();
    if (isMyTurn(game)) return game;
    if (game?.turn)
        notify(mySeat(game) ? "It is not your turn." : "You are only watching this game.");
    return null;
}

/** @param {string} choice */
function choose(choice) {
    notify("");
    update({ choice, offer: "" });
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
        update({ choice: `${square}-`, offer: action in game.fights ? action : "" });
    else if (state.choice) act(action);
    else notify("First choose a monster: a new one to place, or one of yours to move.");
}

/** @param {Game} game */
function advice(game) {
    if (!isMyTurn(game)) return "";
    if (state.offer) return forecast(game, state.offer);
    if (state.choice && !canBegin(game, state.choice))
        return state.choice.endsWith("@")
            ? "You cannot place now."
            : "That monster cannot move now.";
    if (state.choice)
        return forecast(game, state.choice + state.pointed) || "Choose a marked square.";
    const options = [
        game.legal.some((action) => action.includes("@")) && "place a monster",
        game.legal.some((action) => action.includes("-")) && "move one that glows",
        game.legal.includes("end") && "end your turn",
    ];
    const list = options.filter(Boolean).join(", ");
    return `You can ${list.replace(/, ([^,]*)$/, " or $1")}.`;
}

/**
 * Buttons are never disabled outright, which would drop the keyboard's focus between turns.
 * @param {Game} game
 * @param {import("./types.js").Seat} seat
 */
export function drawTurn(game, seat) {
    for (const kind of TRAY) {
        const button = byId(`place-${kind}`);
        const usable = canBegin(game, `${kind}@`);
        const pressed = state.choice === `${kind}@`;
        set(button, {
            "aria-pressed": `${pressed}`,
            "aria-disabled": `${!usable}`,
            draggable: `${usable}`,
        });
        fill(button.children[0], token(seat, kind));
    }
    set(byId("end-turn"), { "aria-disabled": `${!canBegin(game, "end")}` });
    fill(byId("advice"), advice(game));
    const fights = Object.keys(game.fights).some((action) => action.startsWith(state.choice));
    show({ "attack-own": state.offer, legend: state.choice && fights && !state.offer });
}

/**
 * Also moves the focus to a square where the monster can be placed, to save key presses.
 * @param {Kind} kind
 */
function placeByKey(kind) {
    chooseKind(kind);
    const places = currentGame()?.legal.filter((action) => action.startsWith(`${kind}@`)) ?? [];
    const squares = places.map((action) => squaresOf(action).to);
    if (state.choice && squares.length && !squares.includes(squareOf(document.activeElement)))
        cellOf(squares[0]).focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const elsewhere = document.querySelector("dialog[open]");
    if (modified || elsewhere || event.repeat || !currentGame()?.turn || state.frame) return;
    const kind = TRAY.find((letter) => letter === event.key.toUpperCase());
    const square = squareOf(event.target);
    if (kind) placeByKey(kind);
    else if (event.key === "Escape") update(NO_CHOICE);
    else if (event.key.toUpperCase() === "E") endTurn();
    else if (square && (event.key === "Enter" || event.key === " ")) press(square);
    else return;
    event.preventDefault();
}

function endTurn() {
    if (playable()) act("end");
}

function listenToGrid() {
    const grid = byId("grid");
    grid.onclick = ({ target, detail }) => {
        const choseItJustNow = detail > 1 && state.choice === `${squareOf(target)}-`;
        if (!choseItJustNow) press(squareOf(target));
    };
    /** @param {Event} event */
    const point = ({ target }) =>
        squareOf(target) === state.pointed || update({ pointed: squareOf(target) });
    for (const name of ["pointerover", "focusin", "dragenter"]) grid.addEventListener(name, point);
    grid.onpointerleave = () => update({ pointed: "" });
    grid.ondragstart = ({ target }) => choose(`${squareOf(target)}-`);
    grid.ondragover = (event) => event.preventDefault();
    grid.ondrop = (event) => {
        event.preventDefault();
        press(squareOf(event.target));
    };
}

export function startTurn() {
    listenToGrid();
    for (const kind of TRAY) {
        const button = byId(`place-${kind}`);
        // A click made with the keyboard has a `detail` of 0.
        button.onclick = ({ detail }) =>
            detail ? detail === 1 && chooseKind(kind) : placeByKey(kind);
        button.ondragstart = () => choose(`${kind}@`);
    }
    byId("end-turn").onclick = endTurn;
    byId("attack-own").onclick = () => act(state.offer);
    addEventListener("keydown", onKey);
}
