import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { skirmish } from "./support/positions.mjs";
import { eventually } from "./support/tab.mjs";

const rank = (number) => [..."abcdefghij"].map((file) => file + number);
const file = (letter) => Array.from({ length: 10 }, (_, at) => letter + (at + 1));

/** Ann's one vampire hunts the werewolves that Bob keeps placing. */
async function hunt(ann, game) {
    const [vampire, prey] = ["V", "W"].map((kind) =>
        Object.keys(game.board).find((square) => game.board[square].kind === kind),
    );
    if (!vampire) return ann.place("vampire", "c1");
    await ann.move(vampire, prey);
    if (game.lost.north < 9) await ann.press("End turn");
    await ann.settle();
}

export async function wholeGame({ server, visit }) {
    const [ann, bob, guest] = [await visit(), await visit(), await visit()];
    await guest.shows(".totals", "Games played 0");
    await guest.page.evaluate(() => (window.neverReloaded = true));
    await ann.press("Open a game");
    await ann.pickName("ann");
    await bob.press("Join game 1");
    await bob.pickName("bob");
    await guest.shows("#live-games", "Game 1 ann W0 L0 bob W0 L0 Watch");
    await guest.link("Watch: game 1").click();
    await guest.shows("#watching", "You are watching this game.");

    for (let game; (game = await server.call("games/1")).turn;) {
        await (game.turn === "south" ? ann : bob).shows("#headline", /^Your turn/);
        if (game.turn === "south") await hunt(ann, game);
        else if (Object.values(game.board).some(({ kind }) => kind === "W")) await bob.pass();
        else await bob.place("werewolf", game.board.c10 ? "d10" : "c10");
        await eventually(async () => (await server.call("games/1")).seq > game.seq, true);
    }

    await ann.shows("#result-text", "You win!");
    await bob.shows("#result-text", "ann wins");
    await bob.shows("#players [data-seat=north]", "bob you W0 L1 eliminated 10/10");
    await ann.shows("#result-reason", "bob lost 10 monsters.");
    await ann.shows(".totals", "Games played 1 Won 1 Lost 0 Drawn 0");
    await bob.shows(".totals", "Games played 1 Won 0 Lost 1 Drawn 0");
    await guest.shows(".totals", "Games played 1");
    assert.ok(await guest.page.evaluate(() => window.neverReloaded));
}

export async function fourPlayers({ server, visit }) {
    const players = await server.register("ann", "bob", "cy", "di");
    const table = await server.open(players);
    const edges = { south: rank(1), north: rank(10), west: file("a"), east: file("j") };
    const tab = await visit({ player: players[0], game: table.id });
    const { order } = await table.game();
    const listed = (rows) => rows.map((row) => row.dataset.seat);
    assert.deepEqual(await tab.find("#players li").evaluateAll(listed), order);
    for (const seat of order) {
        const player = players[Object.keys(edges).indexOf(seat)];
        if ((await tab.find("#account").innerText()) !== player.name) await tab.useKey(player);
        await tab.openGame(table.id);
        await tab.shows("#players [aria-current] .name", /you$/);
        await tab.shows(".edge.bottom", "Your edge");
        await tab.tray("ghost").click();
        await tab.marks("[data-target]", edges[seat]);
        await tab.marks("[role=row]:last-child > *", edges[seat]);
        await tab.cell(edges[seat][4]).click();
        await tab.settle();
    }

    const outline = (seat) => tab.cell(edges[seat][4]).locator("use").first().getAttribute("href");
    assert.equal(new Set(await Promise.all(order.map(outline))).size, 4);
    await table.act("east", "resign");
    await tab.shows("#players [data-seat=east] .standing", "resigned");
    await tab.holds("j5", "j5");
}

export async function fights(world) {
    const { ann } = await skirmish(world, { reducedMotion: "no-preference" });
    await ann.marks("[data-monster=ready]", ["c1", "c3"]);
    await ann.cell("c3").click();
    await ann.marks("[data-target=free]", "a1 a3 b2 b3 b4 c2 c4 d2 d3 d4 e1 e5".split(" "));
    await ann.marks("[data-target=win]", ["c5"]);
    await ann.marks("[data-target=lose]", ["c1", "e3"]);
    await ann.marks("[data-target=both]", ["a5"]);
    await ann.cell("e3").hover();
    await ann.shows("#advice", "Your vampire would fall to bob’s ghost.");
    await ann.holds("c5", "c5, bob’s werewolf, Your vampire would beat bob’s werewolf.");
    await ann.cell("a5").click();
    await ann.shows("#latest", "You moved a vampire c3 to a5: it fell with bob’s vampire");
    await ann.shows(".losses", "1/10 1/10");
    assert.equal(await ann.find("#trail g").getAttribute("data-step"), "c3-a5");
    await eventually(() => ann.find(".piece").count(), 3);
}

