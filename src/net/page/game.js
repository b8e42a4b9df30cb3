// The page of a game under way: it shows the host's state, and turns taps into requests.

import { setUpChat } from "./chat.js";
import {
  byId,
  inputById,
  linkTo,
  offerCopy,
  setButtons,
  setTexts,
  showPage,
  toast,
} from "./dom.js";
import { _, C_, format } from "./i18n.js";
import { termsLabel, termsSummary } from "./labels.js";
import {
  join,
  lastMove,
  movesOf,
  nameOf,
  noWin,
  offerNews,
  status,
  whyForbidden,
} from "./narrate.js";
import { drawBoard, drawPosition } from "./picture.js";
import { showPlayers } from "./players.js";
import { buildPoints, labelPoints, listenToPoints } from "./points.js";

/** @typedef {import("./protocol.js").State} State */
/** @typedef {import("./protocol.js").Step} Step */
/** @typedef {import("./protocol.js").OfferKind} OfferKind */
/** @typedef {import("./dom.js").Button} Button */
/** @typedef {{text: string, buttons: Button[], urgent?: boolean}} Question */

const LONG_STATUS = 70;

export class GamePage {
  /**
   * @param {import("./connection.js").Connection} connection
   * @param {State} state
   */
  constructor(connection, state) {
    this.connection = connection;
    this.state = state;
    this.aim = "";
    this.hover = "";
    this.numbers = false;
    /** @type {"" | "resign" | "free"} */
    this.confirming = "";
    drawBoard(state.terms.size);
    buildPoints(state.terms.size);
    listenToPoints({
      choose: (point, byTouch) => this.choose(point, byTouch),
      hover: (point) => {
        this.hover = point;
        this.drawStones();
      },
    });
    setUpChat(connection);
    offerCopy("watch");
    byId("points").setAttribute("aria-label", _("Board"));
    byId("game").onkeydown = (event) => {
      if (event.key === "Escape") this.cancel();
    };
    setTexts({ terms: termsLabel(state.terms), summary: termsSummary(state.terms) });
  }

  /** @param {State} state */
  update(state) {
    const moved = state.moves.length > this.state.moves.length && state.game === this.state.game;
    const changed = state.revision !== this.state.revision || !byId("spoken").textContent;

    if (changed) this.aim = "";
    if (state.result) this.confirming = "";
    if (changed || offerNews(state) !== offerNews(this.state)) {
      setTexts({ spoken: join(moved ? lastMove(state) : "", status(state), offerNews(state)) });
    }
    this.state = state;
    inputById("watch-link").value = linkTo(state.you.watching);
    setTexts({
      "watch-label":
        state.watchers > 0
          ? format(_("Link for watchers (%d watching)"), state.watchers)
          : _("Link for watchers"),
    });
    byId("chat").hidden = state.you.chair === null || Boolean(state.terms.level);
    showPlayers(state);
    labelPoints(state);
    showPage("game");
    this.show();
  }

  /** The step, if it is this player's to take now. */
  ownStep() {
    const { turn, you, step } = this.state;

    return turn !== null && turn === you.chair && !this.connection.pendingAction()
      ? step
      : undefined;
  }

  /** @param {string} point why it cannot be chosen, by what the host has sent; or "" */
  objection(point) {
    const { state } = this;
    const step = this.ownStep();

    if (state.result) return _("The game is over");
    if (state.you.chair === null) return _("You are watching");
    if (!step)
      return this.connection.pendingAction()
        ? _("Your move is on its way")
        : _("It is not your turn");
    if (movesOf(state).includes(point)) return _("There is already a stone there");
    if (step.forbidden[point] && !state.terms.fouls_lose)
      return whyForbidden(step.forbidden[point]);
    if (!step.points || step.points.includes(point) || step.forbidden[point]) return "";
    if (step.kind !== "offer") return status(state);
    return step.offers.includes(point)
      ? _("That point has already been offered")
      : _("That would make the same shape as another offer");
  }

  /**
   * A finger is wider than a point, so it aims first.
   * @param {string} point
   * @param {boolean} byTouch
   */
  choose(point, byTouch) {
    const objection = this.objection(point);

    if (objection) toast(objection);
    else if (byTouch && point !== this.aim) this.aim = point;
    else this.send({ type: "act", action: point });
    this.show();
  }

  /** @param {import("./protocol.js").Request} request */
  send(request) {
    this.connection.send(request);
    this.cancel();
  }

  cancel() {
    this.aim = this.confirming = "";
    this.show();
  }

