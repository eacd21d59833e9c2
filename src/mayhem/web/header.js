// What every screen shows: the totals, the player's record, and the games where they must move.
import { ask } from "./common/command.js";
import { byId, fill, set, show } from "./common/dom.js";
import { joinWithDots } from "./common/words.js";
import { observeWithTime, secondsLeft, timeWarning } from "./game/clock.js";
import { isMyTurn, isOut, observe, state } from "./state.js";

function drawTotals() {
    const { stats, player, identity } = state;
    const figures = {
        "games-played": stats?.games_played,
        won: player?.won,
        // The server counts a loss only when its game has ended.
        lost: player ? player.lost + player.games.filter(isOut).length : undefined,
        drawn: player?.drawn,
    };
    for (const [id, figure] of Object.entries(figures))
        fill(byId(id), figure?.toLocaleString("en") ?? "–");
    fill(byId("account"), identity?.name ?? "Pick a name");
    show({ record: identity, offline: !state.online });
}

/** The games in which it is the player's turn, the one with the least time left first. */
function dueGames() {
    const games = (state.player?.games ?? []).flatMap(({ id }) => state.games.get(id) ?? []);
    return games.filter(isMyTurn).sort((first, second) => secondsLeft(first) - secondsLeft(second));
}

/** @param {import("./types.js").Game} game */
const turnAlert = (game) =>
    joinWithDots([
        timeWarning(game),
        game.id === state.gameId ? "Your turn" : `Your turn in game ${game.id}`,
    ]);

function drawTurns() {
    const due = dueGames();
    const turn = due.find(({ id }) => id !== state.gameId);
    const offer = state.player?.offers.find(
        (game) => game.id !== state.gameId && game.rematch_of !== state.gameId,
    );
    const elsewhere = turn ?? offer;
    const message = turn ? turnAlert(turn) : offer && "A rematch is offered";
    show({ "next-game": elsewhere });
    set(byId("next-game"), {
        href: `#/game/${elsewhere?.id}`,
        "data-hurry": !!(turn && timeWarning(turn)) && "",
    });
    fill(byId("next-game"), message);
    const place = state.gameId !== null && `Game ${state.gameId}`;
    const title = joinWithDots([
        ...(due.length ? due.slice(0, 2).map(turnAlert) : [message]),
        place,
        "Monster Mayhem",
    ]);
    if (document.title !== title) document.title = title;
}

export function startHeader() {
    byId("rules").onclick = () => ask("rules-dialog");
    // The buttons are hidden while the page loads, since a click on them would do nothing.
    show({ rules: true, account: true });
    observe(drawTotals);
    observeWithTime(drawTurns);
}
