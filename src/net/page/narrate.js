// Puts the host's state into sentences. What is allowed and who has won is the host's word.

import { _, C_, format } from "./i18n.js";
import { colourLabel, computerLabel, foulLabel } from "./labels.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./protocol.js").Step} Step */
/** @typedef {import("./protocol.js").Result} Result */

/** @param {State} state */
export function movesOf(state) {
  return state.moves.split(" ").filter(Boolean);
}

/** @param {string[]} sentences without full stops; empty ones are left out */
export function join(...sentences) {
  return sentences.reduce(
    (all, next) => (all && next ? format(C_("two sentences", "%s. %s"), all, next) : all || next),
    "",
  );
}

/**
 * @param {State} state
 * @param {number} chair
 */
export function nameOf(state, chair) {
  if (chair === 1 && state.terms.level) return computerLabel(state.terms.level);
  if (state.chairs[chair].name) return state.chairs[chair].name;
  if (state.you.chair === null) return colourLabel(state.chairs[chair].colour);
  return chair === state.you.chair ? _("You") : _("Your friend");
}

/**
 * @param {State} state
 * @param {Result} result
 */
function reason(state, { winner, end, foul = "" }) {
  const loser = state.chairs.findIndex(({ colour }) => colour !== winner);
  const own = loser === state.you.chair;
  /** @type {Record<string, string>} */
  const reasons = {
    five: _("Five in a row"),
    forbidden: format(_("Black played a forbidden move: %s"), foulLabel(foul)),
    "full-board": _("The board is full"),
    passes: _("Both sides passed"),
    resignation: own ? _("You resigned") : format(C_("player", "%s resigned"), nameOf(state, loser)),
    time: own
      ? _("Your time ran out")
      : format(C_("player", "%s ran out of time"), nameOf(state, loser)),
    agreement: _("Both players agreed"),
  };

  return reasons[end] || _("The game is over");
}

/**
 * @param {State} state
 * @param {Result} result
 */
export function outcome(state, result) {
  const winner = state.chairs.findIndex(({ colour }) => colour === result.winner);

  if (winner < 0) return C_("result", "Draw");
  return winner === state.you.chair
    ? _("You win!")
    : format(C_("player", "%s wins"), nameOf(state, winner));
}

/**
 * @param {Step} step
 * @param {string} who
 * @param {number} number
 */
function placing({ stone, within, outside }, who, number) {
  if (within === 1) return format(_("%s: place the first stone on the centre point"), who);
  if (within) {
    return format(
      stone === "black"
        ? _("%s: place stone %d (black) inside the central %d×%d square")
        : _("%s: place stone %d (white) inside the central %d×%d square"),
      who,
      number,
      within,
      within,
    );
  }
  if (outside)
    return format(
      _("%s: place stone %d (black) outside the central %d×%d square"),
      who,
      number,
      outside,
      outside,
    );
  return format(
    stone === "black"
      ? _("%s: place stone %d (black) anywhere")
      : _("%s: place stone %d (white) anywhere"),
    who,
    number,
  );
}

/**
 * @param {State} state
 * @param {Step} step
 * @param {number} turn
 */
function task(state, step, turn) {
  const who = turn === state.you.chair ? _("You") : nameOf(state, turn);

  switch (step.kind) {
    case "place":
      return placing(step, who, movesOf(state).length + 1);
    case "choose":
      return format(
        step.stone === "black"
          ? _("%s: choose your colour. Black moves next")
          : _("%s: choose your colour. White moves next"),
        who,
      );
    case "declare":
      return format(
        _("%s: say how many fifth moves Black must offer (1 to %d)"),
        who,
        step.choices.length,
      );
    case "offer":
      return format(
        _("%s: offer fifth move %d of %d. White will keep one"),
        who,
        step.offers.length + 1,
        step.wanted || 0,
      );
    case "pick":
      return format(_("%s: pick the offered fifth move that stays on the board"), who);
    default:
      return turn === state.you.chair ? _("Your turn") : format(C_("player", "%s to move"), who);
  }
}

/** @param {State} state */
export function lastMove(state) {
  const moves = movesOf(state);
  const black = moves.length % 2 === 1;
  const last = moves[moves.length - 1];

  if (last === "pass") return black ? _("Black passes") : _("White passes");
  return last ? format(black ? _("Black plays %s") : _("White plays %s"), last) : "";
}

/** @param {State} state */
function aside(state) {
  const chair = state.you.chair;

  if (state.actions.endsWith("pass")) return lastMove(state);
  if (!state.actions.endsWith("swap")) return "";
  if (chair === null) return _("Colours swapped");
  return state.chairs[chair].colour === "black"
    ? _("Colours swapped: you have Black now")
    : _("Colours swapped: you have White now");
}

/** @param {State} state */
export function status(state) {
  if (state.result) {
    return format(
      C_("reason and winner", "%s. %s"),
      reason(state, state.result),
      outcome(state, state.result),
    );
  }
  if (!state.step || state.turn === null) return _("Waiting for a friend to join");
  return join(aside(state), task(state, state.step, state.turn));
}

/** @param {Step} step why five or more have just not won, or "" */
export function noWin(step) {
  if (step.no_win === "blocked") return _("Five that are blocked at both ends do not win in Caro");
  return step.no_win
    ? _("Six or more in a row do not win under these rules: it must be exactly five")
    : "";
}

/** @param {string} foul */
export function whyForbidden(foul) {
  if (foul === "6") return _("Black may not make six or more in a row");
  return foul === "33"
    ? _("Black may not make two open threes with one stone")
    : _("Black may not make two fours with one stone");
}

/** @param {State} state what is being asked or has been declined, or "" */
export function offerNews(state) {
  const { offer, declined, you } = state;
  const sentences = {
    draw: [_("%s offers a draw"), _("You have offered a draw"), _("%s declines the draw")],
    "take-back": [
      _("%s asks to take a move back"),
      _("You have asked to take back your move"),
      _("%s declines the take-back"),
    ],
    rematch: [
      _("%s would like a rematch"),
      _("You have asked for a rematch"),
      _("%s declines the rematch"),
    ],
  };

  if (offer)
    return format(sentences[offer.kind][offer.by === you.chair ? 1 : 0], nameOf(state, offer.by));
  return declined && declined.by === you.chair
    ? format(sentences[declined.kind][2], nameOf(state, 1 - declined.by))
    : "";
}

/**
 * @param {State} state
 * @param {string} point
 * @param {number} number of the move that is on it, or 0
 */
export function describePoint({ step }, point, number) {
  if (number > 0)
    return format(
      number % 2 ? _("%s, black stone, move %d") : _("%s, white stone, move %d"),
      point,
      number,
    );
  if (step && step.forbidden[point])
    return format(_("%s, forbidden: %s"), point, foulLabel(step.forbidden[point]));
  return format(step && step.offers.includes(point) ? _("%s, offered") : _("%s, empty"), point);
}
