// A list whose rows stay where they are, so that a click cannot land on a game that has just moved
// under the pointer. A game that leaves the list leaves its slot behind. The slot goes to another
// game only after a while, and never while the pointer is on it.
import { houseRules } from "../common/words.js";

/** @typedef {import("../types.js").Summary} Summary */
/** @typedef {{game: Summary, leftAt: number | null}} Slot */

const VACANT_TIME = 4000;

export class Slots {
    /** @type {Slot[]} */
    all = [];

    /**
     * @param {Summary[]} games
     * @param {Element} list Its children are the slots as they were last drawn.
     * @param {{mayGrow: boolean, mayShrink: boolean, mayPack: boolean}} allowed To shrink is to
     *     drop free slots from the end, and to pack is to drop them from anywhere.
     */
    arrange(games, list, { mayGrow, mayShrink, mayPack }) {
        const unplaced = new Map(games.map((game) => [game.id, game]));
        for (const slot of this.all) {
            const game = unplaced.get(slot.game.id);
            unplaced.delete(slot.game.id);
            Object.assign(
                slot,
                game ? { game, leftAt: null } : { leftAt: slot.leftAt ?? Date.now() },
            );
        }
        /** @param {number} at */
        const isFree = (at) =>
            Date.now() > (this.all[at].leftAt ?? Infinity) + VACANT_TIME &&
            !list.children[at]?.matches(":hover");
        for (const game of unplaced.values()) {
            const at = this.all.findIndex((slot, at) => isFree(at) && sameShape(slot.game, game));
            if (at >= 0) this.all[at] = { game, leftAt: null };
            else if (mayGrow) this.all.push({ game, leftAt: null });
        }
        while (mayShrink && this.all.length && isFree(this.all.length - 1)) this.all.pop();
        if (mayPack) this.all = this.all.filter((_, at) => !isFree(at));
    }
}

/**
 * A row's height depends on its seats and on its house rules.
 * @param {Summary} first
 * @param {Summary} second
 */
const sameShape = (first, second) =>
    first.players === second.players && `${houseRules(first)}` === `${houseRules(second)}`;
