// One tab of the game, driven as a player would drive it.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** The longest wait for anything, which only a failing test or a very busy machine uses up. */
export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

export const phone = (width, height) => ({
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
});

/** Reads until the value is the expected one, or matches it. */
export async function eventually(read, expected) {
    const pattern = expected instanceof RegExp;
    const holds = (value) => (pattern ? expected.test(value) : isDeepStrictEqual(value, expected));
    const deadline = Date.now() + PATIENCE;
    for (let value = await read(); !holds(value); value = await read()) {
        if (Date.now() > deadline) assert[pattern ? "match" : "deepEqual"](value, expected);
        await sleep(20);
    }
}

export class Tab {
    #errors = [];
    #expected = [];
    #all;

    /** `all` collects every tab of the scenario. */
    static async open(profile, all, fragment = "") {
        const tab = new Tab(await profile.newPage(), all);
        await tab.page.goto(`./${fragment}`);
        return tab;
    }

    constructor(page, all) {
        this.page = page;
        this.#all = all;
        all.push(this);
        page.on("pageerror", (error) => this.#errors.push(error.stack));
        page.on("console", (line) => line.type() === "error" && this.#errors.push(line.text()));
    }

    /** The browser itself logs each request that fails, so a scenario names those that it causes. */
    expectFailed = (cause) => this.#expected.push(new RegExp(`^Failed to load resource.*${cause}`));
    expectError = (pattern) => this.#expected.push(pattern);
    errors = () =>
        this.#errors.filter((error) => !this.#expected.some((cause) => cause.test(error)));

    sibling = (fragment) => Tab.open(this.page.context(), this.#all, fragment);
    find = (selector) => this.page.locator(selector);
    button = (name) => this.page.getByRole("button", { name, exact: true }).last();
    tray = (kind) => this.page.getByRole("button", { name: `Place a ${kind}` });
    cell = (square) => this.find(`[data-square="${square}"]`);
    press = (name) => this.button(name).click();
    settle = () =>
        eventually(
            () =>
                this.page.evaluate(
                    () =>
                        document.body.hasAttribute("data-busy") ||
                        /sending/.test(document.getElementById("terms").textContent),
                ),
            false,
        );
    title = (expected) => eventually(() => this.page.title(), expected);
    link = (name) => this.page.getByRole("link", { name, exact: true });

    /** Waits for the visible text of all that the selector finds. */
    shows(selector, expected) {
        const texts = () => this.find(`${selector} >> visible=true`).allInnerTexts();
        return eventually(
            async () => (await texts()).join(" ").replace(/\s+/g, " ").trim(),
            expected,
        );
    }

    /** Waits for what a screen reader would say of a square. */
    holds = (square, expected) =>
        eventually(() => this.cell(square).getAttribute("aria-label"), expected);

    /** Waits for a selector to find exactly these squares. */
    marks(selector, expected) {
        const read = () =>
            this.find(selector).evaluateAll((cells) =>
                cells
                    .map((cell) => cell.dataset.square)
                    .sort()
                    .join(" "),
            );
        return eventually(read, [...expected].sort().join(" "));
    }

    async openGame(id) {
        await this.page.goto(`./#/game/${id}`);
        await this.shows("#terms", new RegExp(`^Game ${id}\\b`));
    }

    async pass() {
        await this.press("Pass turn");
        await this.press("Pass");
        await this.shows("dialog[open]", "");
    }

    async resign() {
        await this.press("Resign");
        await this.find("#agree").click();
    }

    /** The middle of an element, on the screen. */
    async middle(locator) {
        const { x, y, width, height } = await locator.boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
    }

    async useKey({ name, token }) {
        await this.page.goto(`./#/key/${token}`);
        await this.press("Use this name");
        await this.shows("#account", name);
    }

    async pickName(name) {
        await this.page.getByRole("textbox", { name: "Name" }).fill(name);
        await this.press("Continue");
    }

    async place(kind, square) {
        await this.tray(kind).click();
        await this.cell(square).click();
        await this.settle();
    }

    async move(from, to) {
        await this.cell(from).click();
        await this.cell(to).click();
        await this.settle();
    }
}
