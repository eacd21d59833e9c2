// A proxy on loopback that serves the game from a folder, counts its event streams, and can fail:
// it can refuse connections, hold back all that the server says, or hold back or lose the replies
// to POSTs.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { pipeline } from "node:stream";

const FOLDER = "/mayhem";

export async function startRelay(server) {
    const streams = new Set();
    let held = null;
    let holdsPostsOnly = false;
    let losing = false;
    let lost = 0;
    const proxy = createServer((request, response) => {
        if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
        const { method, headers } = request;
        const path = request.url.slice(FOLDER.length);
        const upstream = forward({
            host: "127.0.0.1",
            port: server.port,
            method,
            path,
            headers,
            agent: false,
        });
        upstream.on("error", () => response.destroy());
        upstream.on("response", async (reply) => {
            if (losing && method === "POST") {
                lost++;
                return response.destroy();
            }
            if (held && (method === "POST" || !holdsPostsOnly))
                await new Promise((release) => held.push(release));
            if (path.startsWith("/api/events")) streams.add(reply);
            reply.on("close", () => streams.delete(reply));
            pipeline(reply, response.writeHead(reply.statusCode, reply.headers), () => {});
        });
        response.on("close", () => upstream.destroy());
        request.pipe(upstream);
    });
    let open = true;
    proxy.on("connection", (socket) => open || socket.destroy());
    await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
    return {
        url: `http://mayhem.test:${proxy.address().port}${FOLDER}/`,
        streams: () => streams.size,
        mute: () => streams.forEach((reply) => reply.unpipe()),
        lost: () => lost,
        loseReplies: () => (losing = true),
        holdPosts: () => ([held, holdsPostsOnly] = [[], true]),
        hold() {
            [held, holdsPostsOnly] = [[], false];
            for (const reply of streams) reply.pause();
        },
        mend() {
            [open, losing] = [true, false];
            for (const release of held?.splice(0) ?? []) release();
            if (held) for (const reply of streams) reply.resume();
            held = null;
        },
        cut() {
            open = false;
            proxy.closeAllConnections();
        },
    };
}
