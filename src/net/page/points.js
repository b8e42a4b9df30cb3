// A grid of the board's points over its picture, for fingers, mice, keys and screen readers.

import { byId, element, fill } from "./dom.js";
import { describePoint, movesOf } from "./narrate.js";
import { FAR, NEAR, pointName } from "./picture.js";

/**
 * @typedef {object} PointHandlers
 * @property {(point: string, byTouch: boolean) => void} choose
 * @property {(point: string) => void} hover with "" when the mouse has left
 */

const TYPING_MS = 2000;

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {HTMLElement[]} */
let cells = [];
let size = 0;
let cursor = 0;
let typed = "";
let typedAt = 0;

/** @param {EventTarget | null} cell */
function pointOf(cell) {
  return (cell instanceof HTMLElement && cell.dataset.point) || "";
}

/** @param {number} index */
function moveCursor(index) {
  cells[cursor].tabIndex = -1;
  cursor = index;
  cells[cursor].tabIndex = 0;
  cells[cursor].focus();
}

/** @param {KeyboardEvent} event typing "h8" goes to that point */
function type({ key, timeStamp }) {
  typed = /\d/.test(key) && timeStamp - typedAt < TYPING_MS ? typed + key : key.toLowerCase();
  typedAt = timeStamp;
  const index = cells.findIndex((cell) => pointOf(cell) === typed);

  if (index >= 0) moveCursor(index);
}

/** @param {PointHandlers} handlers */
export function listenToPoints({ choose, hover }) {
  const grid = byId("points");
  let byTouch = false;

  grid.onpointerdown = (event) => {
    byTouch = event.pointerType !== "mouse";
  };
  grid.onpointerover = (event) => {
    if (event.pointerType === "mouse") hover(pointOf(event.target));
  };
  grid.onpointerleave = () => hover("");
  grid.onclick = (event) => {
    const index = cells.findIndex((cell) => cell === event.target);

    if (index < 0) return;
    moveCursor(index);
    choose(pointOf(event.target), byTouch);
  };
  document.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    /** @type {(place: number) => number} */
    const clamp = (place) => Math.min(Math.max(place, 0), size - 1);

    if (
      event.ctrlKey ||
      event.altKey ||
      event.metaKey ||
      byId("game").hidden ||
      event.target instanceof HTMLInputElement
    )
      return;
    if (/^[a-z\d]$/i.test(event.key)) type(event);
    else if (step && pointOf(event.target))
      moveCursor(
        clamp(Math.floor(cursor / size) + step[1]) * size + clamp((cursor % size) + step[0]),
      );
    else if ((event.key === "Enter" || event.key === " ") && pointOf(event.target))
      choose(pointOf(event.target), false);
    else return;
    event.preventDefault();
  });
}

/** @param {number} lines */
export function buildPoints(lines) {
  const side = lines - 1 + NEAR + FAR;
  const grid = byId("points");

  size = lines;
  cursor = Math.floor((size - 1) / 2) * size + Math.floor(size / 2);
  cells = Array.from({ length: size * size }, (_none, i) => {
    const cell = element("div", { tabIndex: i === cursor ? 0 : -1 });

    cell.setAttribute("role", "gridcell");
    cell.dataset.point = pointName(i % size, Math.floor(i / size));
    return cell;
  });
  grid.style.left = grid.style.top = (100 * (NEAR - 0.5)) / side + "%";
  grid.style.width = grid.style.height = (100 * size) / side + "%";
  fill(
    grid,
    Array.from({ length: size }, (_none, y) => {
      const row = element("div", {}, ...cells.slice(y * size, (y + 1) * size));

      row.setAttribute("role", "row");
      return row;
    }),
  );
}

/** @param {import("./protocol.js").State} state */
export function labelPoints(state) {
  const moves = movesOf(state);

  for (const cell of cells) {
    cell.setAttribute(
      "aria-label",
      describePoint(state, pointOf(cell), moves.indexOf(pointOf(cell)) + 1),
    );
  }
}