export async function ownMonster(world) {
    const { ann, table } = await skirmish(world);
    const { seq } = await table.game();
    await ann.move("c3", "c1");
    await ann.marks("[aria-selected]", ["c1"]);
    await ann.shows("#advice", "Your vampire would fall to your ghost.");
    assert.equal((await table.game()).seq, seq);
    await ann.press("Attack your own monster");
    await ann.holds("c3", "c3");
    await ann.shows("#players [data-seat=south] .losses", "1/10");
}

export async function refusals(world) {
    const { ann, table } = await skirmish(world);
    ann.expectFailed(422);
    const reason = await table
        .act("south", "c3-c7")
        .catch((error) => error.message.split(": ").at(-1));
    await ann.move("c3", "c7");
    await ann.shows("#notice", new RegExp(reason, "i"));
    await ann.marks("[aria-selected]", ["c3"]);
    await table.reach("north");
    await ann.shows("#headline", "bob to play");
    await ann.cell("c3").click();
    await ann.shows("#notice", "It is not your turn.");
    await table.reach("south");
    await ann.shows("#headline", "Your turn");
    assert.equal(await ann.find("#notice").textContent(), "");
    await ann.press("Rules");
    await ann.shows(".rules", /Vampire beats werewolf, werewolf beats ghost, ghost beats vampire/);
}

export async function keyboard(world) {
    const { ann } = await skirmish(world);
    const type = async (keys) => {
        for (const key of keys.split(" ")) await ann.page.keyboard.press(key);
        await ann.settle();
    };
    await type("ArrowRight ArrowRight Enter");
    await ann.marks("[aria-selected]", ["c1"]);
    await type("Escape");
    await ann.marks("[aria-selected]", []);
    await type("ArrowUp ArrowUp Enter ArrowUp ArrowUp Space");
    await ann.shows("#narrator", "You moved a vampire c3 to c5: it beat bob’s werewolf");
    await type("w End Enter");
    await ann.holds("j1", "j1, your werewolf, cannot move");
    await type("e");
    await ann.shows("#narrator", /^You ended the turn (Your turn again|bob to play)$/);
    await ann.marks(":focus", ["j1"]);
}

export async function timeout({ server, visit }) {
    const { id } = await server.open(await server.register("ann", "bob"));
    const guest = await visit({ game: id });
    await guest.shows("#moves", /^Round 1 (ann|bob) ran out of time$/);
    await guest.shows("#status", /^(ann|bob) wins Game 1 · round 1$/);
    await guest.shows("#result-reason", /^(ann|bob) ran out of time\.$/);
}
timeout.serverOptions = ["--turn-time", "100ms"];

export async function eliminated({ server, visit }) {
    const players = await server.register("ann", "bob", "cy");
    const table = await server.open(players, { rounds: 1 });
    const ann = await visit({ player: players[0], game: table.id });
    await ann.resign();
    await ann.shows(
        "#result",
        "You are out You resigned. It counts as a loss, and the others play on.",
    );
    await ann.shows("#record", "Won 0 Lost 1 Drawn 0");
    await ann.press("Close the result");
    await ann.shows("#result", "");
    await ann.cell("e5").click();
    await ann.shows("#notice", "You are out of this game, and can only watch.");
    await ann.link("Lobby").click();
    await ann.shows("#my-games", /^Game 1 · You lost .* Watch$/);

    await ann.openGame(table.id);
    for (const seat of (await table.game()).order) await table.act(seat, "end");
    await ann.shows("#result-text", "A draw");
    await ann.shows(
        "#result-reason",
        "You resigned. Nobody had won by the end of round 1, the last.",
    );
    await ann.shows("#record", "Won 0 Lost 1 Drawn 0");
    await ann.press("Close the result");
    await ann.press("Result");
    await ann.shows("#result-text", "A draw");
}

export async function replay(world) {
    const { ann, table } = await skirmish(world);
    await ann.move("c3", "c5");
    await ann.press("Resign");
    await ann.press("Cancel");
    assert.equal((await table.game()).status, "playing");
    await ann.resign();
    await ann.shows("#result-text", "bob wins");

    await ann.page.getByRole("link", { name: "Lobby", exact: true }).click();
    await ann.page.getByRole("link", { name: "Replay: game 1" }).click();
    await ann.press("Step back");
    await ann.holds("c5", "c5, your vampire");
    await ann.press("Step back");
    await ann.holds("c5", "c5, bob’s werewolf");
    await ann.page.getByRole("slider").press("Home");
    await ann.shows("#replay-step", /^Step 0 of/);
    assert.equal(await ann.find(".piece").count(), 0);
    await ann.press("Replay");
    await ann.shows("#replay-step", /^Step [1-9]\d* of/);
    await ann.press("Last position");
    await ann.shows("#result-text", "bob wins");

    const download = ann.page.waitForEvent("download");
    await ann.page.getByRole("link", { name: "Download the log" }).click();
    const log = `${world.setup.name}.log`;
    await (await download).saveAs(log);
    const verdict = execFileSync("mayhem-ref", ["-o", "json", log]);
    assert.equal(JSON.parse(verdict).winner, "north");
}
