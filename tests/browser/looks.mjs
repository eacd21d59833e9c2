import assert from "node:assert/strict";
import { join } from "node:path";
import { phone } from "./support/tab.mjs";

const LONG_NAME = "Wilhelmina_Murray_Harker_of_Whitby_Abbey";

/** What sticks out at the side, and the controls that a screen reader could not name. */
function faults() {
    const shown = [...document.querySelectorAll("body *")].filter(
        (node) => node instanceof HTMLElement && node.checkVisibility(),
    );
    const wide = (node) => node.getBoundingClientRect().right > document.body.clientWidth + 1;
    const nameless = (node) =>
        node.matches("a, button, input, select, [role=gridcell]") &&
        !(node.ariaLabel || node.labels?.length || node.innerText.trim());
    return shown
        .filter((node) => wide(node) || nameless(node))
        .map((node) => node.outerHTML.slice(0, 80));
}

async function inspect(tab, name) {
    if (process.env.SCREENSHOTS) {
        const fullPage = /welcome|lobby/.test(name);
        // In Firefox, Playwright adds a style sheet for each picture, which the page's policy blocks.
        tab.expectError(/blocked an inline style/);
        await tab.page.screenshot({
            path: join(process.env.SCREENSHOTS, `${name}.png`),
            fullPage,
            caret: "initial",
        });
    }
    assert.deepEqual(await tab.page.evaluate(faults), [], name);
}

/** Those of the elements that are hidden, cut off by the screen, or covered at their middle. */
function outOfSight(selectors) {
    const isInSight = (node) => {
        const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return width > 0 && fits && node.contains(onTop);
    };
    return selectors.filter(
        (selector) => ![...document.querySelectorAll(selector)].every(isInSight),
    );
}

async function crowd(server) {
    const players = await server.register("Mina", "Van Helsing", LONG_NAME, "Renfield");
    const [waiting, battle] = [
        await server.open([players[0]], { players: 3 }),
        await server.open(players),
    ];
    await server.open([players[1]], { players: 2 });
    await server.open(players.slice(1));
    await (await server.open(players.slice(0, 2))).act("north", "resign");
    await battle.play("south V@d1", "north W@d10", "west G@a4", "east V@j6", "south d1-d4 G@g1");
    await battle.play(
        "north d10-d7 V@f10",
        "west a4-b4 W@a8",
        "east j6-f6 G@j3",
        "south W@b1 g1-g5",
    );
    await battle.play(
        "west a8-c8 V@a6",
        "east j3-h3 W@j8",
        "north f10-f6 G@h10",
        "north h10-f8 W@c10",
    );
    await battle.reach("south");
    return { player: players[0], waiting, battle };
}

async function tour({ server, visit, setup }, device, options) {
    const { player, waiting, battle } = await crowd(server);
    const tab = await visit(options);
    const look = (screen) => inspect(tab, `${setup.browser}-${device}-${screen}`);
    const lookInto = async (button, screen) => {
        await tab.press(button);
        await look(screen);
        await tab.press("Close");
    };
    await tab.shows("#open-games", /Van Helsing/);
    await look("welcome");
    await lookInto("Pick a name", "name");
    await lookInto("Rules", "rules");
    await tab.useKey(player);
    await tab.shows("#my-games", /Your turn/);
    await look("lobby");
    await lookInto("Mina", "account");
    await tab.openGame(waiting.id);
    await look("waiting");
    await tab.openGame(battle.id);
    await look("turn");
    await tab.cell("d4").click();
    await look("choice");
    await lookInto("Share", "share");
    for (const seat of ["north", "west", "east"]) await battle.act(seat, "resign");
    await tab.shows("#result-text", "You win!");
    assert.deepEqual(await tab.page.evaluate(outOfSight, ["#result-text", "#again"]), []);
    await look("over");
    await tab.page.getByRole("slider").press("PageDown");
    await tab.shows("#result", "");
    await look("replay");
    await tab.page.goto("./#/game/99");
    await tab.shows("#missing h1", /ghost/);
    await look("missing");
}

export const desktop = (world) =>
    tour(world, "desktop", { viewport: { width: 1280, height: 760 }, colorScheme: "dark" });

export const upright = (world) =>
    tour(world, "phone", { ...phone(360, 560), colorScheme: "light" });

export async function smallScreens({ server, visit, setup }) {
    const { player, battle } = await crowd(server);
    const tab = await visit({ player, game: battle.id, ...phone(360, 560) });
    const needed = [
        "#headline",
        "#clock",
        ".losses b",
        "#grid",
        "#latest-card p",
        ".tray button",
        "#end-turn",
        "#advice",
    ];
    for (const [width, height] of [
        [360, 560],
        [360, 640],
        [640, 360],
        [640, 280],
        [844, 340],
    ]) {
        await tab.page.setViewportSize({ width, height });
        await tab.shows("#headline", "Your turn");
        await inspect(tab, `${setup.browser}-${width}x${height}`);
        assert.deepEqual(await tab.page.evaluate(outOfSight, needed), [], `${width}x${height}`);
        assert.ok((await tab.find("#grid").boundingBox()).width >= 240);
    }
}
