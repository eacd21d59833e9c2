import assert from "node:assert/strict";
import { startRelay } from "./support/relay.mjs";
import { eventually } from "./support/tab.mjs";

export async function privateGame({ server, visit }) {
    const ann = await visit();
    await ann.page.getByRole("radio", { name: "4" }).check();
    await ann.page.getByLabel("Only people with the link").check();
    await ann.page.getByText("House rules").click();
    await ann.page.getByLabel("Rounds before a draw").fill("30");
    await ann.page.getByLabel("must place one").check();
    await ann.press("Open a game");
    await ann.pickName("ann");
    await ann.shows("#free-seats", "3 seats are free");
    await ann.page.reload();
    await ann.press("Copy");
    await ann.shows("#invite-link-note", "Copied.");
    const link = await ann.find("#invite-link").inputValue();

    const bob = await visit({ game: 1 });
    await bob.shows("#waiting", /This game is private. To join, you need its host’s link.$/);
    assert.deepEqual((await server.call("games")).games, []);
    await bob.page.goto(link);
    await bob.press("Take a seat");
    await bob.pickName("bob");
    await ann.shows("#free-seats", "2 seats are free");
    await ann.press("Add a bot");
    await bob.shows("#free-seats", "One seat is free");
    await bob.shows("#waiting button", "Copy");
    await ann.press("Remove Medium bot");
    await ann.find("#seat-bot").selectOption({ label: "Easy bot" });
    for (const free of ["2 seats are free", "One seat is free"]) {
        await ann.shows("#free-seats", free);
        await ann.press("Add a bot");
    }
    await bob.shows(
        "#terms",
        "Game 1 · round 1 · draw after round 30 · must place if empty · private",
    );
    await bob.shows("#players [data-seat=west] .name", "Easy bot (west)");
}

export async function leaving({ server, visit }) {
    const [player] = await server.register("ann");
    const [ann, guest] = [await visit({ player }), await visit()];
    // A fragment that names no game shows the lobby.
    await ann.page.goto("./#/game/1x");
    await ann.button("Open a game").dblclick();
    await guest.shows("#open-games", "Game 1 ann W0 L0 Free seat Join");
    await guest.page.getByRole("link", { name: "Game 1" }).click();
    await ann.press("Leave");
    await ann.shows("#lobby .games li:not(.gone)", "");
    await guest.shows("#missing h1", "Nothing here but a ghost");
    await guest.page.reload();
    await guest.shows("#missing p", "This game was cancelled, or its link is wrong.");
}

export async function lateReplies({ server, visit }) {
    const relay = await startRelay(server);
    const [player, ...hosts] = await server.register("ann", "bob", "cy");
    for (const host of hosts) await server.open([host], { players: 4 });
    const ann = await visit({ player, url: relay.url });
    // On a slow machine the page tires of waiting, and repeats its requests.
    ann.expectFailed("(409|net::ERR_)");
    relay.holdPosts();
    await ann.press("Join game 1");
    await ann.press("Join game 2");
    await ann.shows("#notice", /^Still waiting/);
    // The events still arrive, so the page shows each change before its reply.
    await ann.openGame(1);
    for (const free of ["2 seats are free", "One seat is free"]) {
        await ann.shows("#free-seats", free);
        await ann.press("Add a bot");
    }
    await ann.shows("#terms", "Game 1 · round 1");
    assert.deepEqual((await server.call("games/2")).seats, { south: "cy" });
}

export async function bots({ server, visit }) {
    const [player] = await server.register("ann");
    const ann = await visit({ player });
    await ann.find("#new-bot").selectOption({ label: "Medium bot" });
    await ann.press("Play bots");
    await ann.shows("#players [data-seat=north] .name", "Medium bot");
    if ((await server.call("games/1")).turn === "south") await ann.pass();
    await ann.shows("#status", "Medium bot to play Game 1 · round 1");
    await ann.resign();
    await ann.shows("#result-text", "Medium bot wins");
    await ann.press("Rematch");
    await ann.shows("#terms", /^Game 2/);
    await ann.shows("#players [data-seat=north]", /^Medium bot W1 L0/);

    await server.call("games", player, [["players", 4], ...Array(3).fill(["bot", "greedy"])]);
    await ann.openGame(3);
    await ann.resign();
    await ann.shows("#result-text", /^(Medium bot \(\w+\) wins|A draw)$/);
    await ann.shows(".totals", "Games played 2 Won 0 Lost 2 Drawn 0");
}
bots.serverOptions = ["--bot-pause", "1m"];

