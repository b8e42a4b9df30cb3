// Opens what the address's fragment leads to, and hands each message to its page.

import { showChat } from "./chat.js";
import { Connection } from "./connection.js";
import { byId, setTexts, showPage, toast } from "./dom.js";
import { GamePage } from "./game.js";
import { _, language, loadCatalogue } from "./i18n.js";
import { drawCode, showInvitation, showJoining } from "./invitation.js";
import { termsLabel } from "./labels.js";
import { showLobby } from "./lobby.js";
import { forgetSeat, keepSeat, seats } from "./memory.js";
import { nameOf } from "./narrate.js";
import { takeRecord } from "./record.js";

/** @typedef {import("./protocol.js").State} State */

// Chat programs add all sorts of things to a link.
const linkKey = (location.hash.match(/[0-9a-f]{32}/i) || [location.hash.slice(1)])[0].toLowerCase();

/** @type {Connection} */
let connection;
/** @type {GamePage | null} */
let game = null;
/** @type {import("./protocol.js").ChatLine[] | null} */
let unshownChat = null;
let invited = false;

/**
 * @param {string} text
 * @param {boolean} final
 */
function showNotice(text, final) {
  setTexts({ "notice-text": text, retry: _("Try Again") });
  byId("retry").hidden = !final;
  showPage("notice");
}

/** @param {State} state the address now leads to the player's own seat, in any browser */
function noteSeat(state) {
  const { seat, chair } = state.you;

  if (!seat || chair === null) return;
  if (!location.hash) history.pushState(null, "", "#" + seat);
  else if (location.hash !== "#" + seat) history.replaceState(null, "", "#" + seat);
  keepSeat({
    key: seat,
    invitation: invited ? linkKey : "",
    title: nameOf(state, 1 - chair),
    detail: termsLabel(state.terms),
  });
}

/** @param {State} state */
function showState(state) {
  noteSeat(state);
  if (state.you.role === "invited") {
    invited = true;
    showJoining(connection, state);
  } else if (state.you.invitation && !state.chairs[1].seated) {
    showInvitation(connection, state);
  } else {
    game = game || new GamePage(connection, state);
    game.update(state);
    if (unshownChat) showChat(unshownChat, state.you.chair);
    unshownChat = null;
  }
}

/** @param {import("./protocol.js").Refusal} refusal */
function showRefusal({ code, text, final }) {
  const passing = code === "full" || code === "too-fast";

  if (code === "unknown-key") forgetSeat(connection.key);
  if (final && !(passing && game)) {
    connection.stop();
    showNotice(_(text), true);
    return;
  }
  toast(_(text));
  if (game) game.show();
}

/** @param {import("./protocol.js").Message} message */
function receive(message) {
  if (message.type === "state") showState(message);
  else if (message.type === "lobby") showLobby(connection, message);
  else if (message.type === "refusal") showRefusal(message);
  else if (message.type === "chat") unshownChat = message.lines;
  else if (message.type === "code") drawCode(message);
  else if (message.type === "record") takeRecord(message.sgf);
}

function lose() {
  if (game && !byId("game").hidden) game.show();
  else if (!byId("notice").hidden) showNotice(_("The host does not answer. Trying again…"), false);
  else toast(_("The connection was lost. Trying again…"));
}

function start() {
  const known = seats().find(({ invitation }) => linkKey && invitation === linkKey);

  document.title = _("Wuzi");
  showNotice(_("Connecting…"), false);
  byId("retry").onclick = () => location.reload();
  addEventListener("hashchange", () => location.reload());
  document.querySelectorAll("footer a").forEach((link) => {
    if (link.getAttribute("lang") === language) link.setAttribute("aria-current", "true");
    link.addEventListener("click", () =>
      link.setAttribute("href", "?lang=" + link.getAttribute("lang") + location.hash),
    );
  });
  connection = new Connection(known ? known.key : linkKey, receive, lose);
}

// Without its catalogue the page still works, in English.
loadCatalogue().then(start, start);
