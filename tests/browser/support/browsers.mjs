// Starts the browsers, prints where they listen, and closes them on SIGTERM. Neither can look up any
// name but LAN_HOST, so they reach nothing beyond loopback.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { LAN_HOST, playwright, SETUPS } from "./playwright.mjs";

/** Each profile would load a costly address bar. The rest are from the list that this replaces. */
const UNWANTED_FEATURES = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
];

function findProgram(variable, names) {
    const paths = names.flatMap((name) => process.env.PATH.split(":").map((at) => join(at, name)));
    const advice = `the browser tests need ${names[0]} on PATH, or its path in ${variable}`;
    return process.env[variable] ?? paths.find(existsSync) ?? assert.fail(advice);
}

const OPTIONS = {
    chromium: () => ({
        executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser"]),
        args: [
            "--disable-gpu",
            `--disable-features=${UNWANTED_FEATURES}`,
            "--no-proxy-server",
            "--ignore-certificate-errors",
            `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        ],
    }),
    // This channel drives a stock Firefox, through WebDriver BiDi.
    firefox: () => ({
        channel: "moz-firefox",
        executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
        firefoxUserPrefs: {
            "network.dns.disabled": true,
            "network.dns.localDomains": LAN_HOST,
            "network.proxy.type": 0,
            "network.trr.mode": 5,
            "ui.prefersReducedMotion": 1,
            // A mouse that can hover. Without a display, Firefox would report no pointer at all.
            "ui.primaryPointerCapabilities": 6,
            // Every profile would otherwise start processes of its own.
            "fission.webContentIsolationStrategy": 0,
            "dom.ipc.processCount": 1,
            "dom.ipc.processPrelaunch.enabled": false,
        },
    }),
};

const names = [...new Set(SETUPS.map((setup) => setup.browser))];
const servers = await Promise.all(
    names.map((name) =>
        playwright[name].launchServer({
            host: "127.0.0.1",
            timeout: 0,
            handleSIGTERM: false,
            ...OPTIONS[name](),
        }),
    ),
);
process.on("SIGTERM", async () => {
    await Promise.all(servers.map((server) => server.kill()));
    process.exit(0);
});
console.log(
    JSON.stringify(Object.fromEntries(names.map((name, at) => [name, servers[at].wsEndpoint()]))),
);
