// Names for what the host calls by ids. The texts are the window's, so the catalogues have them.

import { _, C_, format } from "./i18n.js";

/** @typedef {import("./protocol.js").Terms} Terms */

/** @returns {Record<string, string[]>} a name and a summary, by id */
function rules() {
  return {
    freestyle: [_("Freestyle"), _("Five or more in a row wins.")],
    standard: [_("Standard"), _("Exactly five in a row wins; six or more do not.")],
    renju: [_("Renju"), _("Black may not make a double three, a double four or an overline.")],
    caro: [_("Caro"), _("Exactly five wins, unless the opponent blocks both ends.")],
    "caro-overline": [
      _("Caro with overlines"),
      _("Five wins unless the opponent blocks both ends; six or more always win."),
    ],
  };
}

/** @returns {Record<string, string[]>} */
function openings() {
  return {
    free: [_("Free opening"), ""],
    pro: [
      _("Pro"),
      _("Black starts in the centre; the third stone stays outside the central 5×5."),
    ],
    "long-pro": [
      _("Long Pro"),
      _("Black starts in the centre; the third stone stays outside the central 7×7."),
    ],
    swap1: [
      _("Swap after first move"),
      _("After the first stone, the other player may take Black."),
    ],
    swap: [
      _("Swap after third move"),
      _("One player places three stones; the other picks a colour."),
    ],
    swap2: [
      _("Swap2"),
      _(
        "One player places three stones; the other picks a colour or adds two stones and hands the choice back.",
      ),
    ],
    rif: [
      _("RIF rule"),
      _("A swap after three stones; then Black offers two fifth moves and White keeps one."),
    ],
    yamaguchi: [
      _("Yamaguchi"),
      _("Like the RIF rule, but the opener says how many fifth moves Black must offer."),
    ],
    "soosyrv-8": [
      _("Soosyrv-8"),
      _("With the fourth stone White asks for up to eight fifth moves, and Black may swap again."),
    ],
    "taraguchi-10": [
      _("Taraguchi-10"),
      _("A swap is possible after each of the first five stones, or Black offers ten fifth moves."),
    ],
  };
}

/** @param {string} id */
export function ruleLabel(id) {
  return (rules()[id] || [id])[0];
}

/** @param {string} id */
export function openingLabel(id) {
  return (openings()[id] || [id])[0];
}

/** @param {string} colour */
export function colourLabel(colour) {
  return colour === "black" ? C_("side", "Black") : C_("side", "White");
}

/** @param {string} level */
export function computerLabel(level) {
  const shown = level.endsWith("d") ? level : format(C_("level number", "%s"), level);

  return format(_("Computer (level %s)"), shown);
}

/** @param {string} id "33", "44" or "6" */
export function foulLabel(id) {
  if (id === "6") return _("Overline");
  return id === "33" ? _("Double three") : _("Double four");
}

/** @param {number} time in milliseconds; rounded up, so that 0:00 means that it is gone */
export function timeLabel(time) {
  const seconds = Math.ceil(time / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];

  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, i) => String(part).padStart(i > 0 ? 2 : 1, "0"))
    .join(":");
}

/** @param {string} clock "none", "30/move", "600" or "300+5" */
export function clockLabel(clock) {
  const [base, increment] = clock.split("+");

  if (clock === "none") return _("No clock");
  if (clock.endsWith("/move")) return format(_("%s s a move"), parseFloat(clock));
  return increment
    ? format(_("%s each, +%s s a move"), timeLabel(1000 * Number(base)), increment)
    : format(_("%s each"), timeLabel(1000 * Number(base)));
}

/** @param {Terms} terms */
export function termsLabel(terms) {
  return [
    ruleLabel(terms.rule),
    terms.opening !== "free" ? openingLabel(terms.opening) : "",
    terms.size + "×" + terms.size,
    terms.clock !== "none" ? clockLabel(terms.clock) : "",
  ]
    .filter(Boolean)
    .map((part) => part.replace(/ /g, "\u00a0"))
    .join("\u00a0· ");
}

/** @param {{rule: string, opening: string, fouls_lose: boolean}} terms */
export function termsSummary({ rule, opening, fouls_lose }) {
  return [
    (rules()[rule] || [])[1],
    rule === "renju" && fouls_lose ? _("A forbidden move loses.") : "",
    (openings()[opening] || [])[1],
  ]
    .filter(Boolean)
    .join(" ");
}
