// The dialogs for picking a name, and for carrying it to another browser.
import { request } from "./api.js";
import { ask, command, confirmed, notify } from "./command.js";
import { byId, dialogById, fill, inputById } from "./dom.js";
import { identityOf, keepIdentity } from "./identity.js";
import { showLink } from "./share.js";
import { state } from "./state.js";

/** @typedef {import("./types.js").Identity} Identity */

/** Asks for a name if there is none yet, and tells whether there is one now. */
export async function haveName() {
    if (state.identity) return true;
    fill(byId("name-error"));
    return ask("name-dialog");
}

/**
 * @param {string} id A form of the name dialog.
 * @param {() => Promise<Identity>} identify
 */
function identifyBy(id, identify) {
    const form = /** @type {HTMLFormElement} */ (byId(id));
    const signIn = async () => {
        const { name, token } = await identify();
        keepIdentity({ name, token });
        form.reset();
        dialogById("name-dialog").close("yes");
    };
    form.onsubmit = (event) => {
        event.preventDefault();
        command(signIn, (reason) => fill(byId("name-error"), reason));
    };
}

/** @param {Identity} identity */
const keyWarning = ({ name }) => `You can only come back as ${name} if you have kept that key.`;

/** @param {string} key It comes from a link that anybody may have sent, so this asks first. */
export async function offerKey(key) {
    const identity = await identityOf(key).catch((error) => notify(error.message));
    if (!identity || identity.token === state.identity?.token) return;
    const consequence = state.identity
        ? keyWarning(state.identity)
        : "Your games and your record come with you.";
    if (await confirmed(`Play here as ${identity.name}?`, consequence, "Use this name"))
        keepIdentity(identity);
}

/** @param {Identity} identity */
async function showAccount(identity) {
    fill(byId("account-title"), identity.name);
    showLink("key-link", `#/key/${identity.token}`);
    const leaving = await ask("account-dialog");
    if (leaving && (await confirmed("Sign out?", keyWarning(identity), "Sign out")))
        keepIdentity(null);
}

export function startAccount() {
    identifyBy("name-form", () => request("players", { form: { name: inputById("name").value } }));
    identifyBy("key-form", () => identityOf(inputById("key").value));
    byId("account").onclick = () => (state.identity ? showAccount(state.identity) : haveName());
}
