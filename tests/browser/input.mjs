import assert from "node:assert/strict";
import { skirmish } from "./support/positions.mjs";
import { eventually, phone } from "./support/tab.mjs";

/**
 * Drags with a finger, or taps if there is nowhere to go. Only Chromium's driver has a real finger,
 * so in Firefox the page is sent the same events.
 */
async function swipe(tab, setup, from, to = from) {
    const [start, end] = [await tab.middle(from), await tab.middle(to)];
    const path = [0, 0.25, 0.5, 0.75, 1].map((part) => ({
        x: start.x + part * (end.x - start.x),
        y: start.y + part * (end.y - start.y),
    }));
    if (setup.browser === "chromium") {
        const session = await tab.page.context().newCDPSession(tab.page);
        const touch = (type, touchPoints) =>
            session.send("Input.dispatchTouchEvent", { type, touchPoints });
        for (const [at, point] of path.entries())
            await touch(at ? "touchMove" : "touchStart", [point]);
        return touch("touchEnd", []);
    }
    if (to !== from)
        assert.equal(await from.evaluate((node) => getComputedStyle(node).touchAction), "none");
    const send = (type, { x, y }) =>
        from.dispatchEvent(type, { pointerType: "touch", isPrimary: true, clientX: x, clientY: y });
    for (const [at, point] of path.entries()) await send(at ? "pointermove" : "pointerdown", point);
    await send("pointerup", end);
}

export async function touch(world) {
    const { ann } = await skirmish(world, phone(360, 560));
    for (const square of ["c1", "d2"]) await swipe(ann, world.setup, ann.cell(square));
    await ann.holds("d2", "d2, your ghost, cannot move");
    await ann.settle();
    await swipe(ann, world.setup, ann.cell("c3"), ann.cell("c5"));
    await ann.holds("c5", "c5, your vampire, cannot move");
    await ann.settle();
    await swipe(ann, world.setup, ann.tray("ghost"), ann.cell("j1"));
    await ann.holds("j1", /^j1, your ghost/);
    assert.equal(await ann.page.evaluate(() => scrollY), 0);
}

export async function mouse(world) {
    const { ann } = await skirmish(world);
    /** Presses 3 pixels inside the right edge, and lets go further right. */
    const slip = async (locator, pixels) => {
        const { x, y, width, height } = await locator.boundingBox();
        await ann.page.mouse.move(x + width - 3, y + height / 2);
        await ann.page.mouse.down();
        await ann.page.mouse.move(x + width - 3 + pixels, y + height / 2, { steps: 2 });
        await ann.page.mouse.up();
    };
    await slip(ann.cell("c1"), 6);
    await ann.marks("[aria-selected]", ["c1"]);
    await slip(ann.cell("c3"), 12);
    await ann.marks("[aria-selected]", ["c3"]);
    await slip(ann.cell("c4"), 6);
    await ann.holds("c4", "c4, your vampire, cannot move");
    await slip(ann.tray("ghost"), 6);
    await ann.shows(".tray [aria-pressed=true] b", "Ghost");

    await ann.cell("c1").dragTo(ann.cell("d2"));
    await ann.holds("d2", "d2, your ghost, cannot move");
    await ann.tray("werewolf").dragTo(ann.cell("h1"));
    await ann.holds("h1", /^h1, your werewolf/);
}

export async function focus(world) {
    const { ann } = await skirmish(world);
    const focused = (expected) =>
        eventually(
            () => ann.page.evaluate(() => document.activeElement.id || document.activeElement.role),
            expected,
        );
    const pressByKey = (name) => ann.button(name).press("Enter");
    await ann.move("c3", "c1");
    await pressByKey("Attack your own monster");
    await focused("gridcell");
    await ann.settle();
    await pressByKey("Look back one step");
    await pressByKey("Back to now");
    await focused("gridcell");
    await ann.button("Share").focus();
    await ann.page.keyboard.press("ArrowUp");
    await ann.marks(":focus", ["c2"]);
    await pressByKey("Resign");
    await ann.find("#agree").press("Enter");
    await focused("result");
    await ann.page.keyboard.press("Escape");
    await focused("gridcell");
}
