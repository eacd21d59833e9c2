// Every key that this browser holds, and which of them is in use. Each key has an entry of its own
// in local storage, so that no tab can overwrite one that another tab has just added.

/** @typedef {import("../types.js").Identity} Identity */

export const IN_USE = `mayhem-identity:${location.pathname.replace(/[^/]*$/, "")}`;
const PREFIX = `${IN_USE} key `;

/** Holds what storage refuses, for as long as the page lasts. */
const unsaved = /** @type {Map<string, string | null>} */ (new Map());

/** @returns {Map<string, string | null>} */
function entries() {
    try {
        return new Map([...Object.entries(localStorage), ...unsaved]);
    } catch {
        return unsaved;
    }
}

/**
 * @param {string} entry
 * @param {string | null} value
 */
function write(entry, value) {
    try {
        if (value === null) localStorage.removeItem(entry);
        else localStorage.setItem(entry, value);
        unsaved.delete(entry);
    } catch {
        unsaved.set(entry, value);
    }
}

/** @returns {Identity | null} */
export const keyInUse = () => JSON.parse(entries().get(IN_USE) ?? "null");

/** @returns {Identity[]} */
export const allKeys = () =>
    [...entries()]
        .flatMap(([entry, name]) =>
            entry.startsWith(PREFIX) && name ? [{ name, token: entry.slice(PREFIX.length) }] : [],
        )
        .sort((first, second) => first.name.localeCompare(second.name));

/** @param {Identity} identity */
export const addKey = ({ name, token }) => write(PREFIX + token, name);

/** @param {Identity} identity The key that was in use stays among the others. */
export function useKey(identity) {
    for (const key of [keyInUse(), identity]) if (key) addKey(key);
    write(IN_USE, JSON.stringify(identity));
}

/** @param {Identity} identity */
export function removeKey({ token }) {
    write(PREFIX + token, null);
    if (keyInUse()?.token === token) write(IN_USE, null);
}
