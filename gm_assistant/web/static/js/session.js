// One open game: its state as the server last gave it, and all that changes it.
// Fires "change" for a new state, "played" after a move of this tab's, and "busy" around each request.

import { call, gamePath } from "./api.js";
import { thisTab } from "./memory.js";
import { toast, toastFailure } from "./toasts.js";

const POLL_MS = 1000;
const MOST_ASIDES = 30;

export class Session extends EventTarget {
  busy = false;
  connected = true;
  // The step whose prose a model is writing.
  narrating = null;
  // Whether the journal has steps before those loaded.
  hasEarlier = false;
  #entries = [];
  // Goes up with each move, so that a poll that was overtaken by one is dropped.
  #moves = 0;

  constructor(state) {
    super();
    this.name = state.name;
    this.#take(state);
    // What was said between steps. The journal holds none of it.
    this.asides = thisTab.get(`asides ${this.name}`, []).filter((aside) => aside.game === state.identity);
  }

  static async open(name) {
    return new Session(await call("GET", gamePath(name)));
  }

  get scene() {
    return this.state.scene;
  }

  get entries() {
    return this.#entries;
  }

  call(method, path, options) {
    return call(method, gamePath(this.name, path), options);
  }

  on(event, listener) {
    this.addEventListener(event, listener);
  }

  /** Keeps up with other tabs and with the terminal until `signal` aborts. */
  async follow(signal) {
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(), { signal });
    while (!signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!signal.aborted && !document.hidden && !this.busy) await this.refresh();
    }
  }

  async refresh() {
    const moves = this.#moves;
    try {
      const state = await this.call("GET", "", { query: { unless: this.state.stamp } });
      const news = state && moves === this.#moves;
      if (news) this.#take(state);
      if (news || !this.connected) this.#connect(true);
    } catch (failure) {
      if (!this.connected) return;
      toastFailure(failure);
      this.#connect(false);
    }
  }

  say(line) {
    return this.#play("/say", { line }, line);
  }

  /** A typed command. The label of its button is what the story shows. */
  send(command, label) {
    return this.#play("/send", { command }, label);
  }

  /** An answer names its question, so that it is never taken for the answer to another. */
  answer(command, label) {
    return this.send({ ...command, question: this.state.question?.id }, label);
  }

  act(move) {
    return this.#play("/act", { intents: [move.intent] }, move.label);
  }

  undo() {
    return this.#play("/undo", {}, "");
  }

  async configure(settings) {
    this.#take(await this.call("PATCH", "", { body: settings }));
    this.#fire("change");
  }

  async loadEarlier() {
    const { entries, earlier } = await this.call("GET", "/history", { query: { before: this.#entries[0].number } });
    this.#entries = [...entries.filter((entry) => entry.number < this.#entries[0].number), ...this.#entries];
    this.hasEarlier = earlier;
    this.#fire("change");
  }

  /** Whether the table heard it. */
  async #play(path, body, line) {
    if (this.busy) return false;
    this.#setBusy(true);
    try {
      const { told, state, notices } = await this.call("POST", path, { body: { ...body, version: this.state.version } });
      this.#take(state);
      notices.forEach(toast);
      const step = told.reply.step;
      if (step === null) this.#setAside({ ...told, line });
      else if (state.model) this.#narrate(step);
      // What a character has earned is told after its step is saved, so the history lacks it.
      const saved = this.#entries.find((entry) => entry.number === step)?.reply;
      if (saved && saved.notice !== told.reply.notice) toast(told.reply.notice);
      this.#fire("change");
      this.#fire("played", told.reply);
      return true;
    } catch (failure) {
      toastFailure(failure);
      await this.refresh();
      return false;
    } finally {
      this.#setBusy(false);
    }
  }

  async #narrate(step) {
    this.narrating = step;
    await this.call("POST", "/retell", { body: { step } }).then(({ notices }) => notices.forEach(toast), toastFailure);
    if (this.narrating === step) this.narrating = null;
    await this.refresh();
    this.#fire("change");
  }

  #take(state) {
    const { entries, earlier } = state.history;
    // Pages loaded earlier stay, as long as they still join up with the latest one.
    const joint = this.#entries.findIndex((entry) => entry.number === entries[0].number);
    this.#entries = [...this.#entries.slice(0, Math.max(0, joint)), ...entries];
    if (joint <= 0) this.hasEarlier = earlier;
    this.state = state;
  }

  #setAside(told) {
    const { head, version, identity } = this.state;
    const aside = { ...told, after: head, version, game: identity, key: `${Date.now()} ${this.#moves}` };
    this.asides = [...this.asides, aside].slice(-MOST_ASIDES);
    thisTab.set(`asides ${this.name}`, this.asides);
  }

  #setBusy(busy) {
    this.busy = busy;
    this.#moves += 1;
    this.#fire("busy");
  }

  #connect(connected) {
    this.connected = connected;
    this.#fire("change");
  }

  #fire(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
