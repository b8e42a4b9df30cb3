// Draws the board as SVG, in the manner of src/render. One unit is the distance between two lines.

import { byId, fill, shape } from "./dom.js";
import { movesOf } from "./narrate.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {{ghost: string, aim: string, numbers: boolean}} Extras */

const RADIUS = 0.475;
const GRAIN_LINES = 70;
const CROSS = "m-.22-.22 .44.44m0-.44-.44.44";
const STAR = "m0-.3 .08.2.21.01-.17.13.06.21-.18-.12-.18.12.06-.21-.17-.13.21-.01z";

// From the edge to the outer lines: the coordinates are above and to the left.
export const NEAR = 1.15;
export const FAR = 0.7;

const layer = shape("g", {});
let size = 0;

/**
 * @param {number} x
 * @param {number} y from the top
 */
export function pointName(x, y) {
  return String.fromCharCode(97 + x) + (size - y);
}

/** @param {string} point */
function locate(point) {
  return { x: point.charCodeAt(0) - 97, y: size - Number(point.slice(1)) };
}

/**
 * @param {string} id
 * @param {string[]} colours
 * @param {number} middle
 */
function stoneGradient(id, colours, middle) {
  return shape(
    "radialGradient",
    { id, cx: 0.45, cy: 0.44, r: 0.58, fx: 0.32, fy: 0.29 },
    ...colours.map((colour, i) =>
      shape("stop", { offset: [0, middle, 1][i], "stop-color": colour }),
    ),
  );
}

function definitions() {
  return shape(
    "defs",
    {},
    shape(
      "linearGradient",
      { id: "wood", x2: 0, y2: 1 },
      ...["wood-light", "wood", "wood-dark"].map((name, i) =>
        shape("stop", { offset: i / 2, class: name }),
      ),
    ),
    shape(
      "radialGradient",
      { id: "shadow" },
      ...[0.5, 0].map((opacity, i) =>
        shape("stop", {
          offset: 0.66 + i * 0.34,
          "stop-color": "#1f0f00",
          "stop-opacity": opacity,
        }),
      ),
    ),
    stoneGradient("black", ["#787a82", "#303338", "#050508"], 0.35),
    stoneGradient("white", ["#fff", "#f2f2ed", "#b8b8b3"], 0.55),
  );
}

/** @param {number} side */
function wood(side) {
  /** @type {(seed: number) => number} the same on every visit */
  const scatter = (seed) => Math.abs(Math.sin(seed * 78.233) * 43758.5) % 1;
  const grain = Array.from({ length: GRAIN_LINES }, (_none, i) => {
    const sway = 0.014 * Math.sin(i * 0.13 + 1);
    const broad = i % 6 === 0;

    return shape("path", {
      class: "grain",
      d: [
        "M",
        (i + scatter(i) - 0.5) / (GRAIN_LINES - 1),
        0,
        "c",
        2 * sway,
        0.35,
        -sway,
        0.7,
        0,
        1,
      ].join(" "),
      "stroke-width": broad ? 0.014 : 0.001 + 0.002 * scatter(i + 100),
      opacity: broad ? 0.035 : 0.03 + 0.07 * scatter(i + 200),
    });
  });

  return shape(
    "g",
    { transform: "translate(" + -NEAR + " " + -NEAR + ") scale(" + side + ")" },
    shape("rect", { width: 1, height: 1, fill: "url(#wood)" }),
    ...grain,
  );
}

/**
 * @param {string} content
 * @param {{x: number, y: number}} at
 * @param {string} look
 * @param {number} height
 */
function text(content, { x, y }, look, height) {
  // Browsers lay out tiny type badly, so it is set large and scaled down.
  return shape(
    "text",
    {
      class: look,
      "font-size": 20,
      y: 7,
      transform: "translate(" + x + " " + y + ") scale(" + height / 20 + ")",
    },
    content,
  );
}

function grid() {
  const last = size - 1;
  const near = size >= 13 ? 3 : 2;
  const corners = size >= 9 ? [near, last - near] : [];
  const stars = [
    ...corners.flatMap((x) => corners.map((y) => [x, y])),
    ...(size % 2 ? [[last / 2, last / 2]] : []),
  ];
  const lines = Array.from({ length: size }, (_none, i) => i);
  const height = Math.min(0.42, 0.03 * (size + 1));

  return [
    shape("path", {
      class: "lines",
      d: lines.map((i) => "M0 " + i + "h" + last + "M" + i + " 0v" + last).join(""),
    }),
    shape("rect", { class: "lines", width: last, height: last, "stroke-width": 2 }),
    ...stars.map(([cx, cy]) => shape("circle", { class: "ink", cx, cy, r: 0.11 })),
    ...lines.map((i) => text(String.fromCharCode(97 + i), { x: i, y: -0.78 }, "ink", height)),
    ...lines.map((i) => text(String(size - i), { x: -0.79, y: i }, "ink", height)),
  ];
}

