import assert from "node:assert/strict";
import { startRelay } from "./support/relay.mjs";
import { eventually } from "./support/tab.mjs";

const withoutSharedWorker = () => delete window.SharedWorker;

export async function sevenTabs({ server, visit }) {
    const relay = await startRelay(server);
    const players = await server.register("ann", "bob");
    const first = await visit({ player: players[0], url: relay.url });
    assert.equal(await first.page.evaluate(() => isSecureContext), false);
    const games = [];
    while (games.length < 7) {
        const table = await server.open(players);
        games.push({ table, tab: await first.sibling(`#/game/${table.id}`) });
    }
    await games[6].table.reach("south");
    await games[6].tab.shows("#headline", /^Your turn/);
    await games[6].tab.place("ghost", "d1");
    await eventually(relay.streams, 1);

    await first.page.close();
    for (const { table } of games) await table.act("north", "resign");
    for (const { tab } of games) {
        await tab.shows("#result-text", "You win!");
        await tab.shows(".totals", "Games played 7 Won 7 Lost 0 Drawn 0");
    }
}

export async function noSharedWorker({ server, visit }) {
    const relay = await startRelay(server);
    const table = await server.open(await server.register("ann", "bob"));
    const guest = await visit({
        url: relay.url,
        game: table.id,
        prepare: withoutSharedWorker,
    });
    // Headless tabs are always visible.
    const hide = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    await guest.shows("#headline", /to play$/);
    await guest.page.evaluate(hide, true);
    await eventually(relay.streams, 0);
    await table.play("south V@c1");
    await guest.page.evaluate(hide, false);
    await guest.holds("c1", "c1, ann’s vampire");
}

export async function resuming({ server, visit }) {
    const relay = await startRelay(server);
    const players = await server.register("ann", "bob");
    const table = await server.open(players);
    await table.play("south V@c1");
    await table.reach("south");
    const ann = await visit({ player: players[0], game: table.id, url: relay.url });
    await ann.page.reload();
    await ann.holds("c1", "c1, your vampire, can move");
    await ann.shows("#record", "Won 0 Lost 0 Drawn 0");

    ann.expectFailed("net::ERR_");
    relay.cut();
    await ann.shows("#offline", /connection is lost/);
    await table.play("north W@c10");
    relay.mend();
    await ann.holds("c10", "c10, bob’s werewolf");
    await ann.shows("#offline", "");

    const { round } = await table.reach("south");
    await ann.shows("#status", new RegExp(`^Your turn Game 1 · round ${round} `));
    await server.stop();
    await ann.shows("#offline", /connection is lost/);
    for (const square of ["c1", "c10"]) await ann.cell(square).click();
    await server.start();
    await ann.shows("#offline", "");
    await ann.settle();
    assert.deepEqual((await table.game()).lost, { south: 0, north: 1 });
}

export async function silence({ server, visit }) {
    const relay = await startRelay(server);
    const table = await server.open(await server.register("ann", "bob"));
    // A test can advance a page's clock, but not a worker's.
    const guest = await visit({ url: relay.url, game: table.id, prepare: withoutSharedWorker });
    await guest.page.clock.install();
    await guest.page.reload();
    await guest.shows("#headline", /to play$/);
    relay.mute();
    await table.play("south V@c1");
    await guest.holds("c1", "c1");
    await guest.page.clock.fastForward("01:00");
    await guest.holds("c1", "c1, ann’s vampire");
}

export async function noStorage({ visit }) {
    const prepare = () =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("forbidden", "SecurityError");
            },
        });
    const ann = await visit({ prepare });
    await ann.press("Open a game");
    await ann.pickName("ann");
    await ann.shows("#players [data-seat=south] .name", "ann you");
}

export async function slowStart({ visit }) {
    const prepare = () => {
        const { fetch } = window;
        const released = new Promise((resolve) => (window.release = resolve));
        window.fetch = (...request) => released.then(() => fetch(...request));
    };
    const guest = await visit({ prepare });
    assert.equal(await guest.find("button >> visible=true").count(), 0);
    await guest.page.evaluate(() => window.release());
    await guest.press("Pick a name");
    await guest.shows("#name-title", "Pick a name");
}
