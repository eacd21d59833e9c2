import assert from "node:assert/strict";
import { lastInRound, skirmish } from "./support/positions.mjs";
import { startRelay } from "./support/relay.mjs";
import { eventually, phone } from "./support/tab.mjs";

/** Makes the page believe that every turn has 55 seconds left, whatever events still arrive. */
const runClocksDown = (tab) =>
    tab.page.evaluate(async () => {
        const { state } = await import("./state.js");
        setInterval(() => state.games.forEach((game) => (game.clock = 55)), 50);
    });

const actionsAfter = async (server, { id, seq }) =>
    (await server.call(`games/${id}/steps?after=${seq}`)).steps.map((step) => step.do);

export async function sinceMyTurn({ server, visit }) {
    const players = await server.register("ann", "bob");
    const table = await server.open(players);
    const files = [..."abcdefghij"];
    await table.play("south W@a1", ...files.map((file) => `north V@${file}10`));
    await table.reach("north");
    const ann = await visit({ player: players[0], game: table.id });
    await table.play(
        `north a10-a1 ${files
            .slice(1)
            .map((file) => `${file}10-${file}8`)
            .join(" ")}`,
    );
    await ann.shows("#headline", "Your turn");
    await ann.shows("#recap", "Since your turn you lost 1 monster.");
    await ann.shows(
        "#moves [data-fresh]:has(.verdict.lose)",
        /a10 to a1: it beat your werewolf lost$/,
    );
    assert.equal(await ann.find("#trail g").count(), 10);
    assert.equal(await ann.find("#fights .lose").getAttribute("data-fight"), "a10-a1");
    await ann.shows('#moves [data-round="1"]', /^Round 1 .*You placed a werewolf on a1/);

    await ann.press("Look back one step");
    await ann.shows("#turn", "");
    await ann.find('#moves [data-round="2"] button').first().click();
    await ann.holds("a1", "a1, your werewolf");
    await ann.shows("#headline", "Your turn");
    await ann.press("Back to now");
    await ann.holds("a1", "a1, bob’s vampire");
    await ann.place("ghost", "a1");
    await ann.shows("#moves button:has(.verdict.win)", /it beat bob’s vampire won$/);
}

export async function twoFights({ server, visit }) {
    const players = await server.register("ann", "bob");
    const table = await server.open(players);
    await table.play("south W@a1", "north V@a10", "north a10-a5 G@a10", "north a5-a1 a10-a1");
    const ann = await visit({ player: players[0], game: table.id });
    const mark = (action) => ann.find(`[data-fight="${action}"] circle`).boundingBox();
    const [first, second] = [await mark("a5-a1"), await mark("a10-a1")];
    assert.ok(first.x + first.width / 2 < second.x);
}

export async function twoTurnsRunning({ server, visit }) {
    const { table, player } = await lastInRound(server);
    const ann = await visit({ player, game: table.id });
    await ann.move("b1", "b10");
    const begun = await table.game();
    await ann.shows("#headline", "Your turn again");
    await ann.find("#end-turn").click();
    await ann.shows("#consequence", /^Your last turn is over, and this is a new one/);
    // The dialog is opened again before its close event has come.
    await ann.button("Cancel").evaluate((cancel) => {
        cancel.click();
        document.getElementById("end-turn").click();
    });
    await ann.press("Pass");
    await ann.shows(`#moves [data-round="${begun.round}"]`, /You passed the turn$/);
}

export async function secondE({ server, visit }) {
    const { table, player } = await lastInRound(server);
    const ann = await visit({ player, game: table.id });
    await ann.move("b1", "b10");
    const begun = await table.game();
    for (const key of ["e", "e"]) await ann.page.keyboard.press(key);
    await ann.shows("#question", "Pass this whole turn?");
    assert.deepEqual(await actionsAfter(server, begun), []);
}

export async function slowReplies(world) {
    const relay = await startRelay(world.server);
    const { ann, table } = await skirmish(world, { url: relay.url });
    const before = await table.game();
    await ann.shows("#moves", /Round 1/);
    relay.hold();
    for (const square of ["c3", "c5", "c1", "c3"]) await ann.cell(square).click();
    await ann.press("End turn");
    await ann.holds("c3", "c3, your ghost, cannot move");
    await ann.shows("#advice", "Sending your turn…");
    relay.mend();
    await ann.settle();
    assert.deepEqual(await actionsAfter(world.server, before), ["c3-c5", "c1-c3", "end"]);
}

export async function lateEnd({ server, visit }) {
    const relay = await startRelay(server);
    const { table, player } = await lastInRound(server);
    const ann = await visit({ player, game: table.id, url: relay.url });
    const before = await table.game();
    relay.hold();
    for (const square of ["b1", "b10"]) await ann.cell(square).click();
    await ann.press("End turn");
    relay.mend();
    await ann.settle();
    await ann.shows("#headline", "Your turn again");
    assert.deepEqual(await actionsAfter(server, before), ["b1-b10"]);
}

export async function lostReply(world) {
    const relay = await startRelay(world.server);
    const { ann, table } = await skirmish(world, { url: relay.url });
    const before = await table.game();
    ann.expectFailed("(409|422|net::ERR_)");
    relay.loseReplies();
    await ann.cell("c3").click();
    await ann.cell("c5").click();
    await eventually(() => relay.lost() > 0, true);
    relay.mend();
    await ann.settle();
    assert.equal(await ann.find("#notice").textContent(), "");
    assert.deepEqual(await actionsAfter(world.server, before), ["c3-c5"]);

    relay.hold();
    for (const square of ["c1", "j9"]) await ann.cell(square).click();
    await ann.press("End turn");
    relay.mend();
    await ann.shows("#notice", /What you did after it was taken back/);
    assert.deepEqual(await actionsAfter(world.server, before), ["c3-c5"]);
}

export async function missedTurn({ server, visit }) {
    const players = await server.register("ann", "bob");
    const [first, second] = [await server.open(players), await server.open(players)];
    await first.reach("north");
    await second.reach("north");
    const ann = await visit({ player: players[0], game: second.id, ...phone(360, 560) });
    await first.reach("south");
    await ann.title("Your turn in game 1 · Game 2 · Monster Mayhem");
    assert.ok((await ann.middle(ann.link("Your turn in game 1"))).y < 40);

    await runClocksDown(ann);
    await ann.shows("#next-game", /^0:\d\d left · Your turn in game 1$/);
    await ann.title(/^0:\d\d left · Your turn in game 1/);
}
missedTurn.serverOptions = ["--turn-time", "1h"];

export async function clock(world) {
    const { ann } = await skirmish(world);
    await ann.shows("#clock:not([data-hurry])", /^(1:00:00|5\d:\d\d)$/);
    await ann.shows("#moves", /Round 1/);
    await runClocksDown(ann);
    await ann.shows("#hurry", "Finish your turn, or you lose!");
    await ann.title(/^0:\d\d left · Your turn · Game 1/);
    for (const [width, height] of [
        [1280, 720],
        [360, 560],
        [640, 320],
    ]) {
        await ann.page.setViewportSize({ width, height });
        const overlaps = await ann.page.evaluate(() => {
            const notice = document.getElementById("notice");
            notice.textContent = "A notice that is long enough to need several lines. ".repeat(3);
            const [one, other] = [notice, document.getElementById("status")].map((node) =>
                node.getBoundingClientRect(),
            );
            return (
                one.left < other.right &&
                other.left < one.right &&
                one.top < other.bottom &&
                other.top < one.bottom
            );
        });
        assert.equal(overlaps, false, `${width}x${height}`);
    }
}
clock.serverOptions = ["--turn-time", "1h"];
