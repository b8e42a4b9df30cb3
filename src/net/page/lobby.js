// A club's front page: it starts a game, and lists the person's own and those open to watchers.

import { byId, element, fill, setTexts, showPage } from "./dom.js";
import { choice, nameField, row } from "./forms.js";
import { _, format } from "./i18n.js";
import {
  clockLabel,
  computerLabel,
  openingLabel,
  ruleLabel,
  termsLabel,
  termsSummary,
} from "./labels.js";
import { keepName, seats } from "./memory.js";

/** @typedef {import("./protocol.js").Lobby} Lobby */
/** @typedef {import("./connection.js").Connection} Connection */

const CLOCKS = [
  "none",
  "30/move",
  "60/move",
  "180+2",
  "300+5",
  "600",
  "600+10",
  "1200+30",
  "3600+30",
];
const USUAL_SIZE = "15";
const REFRESH_MS = 10000;
let listed = "";

/**
 * @param {Connection} connection
 * @param {Lobby} lobby
 */
function buildForm(connection, lobby) {
  /** @type {Record<string, string>} */
  const starters = { me: _("I do"), other: _("My opponent"), lot: _("By lot") };
  const smallest = lobby.openings.free;
  const name = nameField();
  const level = choice("level", ["", ...lobby.levels], (id) =>
    id ? computerLabel(id) : _("A friend"),
  );
  const rule = choice("rule", lobby.rules, ruleLabel);
  const opening = choice("opening", Object.keys(lobby.openings), openingLabel);
  const size = choice(
    "size",
    Array.from({ length: lobby.max_size - smallest + 1 }, (_none, i) => String(smallest + i)),
    (lines) => lines + "×" + lines,
  );
  const clock = choice("clock", CLOCKS, clockLabel);
  const begins = choice("begins", Object.keys(starters), (id) => starters[id]);
  const fouls = element("input", { type: "checkbox", name: "fouls" });
  const open = element("input", { type: "checkbox", name: "listed" });
  const foulsRow = row(_("A forbidden move loses"), fouls);
  const terms = () => ({ rule: rule.value, opening: opening.value, fouls_lose: fouls.checked });
  const adapt = () => {
    const least = lobby.openings[opening.value];

    Array.from(size.options).forEach((option) => {
      option.disabled = Number(option.value) < least;
    });
    size.value = String(Math.max(Number(size.value), least));
    foulsRow.hidden = rule.value !== "renju";
    setTexts({
      "create-summary": termsSummary(terms()),
      "create-button": level.value ? _("Start the Game") : _("Invite a Friend"),
    });
  };

  size.value = USUAL_SIZE;
  fill(byId("create-rows"), [
    row(_("Your name"), name),
    row(_("Opponent"), level),
    row(_("Rules"), rule),
    foulsRow,
    row(_("Opening"), opening),
    row(_("Board"), size),
    row(_("Clock"), clock),
    row(_("Who begins"), begins),
    row(_("Anyone may watch"), open),
  ]);
  byId("create").onchange = adapt;
  byId("create").onsubmit = (event) => {
    event.preventDefault();
    keepName(name.value);
    connection.send({
      type: "create",
      name: name.value,
      ...terms(),
      size: Number(size.value),
      clock: clock.value,
      begins: begins.value,
      listed: open.checked,
      ...(level.value ? { level: level.value } : {}),
    });
  };
  adapt();
  setTexts({
    "lobby-title": _("Wuzi"),
    "own-title": _("Your games"),
    "watch-title": _("Games to watch"),
  });
  setInterval(() => {
    if (!byId("lobby").hidden && !document.hidden) connection.send({ type: "list" });
  }, REFRESH_MS);
}

/** @param {{key: string, title: string, detail: string}} game */
function gameItem({ key, title, detail }) {
  return element(
    "li",
    {},
    element(
      "a",
      { href: "#" + key },
      element("span", {}, title),
      element("span", { className: "dim" }, detail),
    ),
  );
}

/**
 * @param {Connection} connection
 * @param {Lobby} lobby
 */
export function showLobby(connection, lobby) {
  const games = lobby.games.map(({ key, names, moves, terms }) => ({
    key,
    title: [names[0], terms.level ? computerLabel(terms.level) : names[1]]
      .map((name) => name || _("Guest"))
      .join(" – "),
    detail: termsLabel(terms) + " · " + format(_("Move %d"), moves),
  }));

  if (!listed) buildForm(connection, lobby);
  if (listed !== JSON.stringify(games)) {
    fill(
      byId("watch-list"),
      games.length > 0
        ? games.map(gameItem)
        : [element("li", { className: "dim" }, _("No game is open to watchers now"))],
    );
    fill(byId("own-list"), seats().map(gameItem));
  }
  listed = JSON.stringify(games);
  byId("own").hidden = seats().length === 0;
  showPage("lobby");
}
