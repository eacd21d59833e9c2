// Runs the player's commands one at a time, and shows the reason if one fails. Actions in a game
// are not commands: they go through queue.js.
import { Refusal } from "../connection/api.js";
import { byId, dialogById, fill } from "./dom.js";

const NOTICE_TIME = 6000;

let busy = false;
let clickHasActed = false;
let noticeTimer = 0;

/** @param {string} text Empty to clear the notice. */
export function notify(text) {
    byId("notice").textContent = text;
    clearTimeout(noticeTimer);
    if (text) noticeTimer = setTimeout(notify, NOTICE_TIME, "");
}

/**
 * @param {() => Promise<unknown>} work
 * @param {(reason: string) => void} report
 */
export async function command(work, report = notify) {
    if (busy) return report("Still waiting for the server. Try again in a moment.");
    busy = clickHasActed = true;
    document.body.setAttribute("data-busy", "");
    report("");
    try {
        await work();
        report("");
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        report(error.message);
    } finally {
        busy = false;
        document.body.removeAttribute("data-busy");
    }
}

/**
 * Opens a dialog, and tells whether it was closed with "yes".
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export function ask(id) {
    const dialog = dialogById(id);
    clickHasActed = true;
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
        dialog.onclose = () => resolve(dialog.returnValue === "yes");
    });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes The label of the button that agrees.
 */
export function confirmed(question, consequence, yes) {
    fill(byId("question"), question);
    fill(byId("consequence"), consequence);
    fill(byId("agree"), yes);
    return ask("confirm-dialog");
}

/**
 * The server may answer between the halves of a double click, or while Enter is held down. What
 * follows would then act on the next position, so it is dropped.
 */
export function startCommands() {
    /** @param {Event} event */
    const drop = (event) => {
        event.preventDefault();
        event.stopPropagation();
    };
    /** @param {MouseEvent} event */
    const onClick = (event) => {
        if (event.detail <= 1) clickHasActed = false;
        else if (clickHasActed) drop(event);
    };
    addEventListener("click", onClick, true);
    addEventListener(
        "keydown",
        (event) => event.repeat && event.key === "Enter" && drop(event),
        true,
    );
}
