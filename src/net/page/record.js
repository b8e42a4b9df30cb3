// The game as SGF. A finished one is fetched unasked, since the host may close soon after.

import { element, toast } from "./dom.js";
import { _ } from "./i18n.js";

/** @typedef {import("./connection.js").Connection} Connection */

let finished = "";
let isOver = false;
let wanted = false;

/** @param {string} sgf */
function save(sgf) {
  const href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));

  element("a", {
    href,
    download: "wuzi-" + new Date().toISOString().slice(0, 10) + ".sgf",
  }).click();
}

/**
 * @param {Connection} connection
 * @param {import("./protocol.js").State} state
 */
export function followRecord(connection, state) {
  isOver = Boolean(state.result);
  if (!isOver) finished = "";
  else if (!finished) connection.send({ type: "record" });
}

/** @param {string} sgf */
export function takeRecord(sgf) {
  if (isOver) finished = sgf;
  if (wanted) save(sgf);
  wanted = false;
}

/** @param {Connection} connection */
export function download(connection) {
  wanted = !finished && connection.online;
  if (finished) save(finished);
  else if (wanted) connection.send({ type: "record" });
  else toast(_("The connection was lost. Trying again…"));
}
