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
  outcome,
  status,
  whyForbidden,
} from "./narrate.js";
import { drawBoard, drawPosition } from "./picture.js";
import { showPlayers } from "./players.js";
import { buildPoints, labelPoints, listenToPoints } from "./points.js";
import { download, followRecord } from "./record.js";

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
    this.hasPlayed = false;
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
    if (changed) setTexts({ spoken: join(moved ? lastMove(state) : "", status(state)) });
    this.state = state;
    followRecord(this.connection, state);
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
    this.hasPlayed = this.hasPlayed || request.type === "act";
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

  /**
   * @param {Step} step
   * @returns {Question}
   */
  aiming({ forbidden, kind }) {
    const foul = forbidden[this.aim];

    return {
      text: foul ? join(whyForbidden(foul), _("A forbidden move loses")) : "",
      buttons: [
        this.button(
          "play",
          format(kind === "offer" ? _("Offer %s") : _("Play %s"), this.aim),
          { type: "act", action: this.aim },
          foul ? "destructive" : "suggested",
        ),
      ],
    };
  }

  /** What there is to say when nothing is asked. */
  remark() {
    const { state } = this;
    const away = state.chairs.findIndex(({ seated, present }) => seated && !present);
    const news = offerNews(state) || (state.step ? noWin(state.step) : "");

    if (!this.connection.online) {
      return state.result
        ? _("The host has closed, or cannot be reached")
        : _("Keep this page open. The game goes on from here when the host is back.");
    }
    if (away >= 0) return join(format(_("%s is away"), nameOf(state, away)), news);
    if (state.you.chair === null) return news || _("You are watching");
    return !news && this.ownStep() && !this.hasPlayed && matchMedia("(pointer: coarse)").matches
      ? _("Tap a point to aim, and again to play")
      : news;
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

    if (chair === null) return { text: this.remark(), buttons: [] };
    if (this.confirming) return this.confirmation();
    if (offer && offer.by !== chair)
      return this.yesOrNo(offerNews(state), { type: "answer", offer: offer.kind });
    if (aim && step) return this.aiming(step);
    if (step && step.points && step.points.length === 0)
      return { text: "", buttons: this.choiceButtons(step, chairs[chair].colour) };
    if (chairs[1 - chair].coach && !chairs[chair].coach && !state.result) {
      return this.yesOrNo(
        format(_("%s would like to use hints and analysis in this game"), nameOf(state, 1 - chair)),
        { type: "coach" },
      );
    }
    return { text: this.remark(), buttons: state.result ? this.requestButtons() : [] };
  }

  /** @returns {Button} */
  downloadButton() {
    return { name: "download", label: _("Download"), run: () => download(this.connection) };
  }

  /** @returns {Button[]} */
  requestButtons() {
    const {
      result,
      chairs,
      offer: pending,
      you: { chair },
    } = this.state;
    const step = this.ownStep();
    /** @type {(offer: OfferKind, label: string, look?: string) => Button} */
    const offering = (offer, label, look) => ({
      ...this.button(offer, label, { type: "offer", offer }, look),
      disabled: chair === null || Boolean(pending) || !chairs[chair].can_offer.includes(offer),
    });

    if (chair === null) return [];
    if (result) return [offering("rematch", _("Rematch"), "suggested"), this.downloadButton()];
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
    const { you, chairs } = this.state;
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

    buttons.push({ ...this.downloadButton(), name: "save", label: _("Download the Game") });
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
    const { result, chairs, you } = this.state;
    const offline = !this.connection.online && !result;
    const text = offline ? _("The connection was lost. Trying again…") : status(this.state);
    const question = this.question();
    const won = result && you.chair !== null && chairs[you.chair].colour === result.winner;

    document.title = text + " – " + _("Wuzi");
    setTexts({
      status: text,
      headline: result ? outcome(this.state, result) : "",
      "question-text": question.text,
      asked: join(offline ? text : "", question.text),
    });
    byId("status").classList.toggle("offline", offline);
    byId("question").classList.toggle("ended", Boolean(result));
    byId("question").classList.toggle("won", Boolean(won));
    byId("status").classList.toggle("long", text.length > LONG_STATUS);
    byId("question").classList.toggle("urgent", Boolean(question.urgent));
    byId("points").classList.toggle("active", Boolean(this.ownStep()));
    setButtons("question-buttons", question.buttons);
    setButtons("requests", result ? [] : this.requestButtons());
    setButtons("more-buttons", this.moreButtons());
    this.drawStones();
  }
}
