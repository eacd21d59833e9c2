// What every screen shows: the totals, the player's record, and the games where they must move.
import { byId, fill, set, show } from "./dom.js";
import { isMyTurn, observe, state } from "./state.js";

function drawTotals() {
    const { stats, player, identity } = state;
    const figures = {
        "games-played": stats?.games_played,
        won: player?.won,
        lost: player?.lost,
        drawn: player?.drawn,
    };
    for (const [id, figure] of Object.entries(figures))
        fill(byId(id), figure?.toLocaleString("en") ?? "–");
    fill(byId("account"), identity?.name ?? "Pick a name");
    show({ record: identity, offline: !state.online });
}

function drawTurns() {
    const due = (state.player?.games ?? []).filter(({ id }) => isMyTurn(state.games.get(id)));
    const elsewhere = due.filter(({ id }) => id !== state.gameId).at(-1);
    show({ "next-game": elsewhere && state.gameId !== null });
    if (elsewhere) {
        set(byId("next-game"), { href: `#/game/${elsewhere.id}` });
        fill(byId("next-game"), `Your turn in game ${elsewhere.id}`);
    }
    const urgent = due.some(({ id }) => state.gameId === null || id === state.gameId);
    const place = state.gameId !== null && `Game ${state.gameId}`;
    const title = [urgent && "Your turn", place, "Monster Mayhem"].filter(Boolean).join(" · ");
    if (document.title !== title) document.title = title;
}

export function startHeader() {
    observe(drawTotals);
    observe(drawTurns);
}
