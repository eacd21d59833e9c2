// The server's replies, as mayhem-ref-serve(1) describes them. Only the type checker reads this.

/** @typedef {"south" | "north" | "west" | "east"} Seat */
/** @typedef {"V" | "W" | "G"} Kind */
/** @typedef {"win" | "lose" | "both"} Fight How it ends for the monster that acts. */
/** @typedef {{seat: Seat, kind: Kind}} Monster */
/** @typedef {{name: string, token: string}} Identity */
/** @typedef {{games_played: number}} Stats */
/** @typedef {{won: number, lost: number, drawn: number}} Outcomes */
/** @typedef {{games: Summary[], waiting: number, playing: number}} Lobby */

/**
 * @typedef {object} Summary
 * @property {number} id
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} players
 * @property {Partial<Record<Seat, string>>} seats
 * @property {Seat[]} bots
 * @property {number} rounds
 * @property {"free" | "forced"} entry
 * @property {Partial<Record<Seat, "losses" | "resign" | "timeout">>} out
 * @property {"win" | "draw" | "cancelled" | null} result
 * @property {Seat | null} winner
 * @property {Partial<Record<Seat, Outcomes>>} records
 * @property {boolean} private
 * @property {number | null} rematch_of
 * @property {Partial<Record<Seat, string>>} invited
 * @property {number | null} ended
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} won
 * @property {number} lost
 * @property {number} drawn
 * @property {Summary[]} games
 * @property {{id: number, result: "won" | "lost" | "drawn"}[]} recent
 * @property {Summary[]} offers
 * @property {number} unfinished
 */

/**
 * @typedef {object} Step
 * @property {number} seq
 * @property {Seat} seat
 * @property {string} do
 * @property {Kind} [kind]
 * @property {Fight} [fight]
 * @property {Monster} [defender]
 * @property {number} round
 */

/**
 * @typedef {object} Position
 * @property {number} seq
 * @property {number | null} start_seq
 * @property {number} round
 * @property {Seat | null} turn
 * @property {Seat[]} order
 * @property {number | null} clock
 * @property {number} turn_time
 * @property {Partial<Record<Seat, number>>} lost
 * @property {number} loss_limit
 * @property {Partial<Record<string, Monster>>} board
 * @property {string[]} legal
 * @property {Partial<Record<string, Fight>>} fights
 * @property {Step[]} last
 */

/** @typedef {Summary & Position & {received: number}} Game The page adds the time of arrival. */

/**
 * @typedef {object} QueuedAction An action that the server has not yet acknowledged.
 * @property {string} turn The turn that it was made in, from `turnKey`.
 * @property {number} id
 * @property {string} action
 * @property {number} [seq] The game's seq when it was sent.
 */

/** @typedef {{games: number[], players: string[]}} Watch What a tab wants to hear about. */
/** @typedef {{name: string, data: any, received: number}} ServerEvent An event of the stream. */

export {};
