// run.mjs FILE NAME: runs one scenario in all the setups at once. An error in any page's console
// fails it.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startNginx } from "./nginx.mjs";
import { LAN_HOST, playwright, SETUPS } from "./playwright.mjs";
import { Server } from "./server.mjs";
import { PATIENCE, Tab } from "./tab.mjs";

const [file, name] = process.argv.slice(2);
const scenario = (await import(pathToFileURL(file)))[name];

/** Stores a player as release 1.0 did, which is quicker than following their link. */
function storeOnce(identity) {
    if (!location.protocol.startsWith("http") || localStorage.length) return;
    localStorage.setItem(`mayhem-identity:${location.pathname}`, JSON.stringify(identity));
}

/** Opens the page in a profile of its own, as `player` if given. The rest is Playwright's options. */
async function visit(browser, tabs, { player, game, prepare, url, ...rest }) {
    const options = { baseURL: url, reducedMotion: "reduce", ignoreHTTPSErrors: true, ...rest };
    const profile = await browser.newContext(options);
    profile.setDefaultTimeout(PATIENCE);
    if (prepare) await profile.addInitScript(prepare);
    if (player) await profile.addInitScript(storeOnce, { name: player.name, token: player.token });
    const tab = await Tab.open(profile, tabs, game && `#/game/${game}`);
    if (player) await tab.shows("#account", player.name);
    if (player && game) await tab.shows("#terms", new RegExp(`^Game ${game}\\b`));
    return tab;
}

async function run(setup) {
    const folder = resolve(setup.name);
    const server = new Server(folder, [
        "--allow-host",
        LAN_HOST,
        ...(scenario.serverOptions ?? []),
    ]);
    const browser = await playwright[setup.browser].connect(
        JSON.parse(process.env.ENDPOINTS)[setup.browser],
    );
    const tabs = [];
    const errors = () => tabs.flatMap((tab) => tab.errors());
    let proxy;
    try {
        mkdirSync(folder);
        await server.start();
        if (setup.proxy) proxy = await startNginx(folder, server);
        const url = proxy?.url ?? `http://${LAN_HOST}:${server.port}/`;
        await scenario({
            setup,
            server,
            visit: (options) => visit(browser, tabs, { url, ...options }),
        });
        assert.deepEqual(errors(), []);
    } catch (error) {
        console.error([`In ${setup.name}: ${error.stack}`, ...errors()].join("\n"));
        process.exitCode = 1;
    } finally {
        await browser.close();
        proxy?.stop();
        await server.stop();
    }
}

await Promise.all(SETUPS.map(run));
process.exit();
