// Games that several files of scenarios start from.

/** Ann, at south, is to play. Her vampire on c3 has one monster of each kind in its reach. */
export async function skirmish({ server, visit }, options = {}) {
    const players = await server.register("ann", "bob");
    const table = await server.open(players);
    await table.play("south V@c1", "south c1-c3 G@c1", "north W@c10", "north c10-c5 G@e10");
    await table.play("north e10-e3 V@a10", "north a10-a5");
    await table.reach("south");
    return { table, ann: await visit({ player: players[0], game: table.id, ...options }) };
}

/**
 * Ann, at south, is last in this round. All that she has left to do is b1-b10, which ends her turn
 * by itself and leaves her with fewer monsters than Bob, so that she is first in the next round.
 */
export async function lastInRound(server) {
    const players = await server.register("ann", "bob");
    const table = await server.open(players);
    await table.play("south V@a1", "south V@b1", "north G@a10", "north G@b10");
    while ((await table.reach("south")).order[1] !== "south") await table.act("south", "end");
    for (const action of ["V@e1", "a1-a10"]) await table.act("south", action);
    return { table, player: players[0] };
}
