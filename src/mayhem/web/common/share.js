// Links to pass on. Each is a field ID with a button ID-copy and a line ID-note beside it.
import { byId, fill, inputById } from "./dom.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {HTMLInputElement} field */
async function copy(field) {
    field.select();
    try {
        await navigator.clipboard.writeText(field.value);
        return true;
    } catch {
        // Plain HTTP has no clipboard object.
        return document.execCommand("copy");
    }
}

/**
 * @param {string} id
 * @param {string} fragment
 */
export function showLink(id, fragment) {
    const field = inputById(id);
    const note = byId(`${id}-note`);
    const link = new URL(fragment, location.href).href;
    if (field.value === link) return;
    field.value = link;
    field.onfocus = () => field.select();
    fill(note, LOOPBACK.test(location.hostname) && "This address works only on this computer.");
    byId(`${id}-copy`).onclick = async () =>
        fill(note, (await copy(field)) ? "Copied." : "Copy the selected link.");
}
