// The pictures of art.svg, as elements.
import { html, svg } from "./dom.js";
import { KINDS } from "./notation.js";

/** Copies the pictures into the page, so that they still show while the server is down. */
export async function loadArt() {
    const text = await (await fetch("art.svg")).text();
    const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    document.body.append(html("div", { class: "visually-hidden", "aria-hidden": "true" }, sheet));
}

/** @param {string} name */
export function icon(name) {
    const attributes = { class: `icon ${name}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
    return svg("svg", attributes, svg("use", { href: `#art-${name}` }));
}

/**
 * A seat's shape in its colour, bare or with a monster on it.
 * @param {import("../types.js").Seat} seat
 * @param {import("../types.js").Kind} [kind]
 */
export function token(seat, kind) {
    const shape = icon(seat);
    shape.setAttribute("class", "token");
    shape.dataset.seat = seat;
    if (kind) shape.append(svg("use", { href: `#art-${KINDS[kind]}`, class: "face" }));
    return shape;
}
