// Small helpers for the document. Text only ever enters it as text, never as markup.

import { _ } from "./i18n.js";

const TOAST_MS = 4000;
let toastTimer = 0;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {Record<string, string>} texts by id
 */
export function setTexts(texts) {
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);

  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);

  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

/**
 * @typedef {object} Button
 * @property {string} name
 * @property {string} label
 * @property {() => void} run
 * @property {string} [look] a class
 * @property {boolean} [disabled]
 */

/**
 * Buttons whose names stay are kept, and with them the keyboard's focus.
 * @param {string} id
 * @param {Button[]} buttons
 */
export function setButtons(id, buttons) {
  const old = Array.from(byId(id).querySelectorAll("button"));
  const same =
    old.map((button) => button.name).join() === buttons.map((button) => button.name).join();
  const made = buttons.map(({ name, label, run, look = "", disabled = false }, i) =>
    Object.assign(same ? old[i] : element("button", { name }), {
      textContent: label,
      className: look,
      onclick: run,
      disabled,
    }),
  );

  if (!same) fill(byId(id), made);
}

/** @param {string} id of the one <main> to show */
export function showPage(id) {
  const beside = id === "game" ? byId("side") : document.body;

  if (byId("languages").parentElement !== beside) beside.append(byId("languages"));
  document.querySelectorAll("main").forEach((page) => {
    page.hidden = page.id !== id;
  });
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    byId("toast").textContent = "";
  }, TOAST_MS);
}

/** @param {string} key */
export function linkTo(key) {
  return location.origin + location.pathname + "#" + key;
}

/**
 * Ties the button PREFIX-copy to the field PREFIX-link. Without TLS there is no clipboard API.
 * @param {string} prefix
 */
export function offerCopy(prefix) {
  byId(prefix + "-copy").textContent = _("Copy");
  byId(prefix + "-copy").onclick = () => {
    inputById(prefix + "-link").select();
    if (document.execCommand("copy")) toast(_("The link has been copied"));
  };
}
