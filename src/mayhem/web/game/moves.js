// The whole game's moves by round, newest first, and the line that sums up the latest of them.
import { icon, token } from "../common/art.js";
import { byId, fill, html, set } from "../common/dom.js";
import { fightFor, isPass } from "../common/notation.js";
import { stepSentence } from "../common/words.js";
import { mySeat } from "../state.js";
import { latestSteps, stepsTo } from "./steps.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Step} Step */

const VERDICTS = { win: "won", lose: "lost", both: "both fell" };

/** The rounds as drawn, so that a long game need not be built again at every change. */
let drawn = /** @type {Map<string, HTMLElement>} */ (new Map());

/**
 * Marks a fight as it ended for the viewer, or for the attacker if the viewer had no part in it.
 * @param {Game} game
 * @param {Step} step
 */
function verdict(game, step) {
    const mine = fightFor(step, mySeat(game));
    const fight = mine ?? step.fight;
    if (!fight) return null;
    const mark = html("span", { class: `verdict ${mine ?? ""}` }, icon(fight));
    return html("span", { class: "outcome" }, mark, VERDICTS[fight]);
}

/**
 * The end of a turn is worth a line only if nothing else was done in it.
 * @param {Step} step
 * @param {Step[]} steps They include the rest of its turn.
 */
const isWorthListing = (step, steps) => step.do !== "end" || isPass(step, steps);

/**
 * @param {Game} game
 * @param {Step} step One that is worth listing.
 */
const stepParts = (game, step) => [
    token(step.seat, step.kind),
    html("span", { class: "sentence" }, ...stepSentence(game, step, step.do === "end")),
    verdict(game, step),
];

/**
 * @param {Game} game
 * @param {Step[]} steps Those of one round.
 */
function roundItem(game, steps) {
    const rows = steps
        .filter((step) => isWorthListing(step, steps))
        .map((step) =>
            html(
                "li",
                {},
                html("button", { "data-seq": step.seq, tabindex: -1 }, ...stepParts(game, step)),
            ),
        );
    const heading = html("h3", {}, `Round ${steps[0].round}`);
    return html("li", { "data-round": steps[0].round }, heading, html("ol", {}, ...rows.reverse()));
}

/** @param {Game} game */
function drawRounds(game) {
    const rounds = /** @type {Map<number, Step[]>} */ (new Map());
    for (const step of stepsTo(game))
        if (!rounds.get(step.round)?.push(step)) rounds.set(step.round, [step]);
    const viewpoint = JSON.stringify([game.id, game.seats, mySeat(game)]);
    drawn = new Map(
        [...rounds.values()].map((steps) => {
            const key = `${viewpoint} ${JSON.stringify(steps.at(-1))} ${steps.length}`;
            return [key, drawn.get(key) ?? roundItem(game, steps)];
        }),
    );
    fill(byId("moves"), ...[...drawn.values()].reverse());
}

/**
 * Marks the steps that the board's arrows show, and the one that a replay has reached.
 * @param {Step[]} fresh
 * @param {number | false} reached
 */
function markSteps(fresh, reached) {
    const list = byId("moves");
    for (const row of list.querySelectorAll("[data-fresh]"))
        set(row, { "data-fresh": false, "aria-current": false });
    for (const { seq } of fresh) {
        const row = list.querySelector(`[data-seq="${seq}"]`);
        if (row) set(row, { "data-fresh": "", "aria-current": seq === reached && "step" });
    }
}

/**
 * @param {Game} game
 * @param {Step[]} fresh
 */
function fightsSinceMyTurn(game, fresh) {
    const viewer = mySeat(game);
    const fights = fresh.map((step) => step.seat !== viewer && fightFor(step, viewer));
    const lost = fights.filter((fight) => fight === "lose" || fight === "both").length;
    const won = fights.filter((fight) => fight === "win").length;
    const parts = [
        lost && `lost ${lost} ${lost === 1 ? "monster" : "monsters"}`,
        won && `won ${won} ${won === 1 ? "fight" : "fights"}`,
    ].filter(Boolean);
    return parts.length > 0 && `Since your turn you ${parts.join(" and ")}.`;
}

/**
 * @param {Game} game
 * @param {Game} shown The position on the board, which may be an earlier one.
 */
export function drawMoves(game, shown) {
    const fresh = latestSteps(shown);
    const steps = stepsTo(shown);
    const latest = steps
        .slice(-2)
        .filter((step) => isWorthListing(step, steps))
        .at(-1);
    drawRounds(game);
    markSteps(fresh, shown.seq < game.seq && shown.seq);
    fill(byId("recap"), fightsSinceMyTurn(shown, fresh));
    fill(
        byId("latest"),
        ...(latest ? stepSentence(shown, latest, latest.do === "end") : ["Nobody has moved yet."]),
    );
}
