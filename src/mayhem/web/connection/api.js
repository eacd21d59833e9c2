// Requests to the server. Paths are relative, so that a proxy may serve the page from a folder.
// A request that gets no answer may still have acted, so the page sends only requests that are safe
// to repeat, and repeats them.
import { receiveGame, state } from "../state.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {Record<string, string> | string[][]} Form */

const REQUEST_TIMEOUT = 10_000;
const RETRY_DELAYS = [200, 800];

/** Its message is a sentence for the player. It has no status if the server did not answer. */
export class Refusal extends Error {
    /**
     * @param {string} reason
     * @param {number} [status]
     */
    constructor(reason, status) {
        super(reason[0].toUpperCase() + reason.slice(1) + (/[.!?]$/.test(reason) ? "" : "."));
        this.status = status;
    }
}

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof Refusal ? error.status : undefined);

/** @param {number} bytes */
export const randomHex = (bytes) =>
    Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
        byte.toString(16).padStart(2, "0"),
    ).join("");

/**
 * A proxy's own error page is not JSON, so it counts as no answer.
 * @param {string} path
 * @param {Form | undefined} form
 * @param {string | undefined} token
 */
async function attempt(path, form, token) {
    const response = await fetch(`api/${path}`, {
        method: form ? "POST" : "GET",
        body: form && new URLSearchParams(form),
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        cache: "no-store",
        signal: AbortSignal.timeout(REQUEST_TIMEOUT),
    }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    return response && reply ? { status: response.status, reply } : null;
}

/**
 * @param {string} path
 * @param {{form?: Form, token?: string}} options A form makes it a POST.
 * @returns {Promise<any>}
 */
export async function request(path, { form, token = state.identity?.token } = {}) {
    let answer = await attempt(path, form, token);
    for (const delay of RETRY_DELAYS) {
        if (answer) break;
        await new Promise((resolve) => setTimeout(resolve, delay));
        answer = await attempt(path, form, token);
    }
    if (!answer) throw new Refusal("The server did not answer. It is safe to try again.");
    if (answer.status === 200) return answer.reply;
    if (answer.status !== 401) throw new Refusal(answer.reply.error, answer.status);
    if (form && token === state.identity?.token) dispatchEvent(new Event("keyrefused"));
    throw new Refusal("This server does not know that key. It may have been replaced.", 401);
}

/**
 * Asks a route that answers with a game, and shows that game without waiting for its event.
 * @param {string} path
 * @param {Form} [form]
 * @returns {Promise<Game>}
 */
export async function requestGame(path, form) {
    const game = { ...(await request(path, { form })), received: Date.now() };
    receiveGame(game);
    return game;
}

/**
 * Changes a game. The repeat of a change that was made is refused, so after a refusal this looks
 * whether the game is as the player wanted it.
 * @param {number} id
 * @param {string} verb
 * @param {Form} form
 * @param {(game: Game) => unknown} isDone
 */
export async function changeGame(id, verb, form, isDone) {
    try {
        return await requestGame(`games/${id}/${verb}`, form);
    } catch (error) {
        const mayBeRepeat = statusOf(error) === 403 || statusOf(error) === 409;
        const game = mayBeRepeat && (await requestGame(`games/${id}`));
        if (game && isDone(game)) return game;
        throw error;
    }
}
