// The rows of the forms that start and join a game.

import { element } from "./dom.js";
import { _ } from "./i18n.js";
import { ownName } from "./memory.js";

/**
 * @param {string} title
 * @param {HTMLElement} control
 */
export function row(title, control) {
  return element("label", {}, element("span", {}, title), control);
}

export function nameField() {
  return element("input", {
    type: "text",
    name: "name",
    maxLength: 40,
    value: ownName(),
    placeholder: _("Optional"),
    autocomplete: "nickname",
  });
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {(value: string) => string} label
 */
export function choice(name, values, label) {
  return element(
    "select",
    { name },
    ...values.map((value) => element("option", { value }, label(value))),
  );
}
