// Who plays in this browser. A key is stored before the server hears of it, so a lost reply cannot
// lose a name, and a key that may work is removed only at the player's word.
import { randomHex, Refusal, request, statusOf } from "../connection/api.js";
import { NO_CHOICE, state, update } from "../state.js";
import { addKey, allKeys, IN_USE, keyInUse, removeKey, useKey } from "./keyring.js";

/** @typedef {import("../types.js").Identity} Identity */

const TOKEN_BYTES = 32;

/** @param {Identity | null} identity */
function setIdentity(identity) {
    const player = identity?.name === state.identity?.name ? state.player : null;
    if (identity?.token !== state.identity?.token) update({ identity, player, ...NO_CHOICE });
}

/** @param {Identity} identity */
export function signIn(identity) {
    useKey(identity);
    setIdentity(identity);
}

/** @param {Identity} identity */
export function forget(identity) {
    removeKey(identity);
    if (identity.token === state.identity?.token) setIdentity(null);
}

/**
 * @param {string} key A token, or a link that ends in one.
 * @returns {Promise<Identity>}
 */
export async function identityOf(key) {
    const token = key.trim().match(/[0-9a-f]{64}$/i)?.[0];
    if (!token) throw new Refusal("That is not a whole key. Copy it again from the other browser.");
    return { name: (await request("me", { token })).name, token };
}

/**
 * A second try for the same name sends the same token, which the server takes as a repeat.
 * @param {string} name
 * @returns {Promise<Identity>}
 */
export async function register(name) {
    const known = allKeys().find((key) => key.name.toLowerCase() === name.toLowerCase());
    const key = known ?? { name, token: randomHex(TOKEN_BYTES) };
    addKey(key);
    try {
        const form = { name, token: key.token };
        return { name: (await request("players", { form })).name, token: key.token };
    } catch (error) {
        if (!known && (statusOf(error) === 400 || statusOf(error) === 409)) removeKey(key);
        throw error;
    }
}

/** @param {Identity} old */
export async function replaceKey(old) {
    const key = { name: old.name, token: randomHex(TOKEN_BYTES) };
    addKey(key);
    // If only the reply was lost, the repeat is refused, and the new key already works.
    await request("me/token", { form: { token: key.token }, token: old.token }).catch((error) =>
        statusOf(error) === 401 ? identityOf(key.token) : Promise.reject(error),
    );
    signIn(key);
    removeKey(old);
}

/**
 * A key that this server does not know is set aside but stays stored, since the server may only
 * have been started on the wrong folder. Another key for the same name is used if it works.
 */
export async function checkKey() {
    const inUse = keyInUse();
    if (!inUse) return;
    const others = allKeys().filter((key) => key.name === inUse.name && key.token !== inUse.token);
    for (const key of [inUse, ...others]) {
        const status = await identityOf(key.token).then(() => 200, statusOf);
        if (keyInUse()?.token !== inUse.token) return;
        if (status === 200 && key.token !== state.identity?.token) signIn(key);
        if (status !== 401) return;
    }
    addKey(inUse);
    setIdentity(null);
}

export function startIdentity() {
    addEventListener("storage", (event) => event.key === IN_USE && setIdentity(keyInUse()));
    addEventListener("keyrefused", checkKey);
    setIdentity(keyInUse());
}
