// Builds and updates elements. Text only ever goes in as text, so no name can become markup.

/** @typedef {Node | string | false | null | undefined} Child A falsy child is left out. */
/** @typedef {Record<string, string | number | false | null | undefined>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {Child[]} children */
const nodesOf = (children) =>
    children.flatMap((child) => (child ? [child instanceof Node ? child : new Text(child)] : []));

/**
 * @param {Element} node
 * @param {Attributes} attributes False, null and undefined remove one.
 */
export function set(node, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
        if (value === false || value === null || value === undefined) node.removeAttribute(name);
        else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
    }
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    set(node, attributes);
    node.append(...nodesOf(children));
    return node;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    set(node, attributes);
    node.append(...children);
    return node;
}

/**
 * Gives a parent these children, but keeps each old child that equals a new one, so that an update
 * from the server neither takes the focus away nor cancels a click in progress.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
    const unused = new Set(parent.childNodes);
    const wanted = nodesOf(children).map((child) => {
        const equal = [...unused].find((old) => old === child || old.isEqualNode(child));
        if (equal) unused.delete(equal);
        return equal ?? child;
    });
    for (const old of unused) old.remove();
    wanted.forEach((child, at) => {
        const present = parent.childNodes[at] ?? null;
        if (present !== child) parent.insertBefore(child, present);
    });
}

/** @param {Record<string, unknown>} wanted Whether to show the element of each id. */
export function show(wanted) {
    for (const [id, shown] of Object.entries(wanted)) byId(id).hidden = !shown;
}

/**
 * @param {string} label
 * @param {Attributes} attributes They must tell it from any other button, since `fill` may keep an
 *     equal one, with its old action.
 * @param {() => unknown} action
 */
export function button(label, attributes, action) {
    const node = html("button", { type: "button", ...attributes }, label);
    node.onclick = action;
    return node;
}
