import assert from "node:assert/strict";
import { startRelay } from "./support/relay.mjs";

export async function carriedIdentity({ server, visit }) {
    const players = await server.register("ann", "bob");
    await (await server.open(players)).act("north", "resign");
    const home = await visit();
    await home.useKey(players[0]);
    assert.match(home.page.url(), /#\/$/);
    await home.press("ann");
    const key = await home.page.getByLabel("Your key").inputValue();

    const away = await visit();
    await away.press("Pick a name");
    await away.page.getByText("I already play in another browser").click();
    await away.find("#key").fill(key.slice(0, -1));
    await away.press("Use key");
    await away.shows("#name-error", /not a whole key/);
    await away.find("#key").fill(key);
    await away.press("Use key");
    await away.shows("#record", "Won 1 Lost 0 Drawn 0");

    await away.page.goto(`./#/key/${players[1].token}`);
    await away.shows("#question", "Play here as bob?");
    await away.press("Cancel");
    await away.page.reload();
    await away.shows("#account", "ann");

    const otherTab = await home.sibling();
    await home.page.bringToFront();
    await home.press("Sign out");
    await home.find("#agree").click();
    await otherTab.shows("#account", "Pick a name");
}

export async function takenName({ server, visit }) {
    await server.register("ann");
    const guest = await visit();
    guest.expectFailed("40[09]");
    await guest.press("Pick a name");
    await guest.pickName("Ann");
    await guest.shows("#name-error", /taken/);
    await guest.pickName("You");
    await guest.shows("#name-error", /^A name cannot be a word that the game shows/);
    await guest.pickName("Anna");
    await guest.press("Anna");
    await guest.shows("#account-others", "");
}

export async function markupName({ server, visit }) {
    const name = `<img src=x onerror=alert(1)>"&lt;</b>`;
    const [player] = await server.register("bob");
    const table = await server.open([player], { players: 2 });
    const [evil, bob] = [await visit(), await visit({ player })];
    await evil.press(`Join game ${table.id}`);
    await evil.pickName(name);
    await evil.shows("#account", name);
    await bob.shows("#my-games bdi", `bob ${name}`);
    await bob.openGame(table.id);
    await evil.resign();
    await evil.shows("#record", "Won 0 Lost 1 Drawn 0");
    await bob.shows("#moves", `Round 1 ${name} resigned`);
    await bob.shows("#players [data-seat=north] .name", name);
    await bob.shows(".edge.top", name);
    await evil.link("Lobby").click();
    await evil.shows("#past-games bdi", `bob ${name}`);
    assert.deepEqual([await bob.find("img").count(), await evil.find("img").count()], [0, 0]);
}

export async function twoDialogs({ visit }) {
    const first = await visit();
    await first.press("Pick a name");
    const second = await first.sibling();
    await second.press("Pick a name");
    await second.pickName("ann");
    await second.shows("#account", "ann");
    await first.page.bringToFront();
    await first.pickName("bob");
    await second.shows("#account", "bob");
    await first.page.reload();
    await first.press("bob");
    await first.press("Play as ann");
    await second.shows("#account", "ann");
}

export async function otherFolder({ server, visit }) {
    const players = await server.register("ann", "bob");
    const { id } = await server.open(players);
    const ann = await visit({ player: players[0], game: id });
    await ann.shows("#players [data-seat=south] .name", "ann you");
    ann.expectFailed("(401|502|net::ERR_)");
    await server.stop();
    await server.start("empty");
    await ann.shows("#missing h1", /ghost/);
    await ann.press("Pick a name");
    await ann.pickName("stranger");
    await ann.shows("#account", "stranger");
    await server.stop();
    await server.start();
    await ann.press("Pick a name");
    await ann.press("Play as ann");
    await ann.shows("#players [data-seat=south] .name", "ann you");
}

export async function registeringTwice({ server, visit }) {
    const relay = await startRelay(server);
    const ann = await visit({ url: relay.url });
    ann.expectFailed("net::ERR_");
    relay.loseReplies();
    await ann.press("Pick a name");
    await ann.pickName("ann");
    await ann.shows("#name-error", /did not answer/);
    await server.call("players/ann");
    relay.mend();
    await ann.page.reload();
    await ann.press("Open a game");
    await ann.pickName("ann");
    await ann.shows("#players [data-seat=south] .name", "ann you");
}

export async function leakedKey({ server, visit }) {
    const [player] = await server.register("ann");
    const ann = await visit({ player });
    await ann.press("ann");
    await ann.press("Replace key");
    await ann.press("Replace");
    await ann.shows("#key-link-note", "This is your new key.");
    const token = (await ann.find("#key-link").inputValue()).slice(-64);
    assert.equal((await server.call("me", { token })).name, "ann");
    await assert.rejects(server.call("me", player), /no player has this token/);

    ann.expectFailed(401);
    await ann.press("Close");
    await server.call("me/token", { token }, {});
    await ann.press("Open a game");
    await ann.shows("#notice", "This server does not know that key. It may have been replaced.");
    await ann.shows("#account", "Pick a name");
}