export async function severalGames({ server, visit }) {
    const players = await server.register("ann", "bob");
    const [first, second] = [await server.open(players), await server.open(players)];
    await first.reach("north");
    await second.reach("north");
    const ann = await visit({ player: players[0] });
    await ann.shows("#my-games .button", "Resume Resume");
    await first.reach("south");
    await ann.shows("#my-games .button", "Resume Your turn");
    await ann.link("Resume: game 2").click();
    await ann.link("Your turn in game 1").click();
    await ann.shows("#terms", /^Game 1/);
    await ann.place("ghost", "e1");
    assert.deepEqual((await first.game()).board, { e1: { seat: "south", kind: "G" } });
    assert.deepEqual((await second.game()).board, {});
}

export async function rematch({ server, visit }) {
    const players = await server.register("ann", "bob", "cy");
    const table = await server.open(players.slice(0, 2), { rounds: 7 });
    await table.act("north", "resign");
    await server.open([players[1]], { players: 2 });
    const ann = await visit({ player: players[0], game: 1 });
    const bob = await visit({ player: players[1], game: 1 });
    await ann.press("Rematch");
    await ann.shows("#free-seats", "The rematch waits for bob");
    await assert.rejects(server.call("games/3/join", players[2], {}), /invited/);
    await bob.shows("#offer", "ann offers a rematch.");
    await bob.press("Decline");
    await ann.shows("#missing-reason", /^The rematch was declined/);

    await bob.press("Rematch");
    await ann.link("A rematch is offered").click();
    await ann.press("Accept");
    for (const tab of [ann, bob])
        await tab.shows("#terms", "Game 4 · round 1 · draw after round 7 · rematch");
}

export async function steadyRows({ server, visit }) {
    const [player, ...hosts] = await server.register("ann", "bob", "cy", "di");
    for (const host of hosts) await server.open([host], { players: 2 });
    await server.open([player], { players: 2 });
    const ann = await visit({ player });
    await ann.shows("#my-games .button", "Waiting");
    const place = await ann.middle(ann.button("Join game 2"));
    await ann.page.mouse.move(place.x, place.y);
    await server.open([player], { players: 2 });
    await server.call("games/3/join", hosts[0], {});
    await server.open([hosts[0]], { players: 4, rounds: 30, entry: "forced" });
    await ann.shows('#open-games [data-game="3"]', /No longer listed$/);
    await ann.shows('[data-game="6"] .facts', "Game 6 · draw after round 30 · must place if empty");
    await ann.page.mouse.click(place.x, place.y);
    await ann.shows("#terms", /^Game 2 · round 1/);
}

export async function longLists({ server, visit }) {
    const players = await server.register("ann", "bob");
    for (let count = 0; count < 23; count++) {
        await (await server.open(players)).act(count ? "north" : "south", "resign");
        await server.open([players[1]], { players: 2 });
    }
    const ann = await visit({ player: players[0] });
    await ann.shows("#open-count", "3 more not shown");
    await ann.shows("#open-games li:first-child .seat-list", "bob W1 L22 Free seat");
    await ann.press("Show more");
    await eventually(() => ann.find("#open-games li").count(), 23);
    await ann.press("Show older games");
    await ann.shows("#past-games li:last-child", /^Game 1 · You lost · .*20\d\d.* ann bob Replay$/);
    await ann.shows("#older-games", "");
    assert.equal(await ann.find("#past-games li").count(), 23);
}

export async function openingTwice({ server, visit }) {
    const relay = await startRelay(server);
    const ann = await visit({ player: (await server.register("ann"))[0], url: relay.url });
    ann.expectFailed("net::ERR_");
    relay.loseReplies();
    await ann.press("Open a game");
    await ann.shows("#notice", /did not answer/);
    relay.mend();
    await ann.press("Open a game");
    await ann.shows("#terms", "Game 1");
    assert.equal((await server.call("games")).waiting, 1);
}
