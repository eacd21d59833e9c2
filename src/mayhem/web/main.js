// Starts the page, and follows its fragment: #/ is the lobby, #/game/ID a game, #/game/ID/CODE an
// invitation to a private one, and #/key/TOKEN brings a player from another browser.
import { offerKey, startAccount } from "./account/account.js";
import { startIdentity } from "./account/identity.js";
import { loadArt } from "./common/art.js";
import { notify, startCommands } from "./common/command.js";
import { byId } from "./common/dom.js";
import { startFocus } from "./common/focus.js";
import { startLive } from "./connection/live.js";
import { startGame } from "./game/game.js";
import { startHeader } from "./header.js";
import { startHistory } from "./lobby/history.js";
import { startLobby } from "./lobby/lobby.js";
import { NO_CHOICE, update } from "./state.js";

function route() {
    const key = location.hash.match(/^#\/key\/(.*)/)?.[1];
    if (key) {
        // The key must not stay in the address bar, from where it could be shared by mistake.
        history.replaceState(null, "", "#/");
        offerKey(key);
    }
    const [, id, invitation = ""] =
        location.hash.match(/^#\/game\/([1-9]\d{0,8})\b(?:\/(\w+))?/) ?? [];
    update({ gameId: id ? Number(id) : null, invitation, frame: null, ...NO_CHOICE });
}

function onNavigation() {
    notify("");
    route();
    scrollTo(0, 0);
    byId("main").focus({ preventScroll: true });
}

await loadArt();
startCommands();
startAccount();
startHeader();
startLobby();
startHistory();
startGame();
startFocus();
startIdentity();
startLive();
addEventListener("hashchange", onNavigation);
route();
