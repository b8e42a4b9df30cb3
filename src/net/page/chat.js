// The players' chat, with the set phrases that each of them reads in their own language.

import { byId, element, inputById, setButtons, setTexts, toast } from "./dom.js";
import { _ } from "./i18n.js";

/** @typedef {import("./protocol.js").ChatLine} ChatLine */

let lastNumber = 0;
let shownBefore = false;

/** @param {import("./connection.js").Connection} connection */
export function setUpChat(connection) {
  const phrases = {
    hello: _("Hello!"),
    luck: _("Good luck!"),
    nice: _("Nice move!"),
    moment: _("One moment, please"),
    "good-game": _("Good game!"),
    thanks: _("Thanks!"),
  };
  const field = inputById("chat-text");

  setTexts({ "chat-send": _("Send") });
  field.placeholder = _("Say something");
  field.setAttribute("aria-label", field.placeholder);
  byId("chat").setAttribute("aria-label", _("Chat"));
  setButtons(
    "chat-phrases",
    Object.entries(phrases).map(([phrase, label]) => ({
      name: phrase,
      label,
      run: () => connection.send({ type: "say", phrase }),
    })),
  );
  byId("chat-form").onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) connection.send({ type: "say", text: field.value });
    field.value = "";
  };
}

/**
 * Adds the lines that are new. On a phone they may be out of sight, and are then shown as a toast.
 * @param {ChatLine[]} lines
 * @param {number | null} chair the reader's
 */
export function showChat(lines, chair) {
  const list = byId("chat-lines");

  if (lines.length === 0) {
    list.textContent = "";
    lastNumber = 0;
  }
  for (const { number, by, text, phrase } of lines.filter((line) => line.number > lastNumber)) {
    const said = phrase ? _(text) : text;

    list.append(element("li", { className: by === chair ? "own" : "", dir: "auto" }, said));
    list.scrollTop = list.scrollHeight;
    lastNumber = number;
    if (shownBefore && by !== chair && list.getBoundingClientRect().bottom > innerHeight)
      toast(said);
  }
  shownBefore = true;
}
