// Runs the player's commands, asks their questions, and shows the reason if one fails. Actions in a
// game are not commands: they go through game/queue.js.
import { Refusal } from "../connection/api.js";
import { observe } from "../state.js";
import { byId, dialogById, fill, set } from "./dom.js";

const NOTICE_TIME = 6000;

let runningCommands = 0;
let clickHasActed = false;
let noticeTimer = 0;
let noticeIsTrue = () => true;

/**
 * @param {string} text Empty to clear the notice.
 * @param {() => boolean} isTrue The notice goes early once this is false.
 */
export function notify(text, isTrue = () => true) {
    byId("notice").textContent = text;
    noticeIsTrue = isTrue;
    clearTimeout(noticeTimer);
    if (text) noticeTimer = setTimeout(notify, NOTICE_TIME, "");
}

/** @param {number} change */
function countCommands(change) {
    runningCommands += change;
    set(document.body, { "data-busy": runningCommands > 0 && "" });
}

/**
 * Commands may overlap. An event often shows the result of one before its reply arrives, and the
 * player must be able to act on what they see.
 * @param {() => Promise<unknown>} work
 * @param {(reason: string) => void} report
 */
export async function command(work, report = notify) {
    clickHasActed = true;
    countCommands(1);
    report("");
    try {
        await work();
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        report(error.message);
    } finally {
        countCommands(-1);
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
    // The close event comes late, and the dialog may be open again by then. So the previous answer
    // is delivered now, and an event that finds the dialog open is ignored.
    dialog.dispatchEvent(new Event("close"));
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
        dialog.onclose = () => void (dialog.open || resolve(dialog.returnValue === "yes"));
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
function dropRepeatedInput() {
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

export function startCommands() {
    dropRepeatedInput();
    observe(() => noticeIsTrue() || notify(""));
}
