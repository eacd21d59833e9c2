// Steps through the earlier positions of a game, during play or after it. The server works each
// position out.
import { icon } from "../common/art.js";
import { notify } from "../common/command.js";
import { byId, fill, inputById, set, show } from "../common/dom.js";
import { request } from "../connection/api.js";
import { currentGame, NO_CHOICE, state, update } from "../state.js";

/** @typedef {import("../types.js").Game} Game */

const STEP_TIME = 800;

/** The seq to show once it has been fetched. */
let wanted = /** @type {number | null} */ (null);
let timer = 0;

/** @param {Game} game */
const position = (game) => wanted ?? (state.frame ?? game).seq;

/**
 * Fetches one position at a time, however fast the slider moves.
 * @param {Game} game
 */
async function fetchWanted(game) {
    for (let at = null; at !== wanted && state.gameId === game.id;) {
        at = wanted;
        const frame = at === currentGame()?.seq ? null : await request(`games/${game.id}?at=${at}`);
        if (state.gameId === game.id) update({ frame, ...NO_CHOICE });
    }
}

/** @param {(seq: number) => number} move From the position shown to the one wanted. */
async function seek(move) {
    const game = currentGame();
    if (!game || game.start_seq === null) return pause();
    const fetching = wanted !== null;
    wanted = Math.max(game.start_seq, Math.min(game.seq, move(position(game))));
    if (wanted === game.seq) pause();
    if (fetching) return;
    await fetchWanted(game).catch((error) => {
        pause();
        notify(error.message);
    });
    wanted = null;
}

function drawButton() {
    set(byId("replay-play"), { "aria-label": timer ? "Pause" : "Replay" });
    fill(byId("replay-play"), icon(timer ? "pause" : "play"));
}

function pause() {
    clearInterval(timer);
    timer = 0;
    drawButton();
}

function play() {
    timer = setInterval(
        () => (state.frame || wanted !== null ? seek((seq) => seq + 1) : pause()),
        STEP_TIME,
    );
    drawButton();
    if (!state.frame) seek(() => 0);
}

/** @param {Game} game */
export function drawReplay(game) {
    const start = game.start_seq ?? 0;
    const [step, steps] = [(state.frame ?? game).seq - start, game.seq - start];
    set(byId("replay-slider"), { min: start, max: game.seq, "aria-valuetext": `step ${step}` });
    inputById("replay-slider").value = `${position(game)}`;
    fill(byId("replay-step"), `Step ${step} of ${steps}`);
    show({ "replay-return": game.turn });
}

export function startReplay() {
    const slider = inputById("replay-slider");
    /** @param {(seq: number) => number} move */
    const byHand = (move) => () => {
        pause();
        seek(move);
    };
    byId("replay-first").onclick = byHand(() => 0);
    byId("replay-back").onclick = byHand((seq) => seq - 1);
    byId("replay-forward").onclick = byHand((seq) => seq + 1);
    byId("replay-last").onclick = byHand(() => Infinity);
    byId("replay-return").onclick = byHand(() => Infinity);
    byId("look-back").onclick = byHand((seq) => seq - 1);
    byId("moves").onclick = ({ target }) => {
        const seq = /** @type {Element} */ (target).closest("[data-seq]")?.getAttribute("data-seq");
        if (!seq) return;
        byHand(() => Number(seq))();
        byId("grid").scrollIntoView({ block: "nearest" });
    };
    slider.oninput = byHand(() => slider.valueAsNumber);
    byId("replay-play").onclick = () => (timer ? pause() : play());
    addEventListener("hashchange", pause);
    drawButton();
}
