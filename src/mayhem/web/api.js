// Requests to the server. Paths are relative, so that a proxy may serve the page from a folder.
import { receiveGame, state } from "./state.js";

const PATIENCE = 10_000;

/** Its message is a sentence for the player. */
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

/**
 * @param {string} path
 * @param {{form?: Record<string, string>, token?: string}} options A form makes it a POST.
 * @returns {Promise<any>}
 */
export async function request(path, { form, token = state.identity?.token } = {}) {
    const response = await fetch(`api/${path}`, {
        method: form ? "POST" : "GET",
        body: form && new URLSearchParams(form),
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        cache: "no-store",
        signal: AbortSignal.timeout(PATIENCE),
    }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (response?.ok && reply) return reply;
    throw new Refusal(reply?.error || "The server did not answer. Try again.", response?.status);
}

/**
 * Posts to a route that answers with a game, and shows that game without waiting for its event.
 * @param {string} path
 * @param {Record<string, string>} form
 * @returns {Promise<import("./types.js").Game>}
 */
export async function changeGame(path, form = {}) {
    const game = { ...(await request(path, { form })), received: Date.now() };
    receiveGame(game);
    return game;
}
