// What can be done now, with its odds and the squares within reach. It is fetched after each state,
// so that working it out never holds up a result.

const NONE = { moves: [], reach: [] };

export class Options extends EventTarget {
  current = NONE;
  // While true, `current` belongs to an earlier state.
  stale = true;
  #wanted;

  constructor(session) {
    super();
    session.on("change", () => this.#load(session));
  }

  async #load(session) {
    const wanted = session.connected && session.state.stamp;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#set(this.current, true);
    const found = await session.call("GET", "/moves").catch(() => NONE);
    if (wanted === this.#wanted) this.#set(found, false);
  }

  #set(current, stale) {
    Object.assign(this, { current, stale });
    this.dispatchEvent(new Event("change"));
  }
}
