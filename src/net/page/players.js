// The two players' cards, with their clocks.

import { byId, element, fill } from "./dom.js";
import { _ } from "./i18n.js";
import { colourLabel, timeLabel } from "./labels.js";
import { nameOf } from "./narrate.js";

/** @typedef {import("./protocol.js").State} State */

const LOW_MS = 30000;
let timer = 0;

/**
 * @param {State} state
 * @param {number} index
 */
function detail(state, index) {
  const { colour, seated, present, score } = state.chairs[index];
  const parts = [seated && !present ? _("Away") : colourLabel(colour)];

  if (state.game > 1) parts.push(String(score));
  return parts.join(" · ");
}

/**
 * The host sends the time that is left, and this counts down from there.
 * @param {State} state
 * @param {HTMLElement[]} clocks by chair
 * @param {number} since
 */
function tick(state, clocks, since) {
  const low = Math.min(LOW_MS, (1000 * parseFloat(state.terms.clock)) / 4);

  clocks.forEach((clock, index) => {
    const running = state.running && state.turn === index;
    const left = Math.max(state.chairs[index].time - (running ? performance.now() - since : 0), 0);

    clock.textContent = timeLabel(left);
    clock.classList.toggle("low", left <= low);
    if (running && left > 0)
      timer = setTimeout(() => tick(state, clocks, since), (left % 1000) + 1);
  });
}

/** @param {State} state as it has just come */
export function showPlayers(state) {
  const clocks = [0, 1].map(() => element("span", { className: "clock" }));
  const order = state.you.chair === 1 ? [1, 0] : [0, 1];

  clearTimeout(timer);
  fill(
    byId("players"),
    order.map((index) => {
      const chair = state.chairs[index];
      const card = element(
        "div",
        { className: "player" },
        element("span", { className: "stone " + chair.colour }),
        element(
          "div",
          { className: "about" },
          element("bdi", { className: "name" }, chair.seated ? nameOf(state, index) : "…"),
          element("span", { className: "detail" }, detail(state, index)),
          clocks[index],
        ),
      );

      card.classList.toggle("turn", state.turn === index);
      card.classList.toggle("away", chair.seated && !chair.present);
      return card;
    }),
  );
  if (state.terms.clock !== "none") tick(state, clocks, performance.now());
}
