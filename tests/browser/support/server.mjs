// A mayhem-ref serve on loopback, and its API for setting games up without a browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const SEATS = ["south", "north", "west", "east"];

export class Server {
    port = 0;
    #folder;
    #options;
    #child;

    constructor(folder, options) {
        this.#folder = folder;
        this.#options = ["--bot-pause", "0", "--seed", "1", ...options];
    }

    /** Takes the same port again after a stop. */
    async start(folder = "state") {
        const basics = ["--listen", `127.0.0.1:${this.port}`, "--state", folder];
        this.#child = spawn("mayhem-ref", ["serve", ...basics, ...this.#options], {
            cwd: this.#folder,
            stdio: ["ignore", "pipe", "inherit"],
        });
        const lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
        const { value: line = "the server did not start" } = await lines.next();
        this.port = Number(line.match(/:(\d+)\/$/)?.[1] ?? assert.fail(line));
    }

    async stop() {
        if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
    }

    async call(path, player, form) {
        const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, {
            method: form ? "POST" : "GET",
            body: form && new URLSearchParams(form),
            headers: {
                Connection: "close",
                ...(player && { Authorization: `Bearer ${player.token}` }),
            },
        });
        const reply = await response.json();
        assert.ok(response.ok, `${path} ${JSON.stringify(form)}: ${reply.error}`);
        return reply;
    }

    register = (...names) => Promise.all(names.map((name) => this.call("players", null, { name })));

    /** Seats the players in order, and leaves any other seats free. */
    async open(players, terms = {}) {
        const { id } = await this.call("games", players[0], { players: players.length, ...terms });
        for (const player of players.slice(1)) await this.call(`games/${id}/join`, player, {});
        return new Table(this, id, players);
    }
}

class Table {
    constructor(server, id, players) {
        this.id = id;
        this.game = () => server.call(`games/${id}`);
        this.act = (seat, action) =>
            server.call(`games/${id}/actions`, players[SEATS.indexOf(seat)], { do: action });
    }

    /** The order is partly drawn at random, so the others pass until it is this seat's turn. */
    async reach(seat) {
        let game = await this.game();
        while (game.turn !== seat) game = await this.act(game.turn, "end");
        return game;
    }

    /** Plays whole turns, written as in a log. */
    async play(...turns) {
        for (const [seat, ...actions] of turns.map((turn) => turn.split(" "))) {
            const { round } = await this.reach(seat);
            let game;
            for (const action of actions) game = await this.act(seat, action);
            if (game.turn === seat && game.round === round) await this.act(seat, "end");
        }
    }
}
