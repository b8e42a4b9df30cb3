// The socket to the host. It connects again by itself, and repeats requests that were not answered.

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./protocol.js").State} State */

const VERSION = 1;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 3000;

// The host pings every ten seconds, and answers a request at once. A phone can lose its connection
// without a word.
const SILENCE_MS = 25000;
const ANSWER_MS = 6000;

const ANSWERED_BY_STATE = ["act", "resign", "offer", "answer", "say", "coach", "free"];

export class Connection {
  /**
   * @param {string} key empty for the front page
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(key, onMessage, onLost) {
    this.key = key;
    this.onMessage = onMessage;
    this.onLost = onLost;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.online = false;
    this.stopped = false;
    this.timer = 0;
    this.retryMs = 0;
    this.lastId = 0;
    this.revision = 0;
    /** @type {Request[]} */
    this.unanswered = [];
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.open();
    });
    addEventListener("online", () => this.open());
    this.open();
  }

  open() {
    if (this.stopped) return;
    this.drop();
    this.socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.socket.onopen = () =>
      this.transmit({ type: "hello", version: VERSION, ...(this.key ? { key: this.key } : {}) });
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.retry();
    this.expectWithin(SILENCE_MS);
  }

  drop() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    clearTimeout(this.timer);
    this.socket = null;
    this.online = false;
  }

  stop() {
    this.stopped = true;
    this.drop();
  }

  retry() {
    this.drop();
    this.retryMs = Math.min(Math.max(2 * this.retryMs, FIRST_RETRY_MS), LAST_RETRY_MS);
    this.timer = setTimeout(() => this.open(), this.retryMs);
    this.onLost();
  }

  /** @param {number} time */
  expectWithin(time) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), time);
  }

  /** @param {Request} request */
  transmit(request) {
    if (this.socket) this.socket.send(JSON.stringify(request));
  }

  /** @param {Request} request */
  send(request) {
    const numbered = { ...request, id: ++this.lastId, revision: this.revision };

    if (ANSWERED_BY_STATE.includes(request.type)) this.unanswered.push(numbered);
    if (!this.online) return;
    this.transmit(numbered);
    this.expectWithin(ANSWER_MS);
  }

  /** The action that is on its way to the host, or "". */
  pendingAction() {
    const request = this.unanswered.find(({ type }) => type === "act");

    return request ? String(request.action) : "";
  }

  /** @param {State} state */
  takeState(state) {
    this.key = state.you.seat || this.key;
    this.revision = state.revision;
    if (!this.online) {
      // A move that names an earlier revision was played, or can no longer be.
      this.unanswered = this.unanswered.filter(
        ({ type, revision }) =>
          revision === state.revision || type === "say" || (type === "resign" && !state.result),
      );
      this.unanswered.forEach((request) => this.transmit(request));
    }
    this.unanswered = this.unanswered.filter(({ id }) => id > state.you.done);
  }

  /** @param {Message} message */
  receive(message) {
    this.expectWithin(SILENCE_MS);
    if (message.type === "ping") this.transmit({ type: "pong" });
    if (message.type === "state") this.takeState(message);
    if (message.type === "refusal")
      this.unanswered = this.unanswered.filter(({ id }) => id !== message.id);
    if (message.type === "state" || message.type === "lobby") {
      this.online = true;
      this.retryMs = 0;
    }
    this.onMessage(message);
  }
}
