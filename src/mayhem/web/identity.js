// Who plays in this browser: a name and its token, kept in local storage for all the tabs.
import { Refusal, request } from "./api.js";
import { NO_CHOICE, observe, state, update } from "./state.js";

/** @typedef {import("./types.js").Identity} Identity */

const KEY = `mayhem-identity:${location.pathname.replace(/[^/]*$/, "")}`;

/** @returns {Identity | null} */
function stored() {
    try {
        return JSON.parse(localStorage.getItem(KEY) ?? "null");
    } catch {
        return state.identity;
    }
}

/** @param {Identity | null} identity */
function become(identity) {
    if (identity?.token !== state.identity?.token) update({ identity, player: null, ...NO_CHOICE });
}

/** @param {Identity | null} identity */
export function keepIdentity(identity) {
    try {
        localStorage.setItem(KEY, JSON.stringify(identity));
    } catch {
        // Storage is forbidden, so the name lasts as long as the page.
    }
    become(identity);
}

/**
 * @param {string} key A token, or a link that ends in one.
 * @returns {Promise<Identity>}
 */
export async function identityOf(key) {
    const token = key.trim().match(/[0-9a-f]{64}$/)?.[0];
    if (!token) throw new Refusal("That is not a whole key. Copy it again from the other browser.");
    return { name: (await request("me", { token })).name, token };
}

/**
 * A token that this server does not know is set aside but stays stored, since the server may only
 * have been started on the wrong folder.
 */
async function check() {
    const identity = stored();
    become(identity);
    if (!identity) return;
    const failure = await identityOf(identity.token).then(
        () => null,
        (error) => error,
    );
    if (failure?.status === 401 && state.identity?.token === identity.token) become(null);
}

export function startIdentity() {
    let wasOnline = true;
    observe(() => {
        const returned = state.online && !wasOnline;
        wasOnline = state.online;
        if (returned) check();
    });
    addEventListener("storage", (event) => event.key === KEY && check());
    check();
}
