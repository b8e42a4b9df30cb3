// The two ends of an invitation: the page that shows the link, and the one that the link opens.

import { byId, fill, inputById, linkTo, offerCopy, setTexts, shape, showPage } from "./dom.js";
import { nameField, row } from "./forms.js";
import { _, format } from "./i18n.js";
import { termsLabel, termsSummary } from "./labels.js";
import { keepName } from "./memory.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./connection.js").Connection} Connection */

const CODE_MARGIN = 4;
const CODE_WIDTH = 260;
let drawnLink = "";

/**
 * @param {Connection} connection
 * @param {State} state
 */
export function showInvitation(connection, state) {
  const link = linkTo(state.you.invitation || "");

  setTexts({
    "invite-title": _("Invite a Friend"),
    "invite-help": _("Let your friend scan the code, or send them the link."),
    "invite-terms": termsLabel(state.terms),
    "invite-status": _("Waiting for a friend to join"),
  });
  inputById("invite-link").value = link;
  byId("invite-link").setAttribute("aria-label", _("Link"));
  byId("invite-code").setAttribute("aria-label", _("QR code of the link"));
  offerCopy("invite");
  if (link !== drawnLink) {
    fill(byId("invite-code"), []);
    connection.send({ type: "code", text: link });
  }
  showPage("invite");
}

/** @param {import("./protocol.js").Code} code in whole pixels, which cameras need */
export function drawCode({ text, rows }) {
  const side = rows.length + 2 * CODE_MARGIN;
  const modules = rows.flatMap((line, y) =>
    Array.from(line, (dark, x) => (dark === "1" ? "M" + x + " " + y + "h1v1h-1z" : "")),
  );
  const picture = byId("invite-code");

  drawnLink = text;
  picture.setAttribute("viewBox", [-CODE_MARGIN, -CODE_MARGIN, side, side].join(" "));
  picture.setAttribute("width", String(side * Math.floor(CODE_WIDTH / side)));
  fill(picture, [shape("path", { d: modules.join("") })]);
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
export function showJoining(connection, state) {
  const [{ name: inviter }, own] = state.chairs;

  if (byId("join").hidden) fill(byId("join-rows"), [row(_("Your name"), nameField())]);
  setTexts({
    "join-title": inviter
      ? format(_("%s invites you to a game"), inviter)
      : _("You are invited to a game"),
    "join-terms": termsLabel(state.terms),
    "join-summary": own.present
      ? _("Someone is playing with this invitation already")
      : termsSummary(state.terms),
    "join-button": own.seated ? _("Continue the Game") : _("Join"),
    "join-watch": own.seated ? _("Watch the game") : "",
  });
  byId("join-form").hidden = own.present;
  byId("join-rows").hidden = own.seated;
  byId("join-watch").hidden = !own.seated;
  byId("join-watch").setAttribute("href", "#" + state.you.watching);
  byId("join-form").onsubmit = (event) => {
    const name = /** @type {HTMLInputElement} */ (byId("join-rows").querySelector("input")).value;

    event.preventDefault();
    keepName(name);
    connection.send({ type: "join", name });
  };
  showPage("join");
}
