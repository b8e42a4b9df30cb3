// The types of the messages in docs/protocol.md. Only the type checker reads this file.

/** @typedef {"black" | "white"} Colour */
/** @typedef {"draw" | "take-back" | "rematch"} OfferKind */
/** @typedef {{kind: OfferKind, by: number}} Offer */

/**
 * @typedef {object} Terms
 * @property {number} size
 * @property {string} rule
 * @property {string} opening
 * @property {string} clock
 * @property {boolean} fouls_lose
 * @property {string} [level]
 */

/**
 * @typedef {object} Chair
 * @property {string} name
 * @property {Colour} colour
 * @property {boolean} seated
 * @property {boolean} present
 * @property {boolean} coach
 * @property {number} score
 * @property {number} time
 * @property {OfferKind[]} can_offer
 */

/**
 * @typedef {object} Step
 * @property {"play" | "place" | "choose" | "declare" | "offer" | "pick"} kind
 * @property {Colour} stone
 * @property {string[]} choices
 * @property {string[]} offers
 * @property {Record<string, string>} forbidden
 * @property {string[]} [points]
 * @property {number} [within]
 * @property {number} [outside]
 * @property {number} [wanted]
 * @property {string} [extend]
 * @property {string} [no_win]
 */

/** @typedef {{winner: Colour | "draw", end: string, foul?: string, line?: string[]}} Result */

/**
 * @typedef {object} You
 * @property {"player" | "invited" | "watcher"} role
 * @property {number | null} chair
 * @property {number} done
 * @property {string} watching
 * @property {string} [seat]
 * @property {string} [invitation]
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} revision
 * @property {number} game
 * @property {Terms} terms
 * @property {Chair[]} chairs
 * @property {number | null} turn
 * @property {boolean} running
 * @property {string} actions
 * @property {string} moves
 * @property {number} watchers
 * @property {You} you
 * @property {Step} [step]
 * @property {Result} [result]
 * @property {Offer} [offer]
 * @property {Offer} [declined]
 */

/**
 * @typedef {object} Lobby
 * @property {"lobby"} type
 * @property {string[]} rules
 * @property {Record<string, number>} openings
 * @property {number} max_size
 * @property {string[]} levels
 * @property {{key: string, names: string[], moves: number, terms: Terms}[]} games
 */

/** @typedef {{number: number, by: number, text: string, phrase?: string}} ChatLine */
/** @typedef {{type: "refusal", id: number, code: string, text: string, final: boolean}} Refusal */
/** @typedef {{type: "code", text: string, rows: string[]}} Code */

/**
 * @typedef {State | Lobby | Refusal | Code | {type: "chat", lines: ChatLine[]} |
 *   {type: "record", sgf: string} | {type: "ping"}} Message
 */

/** @typedef {{type: string} & Record<string, string | number | boolean>} Request */

export {};