/** @param {number} lines */
export function drawBoard(lines) {
  const side = lines - 1 + NEAR + FAR;

  size = lines;
  byId("picture").setAttribute("viewBox", [-NEAR, -NEAR, side, side].join(" "));
  fill(byId("picture"), [definitions(), wood(side), ...grid(), layer]);
}

/**
 * @param {string} point
 * @param {string} look
 * @param {string} path drawn from the point
 */
function mark(point, look, path) {
  const { x, y } = locate(point);

  return shape("path", { class: look, d: "M" + x + " " + y + path });
}

/**
 * @param {string} point
 * @param {string} look
 * @param {number} r
 */
function ring(point, look, r) {
  const { x, y } = locate(point);

  return shape("circle", { class: look, cx: x, cy: y, r });
}

/**
 * @param {string} point
 * @param {string} colour
 * @param {string} look
 */
function stone(point, colour, look) {
  const { x, y } = locate(point);

  return shape(
    "g",
    { class: look },
    shape("circle", { cx: x + 0.04, cy: y + 0.06, r: RADIUS * 1.14, fill: "url(#shadow)" }),
    shape("circle", { cx: x, cy: y, r: RADIUS, fill: "url(#" + colour + ")" }),
  );
}

/** @param {import("./protocol.js").Step} step */
function stepMarks({ within, outside, offers, forbidden, points }) {
  const all = Array.from({ length: size * size }, (_none, i) =>
    pointName(i % size, Math.floor(i / size)),
  );
  const centre = Math.floor(size / 2);
  /** @type {(point: string) => boolean} */
  const inSquare = (point) => {
    const { x, y } = locate(point);

    return (
      2 * Math.max(Math.abs(x - centre), Math.abs(size - 1 - y - centre)) < (within || outside || 0)
    );
  };
  const barred =
    points && (within || outside)
      ? all.filter((point) => inSquare(point) === Boolean(outside))
      : [];

  return [
    shape("path", {
      class: "barred",
      d: barred
        .map(locate)
        .map(({ x, y }) => "M" + (x - 0.5) + " " + (y - 0.5) + "h1v1h-1z")
        .join(""),
    }),
    ...Object.keys(forbidden).map((point) => mark(point, "forbidden", CROSS)),
    ...offers.flatMap((point, i) => [
      stone(point, "black", "ghost"),
      ring(point, "offered", 0.5),
      text(String.fromCharCode(65 + i), locate(point), "on-black", 0.46),
    ]),
  ];
}

/**
 * @param {string[]} ends of the winning line
 * @param {boolean} numbers which a star would hide
 */
function crowns(ends, numbers) {
  const [from, to] = ends.map(locate);
  const [dx, dy] = [to.x - from.x, to.y - from.y];

  return Array.from({ length: Math.max(Math.abs(dx), Math.abs(dy)) + 1 }, (_none, i) =>
    pointName(from.x + i * Math.sign(dx), from.y + i * Math.sign(dy)),
  ).flatMap((point) => [ring(point, "crown", RADIUS), mark(point, "star", numbers ? "" : STAR)]);
}

/**
 * @param {State} state
 * @param {boolean} numbers
 */
function endMarks(state, numbers) {
  const { result } = state;
  const moves = movesOf(state);
  const last = moves[moves.length - 1];

  if (result && result.line) return crowns(result.line, numbers);
  if (!last || last === "pass") return [];
  if (result && result.foul) return [mark(last, "forbidden foul", CROSS)];
  if (numbers) return [mark(last, "frame", "m-.5-.5h1v1h-1z")];
  return [ring(last, moves.length % 2 ? "last of-black" : "last", 0.15)];
}

/**
 * @param {State} state
 * @param {Extras} extras
 */
export function drawPosition(state, { ghost, aim, numbers }) {
  const moves = movesOf(state);
  const placed = moves
    .map((point, i) => ({ point, number: i + 1, colour: i % 2 ? "white" : "black" }))
    .filter(({ point }) => point !== "pass");
  const shapes = state.step ? stepMarks(state.step) : [];

  shapes.push(...placed.map(({ point, colour }) => stone(point, colour, "placed")));
  if (numbers) {
    shapes.push(
      ...placed.map(({ point, number, colour }) =>
        text(String(number), locate(point), "on-" + colour, number > 99 ? 0.36 : 0.46),
      ),
    );
  }
  shapes.push(...endMarks(state, numbers));
  if (ghost && state.step) shapes.push(stone(ghost, state.step.stone, "ghost"));
  // The lines of the cross stay in sight round a finger.
  if (aim) {
    const { x, y } = locate(aim);

    shapes.push(
      shape("path", {
        class: "aim",
        d: ["M0", y, "H", size - 1, "M", x, "0V", size - 1].join(" "),
      }),
      ring(aim, "aim", 0.56),
    );
  }
  fill(layer, shapes);
}