  /** @param {"resign" | "free"} what */
  confirm(what) {
    this.confirming = what;
    this.show();
    /** @type {HTMLElement} */ (byId("question-buttons").firstElementChild).focus();
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {import("./protocol.js").Request} request
   * @param {string} [look]
   * @returns {Button}
   */
  button(name, label, request, look) {
    return { name, label, look, run: () => this.send(request) };
  }

  /**
   * @param {Step} step
   * @param {string} colour the player's
   */
  choiceButtons(step, colour) {
    /** @type {Record<string, string>} */
    const labels = {
      keep: colour === "black" ? _("Take Black") : _("Take White"),
      swap: colour === "black" ? _("Take White") : _("Take Black"),
      extend: step.extend === "offer" ? _("Offer Ten Moves") : _("Add Two Stones"),
    };

    return step.choices
      .filter((action) => action !== "pass")
      .map((action) =>
        this.button(action, labels[action] || action, { type: "act", action }, "suggested"),
      );
  }

  /**
   * @param {string} text
   * @param {import("./protocol.js").Request} request
   * @returns {Question}
   */
  yesOrNo(text, request) {
    return {
      text,
      urgent: true,
      buttons: [
        this.button("decline", _("Decline"), { ...request, yes: false }),
        this.button("accept", _("Accept"), { ...request, yes: true }, "suggested"),
      ],
    };
  }

  /** @returns {Question} */
  confirmation() {
    const resigning = this.confirming === "resign";

    return {
      text: resigning
        ? _("Give up this game?")
        : _("Free your friend’s seat? Their link will stop working."),
      urgent: true,
      buttons: [
        { name: "cancel", label: _("Cancel"), run: () => this.cancel() },
        this.button(
          "confirm",
          resigning ? _("Resign") : _("Free the Seat"),
          { type: this.confirming },
          "destructive",
        ),
      ],
    };
  }

  /** @returns {Question} what the player should see to first */
  question() {
    const { state, aim } = this;
    const {
      offer,
      chairs,
      you: { chair },
    } = state;
    const step = this.ownStep();
    const news = offerNews(state) || (state.step ? noWin(state.step) : "");

    if (chair === null) return { text: news || _("You are watching"), buttons: [] };
    if (this.confirming) return this.confirmation();
    if (offer && offer.by !== chair)
      return this.yesOrNo(news, { type: "answer", offer: offer.kind });
    if (aim && step) {
      return {
        text: step.forbidden[aim] ? whyForbidden(step.forbidden[aim]) : "",
        buttons: [
          this.button(
            "play",
            format(step.kind === "offer" ? _("Offer %s") : _("Play %s"), aim),
            { type: "act", action: aim },
            "suggested",
          ),
        ],
      };
    }
    if (step && step.points && step.points.length === 0)
      return { text: "", buttons: this.choiceButtons(step, chairs[chair].colour) };
    if (chairs[1 - chair].coach && !chairs[chair].coach && !state.result) {
      return this.yesOrNo(
        format(_("%s would like to use hints and analysis in this game"), nameOf(state, 1 - chair)),
        { type: "coach" },
      );
    }
    if (state.result) return { text: news, buttons: this.requestButtons() };
    if (!news && !chairs[1 - chair].present)
      return { text: format(_("%s is away"), nameOf(state, 1 - chair)), buttons: [] };
    return {
      text:
        news ||
        (step && matchMedia("(pointer: coarse)").matches
          ? _("Tap a point to aim, and again to play")
          : ""),
      buttons: [],
    };
  }

  /** @returns {Button[]} */
  requestButtons() {
    const {
      result,
      chairs,
      you: { chair },
    } = this.state;
    const step = this.ownStep();
    /** @type {(offer: OfferKind, label: string, look?: string) => Button} */
    const offering = (offer, label, look) => ({
      ...this.button(offer, label, { type: "offer", offer }, look),
      disabled: chair === null || !chairs[chair].can_offer.includes(offer),
    });
    const download = {
      name: "download",
      label: _("Download the Game"),
      run: () => this.connection.send({ type: "record" }),
    };

    if (chair === null) return [download];
    if (result) return [download, offering("rematch", _("Rematch"), "suggested")];
    return [
      offering("take-back", _("Take Back")),
      offering("draw", _("Offer a Draw")),
      ...(step && step.choices.includes("pass")
        ? [this.button("pass", C_("move", "Pass"), { type: "act", action: "pass" })]
        : []),
      { name: "resign", label: _("Resign"), run: () => this.confirm("resign") },
    ];
  }

  /** @returns {Button[]} */
  moreButtons() {
    const { you, chairs, result } = this.state;
    /** @type {Button[]} */
    const buttons = [
      {
        name: "numbers",
        label: this.numbers ? _("Hide Move Numbers") : _("Show Move Numbers"),
        run: () => {
          this.numbers = !this.numbers;
          this.show();
        },
      },
    ];

    if (you.chair !== null && !result)
      buttons.push({
        name: "save",
        label: _("Download the Game"),
        run: () => this.connection.send({ type: "record" }),
      });
    if (you.chair !== null && chairs.every(({ coach }) => coach))
      buttons.push(this.button("coach", _("Forbid Hints"), { type: "coach", yes: false }));
    if (you.invitation)
      buttons.push({ name: "free", label: _("Free the Seat"), run: () => this.confirm("free") });
    return buttons;
  }

  drawStones() {
    const pending = this.connection.pendingAction();
    const hover = this.hover && !this.objection(this.hover) ? this.hover : "";

    drawPosition(this.state, {
      aim: this.aim,
      numbers: this.numbers,
      ghost: /^[a-z]\d/.test(pending) ? pending : this.aim || hover,
    });
  }

  show() {
    const text = this.connection.online
      ? status(this.state)
      : _("The connection was lost. Trying again…");
    const question = this.question();

    document.title = text + " – " + _("Wuzi");
    setTexts({ status: text, "question-text": question.text });
    byId("status").classList.toggle("offline", !this.connection.online);
    byId("status").classList.toggle("long", text.length > LONG_STATUS);
    byId("question").classList.toggle("urgent", Boolean(question.urgent));
    byId("points").classList.toggle("active", Boolean(this.ownStep()));
    setButtons("question-buttons", question.buttons);
    setButtons(
      "requests",
      this.state.result && this.state.you.chair !== null ? [] : this.requestButtons(),
    );
    setButtons("more-buttons", this.moreButtons());
    this.drawStones();
  }
}
