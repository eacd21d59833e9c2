// Reads server-sent events, and reconnects for ever. EventSource would give up after a refusal, and
// it hides the server's comments, without which a dead connection looks like a quiet one.

/** The server sends a comment every 15 seconds. */
const LONGEST_SILENCE = 35_000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 4000;

/** @typedef {(name: string, data: unknown) => void} Listener */

/**
 * @param {string} block The lines of one event.
 * @param {Listener} listener
 */
function deliver(block, listener) {
    const lines = block.split("\n");
    /** @param {string} field */
    const valueOf = (field) => lines.find((line) => line.startsWith(field))?.slice(field.length);
    const [name, data] = [valueOf("event:"), valueOf("data:")];
    if (name && data) listener(name.trim(), JSON.parse(data));
}

/**
 * Returns or throws when the connection is over.
 * @param {string} url
 * @param {AbortController} connection
 * @param {Listener} listener
 */
async function read(url, connection, listener) {
    const watchdog = () => setTimeout(() => connection.abort(), LONGEST_SILENCE);
    let timer = watchdog();
    const response = await fetch(url, { signal: connection.signal, cache: "no-store" });
    if (!response.ok || !response.body) return;
    listener("online", true);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(timer);
        timer = watchdog();
        const blocks = (rest + chunk.value).split("\n\n");
        rest = blocks.pop() ?? "";
        for (const block of blocks) deliver(block, listener);
    }
}

/**
 * Besides the server's events, the listener gets "online" with true or false.
 * @param {string} url
 * @param {Listener} listener
 * @returns {() => void} Closes the stream.
 */
export function openStream(url, listener) {
    let connection = new AbortController();
    let closed = false;
    let delay = FIRST_RETRY;
    const connect = async () => {
        if (closed) return;
        const opened = Date.now();
        connection = new AbortController();
        await read(url, connection, listener).catch(() => {});
        connection.abort();
        if (closed) return;
        listener("online", false);
        const lasted = Date.now() - opened > SLOWEST_RETRY;
        delay = lasted ? FIRST_RETRY : Math.min(2 * delay, SLOWEST_RETRY);
        // The jitter keeps all the browsers from coming back to a restarted server at once.
        setTimeout(connect, delay * (0.5 + Math.random() / 2));
    };
    connect();
    return () => {
        closed = true;
        connection.abort();
    };
}
