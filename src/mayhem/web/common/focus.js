// When the element that has the focus is hidden or removed, a browser drops the focus, and a player
// at the keyboard must start again from the top. This moves it to the nearest useful place.
import { entryCell } from "../board/grid.js";
import { observe } from "../state.js";
import { byId } from "./dom.js";

let focused = /** @type {HTMLElement | null} */ (null);

/** @param {HTMLElement} node */
const isUsable = (node) => node.getClientRects().length > 0 && !node.closest("[inert]");

function restoreFocus() {
    const isDropped =
        document.activeElement === document.body || document.activeElement === focused;
    if (!focused || !isDropped || isUsable(focused) || document.querySelector("dialog[open]"))
        return;
    const places = [byId("result"), byId("waiting"), entryCell(), byId("main")];
    places.find(isUsable)?.focus({ preventScroll: true });
}

export function startFocus() {
    addEventListener("focusin", ({ target }) => {
        if (target instanceof HTMLElement) focused = target;
    });
    // Every view has drawn by the time that a microtask runs.
    observe(() => queueMicrotask(restoreFocus));
    addEventListener("close", restoreFocus, true);
}
