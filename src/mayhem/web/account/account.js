// The dialogs for picking a name, for carrying it to another browser, and for changing names.
import { ask, command, confirmed, notify } from "../common/command.js";
import { button, byId, dialogById, fill, html, inputById } from "../common/dom.js";
import { showLink } from "../common/share.js";
import { observe, state } from "../state.js";
import { forget, identityOf, register, replaceKey, signIn } from "./identity.js";
import { allKeys } from "./keyring.js";

/** @typedef {import("../types.js").Identity} Identity */

/** Asks for a name if there is none yet, and tells whether there is one now. */
export async function ensureName() {
    if (state.identity) return true;
    fill(byId("name-error"));
    drawOtherNames();
    return ask("name-dialog");
}

/**
 * @param {"name" | "account"} dialog
 * @param {() => Promise<Identity>} identify
 */
function signInFrom(dialog, identify) {
    const work = async () => {
        signIn(await identify());
        for (const id of ["name", "key"]) inputById(id).value = "";
        dialogById(`${dialog}-dialog`).close("yes");
    };
    command(work, (reason) => fill(byId(`${dialog}-error`), reason));
}

/**
 * @param {Identity} identity
 * @param {string} verb
 */
async function offerToForget(identity, verb) {
    const consequence =
        `This browser will forget the key of ${identity.name}. ` +
        "You can only come back under that name if you have kept the key.";
    if (!(await confirmed(`${verb}?`, consequence, verb))) return;
    forget(identity);
    dialogById("account-dialog").close();
    drawOtherNames();
}

function drawOtherNames() {
    const others = allKeys().filter(({ token }) => token !== state.identity?.token);
    for (const dialog of /** @type {const} */ (["name", "account"])) {
        const rows = others.map((key) =>
            html(
                "li",
                { class: "field-row", "data-key": key.token.slice(0, 8) },
                button(`Play as ${key.name}`, {}, () =>
                    signInFrom(dialog, () => identityOf(key.token)),
                ),
                button("Forget", { class: "danger", "aria-label": `Forget ${key.name}` }, () =>
                    offerToForget(key, "Forget this name"),
                ),
            ),
        );
        fill(byId(`${dialog}-others`), ...rows);
    }
}

/** @param {string} key It comes from a link that anybody may have sent, so this asks first. */
export async function offerKey(key) {
    const identity = await identityOf(key).catch((error) => notify(error.message));
    if (!identity || identity.token === state.identity?.token) return;
    const consequence = state.identity
        ? `This browser keeps ${state.identity.name} too. Click your name to change back.`
        : "Your games and your record come with you.";
    if (await confirmed(`Play here as ${identity.name}?`, consequence, "Use this name"))
        signIn(identity);
}

/** @param {Identity} identity */
async function offerNewKey(identity) {
    const consequence = "The old key will stop working, in every other browser too.";
    if (!(await confirmed("Replace your key?", consequence, "Replace"))) return;
    const work = async () => {
        await replaceKey(identity);
        fill(byId("key-link-note"), "This is your new key.");
        drawOtherNames();
    };
    await command(work, (reason) => fill(byId("account-error"), reason));
}

function drawAccount() {
    if (!state.identity) return dialogById("account-dialog").close();
    fill(byId("account-title"), state.identity.name);
    showLink("key-link", `#/key/${state.identity.token}`);
}

function showAccount() {
    fill(byId("account-error"));
    drawOtherNames();
    ask("account-dialog");
}

export function startAccount() {
    const forms = {
        "name-form": () => register(inputById("name").value.trim()),
        "key-form": () => identityOf(inputById("key").value),
    };
    for (const [id, identify] of Object.entries(forms))
        byId(id).onsubmit = (event) => {
            event.preventDefault();
            signInFrom("name", identify);
        };
    byId("account").onclick = () => (state.identity ? showAccount() : ensureName());
    byId("replace-key").onclick = () => state.identity && offerNewKey(state.identity);
    byId("sign-out").onclick = () => state.identity && offerToForget(state.identity, "Sign out");
    addEventListener("storage", drawOtherNames);
    observe(drawAccount);
}
