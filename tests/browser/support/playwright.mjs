import { createRequire } from "node:module";

// Unlike import, require looks in NODE_PATH.
export const playwright = createRequire(import.meta.url)("playwright-core");

/** A name for loopback. Over plain HTTP it is not a secure context, as a LAN address is not. */
export const LAN_HOST = "mayhem.test";

export const SETUPS = process.env.SETUPS.split(" ").map((name) => {
    const [browser, proxy] = name.split("+");
    return { name, browser, proxy };
});
