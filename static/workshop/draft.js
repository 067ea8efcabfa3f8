// The draft as the GM sees it: the server's last answer, with the changes that are still on their way.

import { request } from "../js/request.js";

const PATIENCE = 60_000;
const token = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

// What can be shown before the server answers. Its answer replaces all of it.
const FORESEEN = {
  name: (places, { place, name }) => Object.assign(places.get(place) ?? {}, { name }),
  paint: (places, change) => each(places, change, (place) => place.sea || (place[change.kind] = change.id)),
  mark: (places, change) => each(places, change, (place) => (place[change.mark] = change.on)),
  out: (places, change) => change.places.forEach((id) => places.delete(id)),
  merge: (places, change) => places.delete(change.places[1]),
  border(places, { places: [a, b], way }) {
    for (const [place, other] of [[places.get(a), b], [places.get(b), a]].filter(([place]) => place)) {
      place.neighbours = place.neighbours.filter((id) => id !== other).concat(way === "none" ? [] : [other]);
    }
  },
};

function each(places, change, act) {
  change.places.map((id) => places.get(id)).filter(Boolean).forEach(act);
}

/** Dispatches `change` whenever there is something new to show. */
export class Draft extends EventTarget {
  trouble = ""; // why the last change was refused, or could not be sent
  failed = false; // changes wait for `flush`
  waiting = [];
  #sending = false;

  constructor(url, state) {
    super();
    Object.assign(this, { url, state });
    this.#show();
    addEventListener("beforeunload", (event) => this.waiting.length && event.preventDefault());
    addEventListener("online", () => this.flush());
  }

  /** Takes an edit of `map_edits.py`, "undo" or "redo". Gives whether it was made. */
  send(change) {
    this.trouble = "";
    const made = new Promise((settle) => this.waiting.push({ change, token: token(), settle }));
    this.flush();
    this.#show();
    return made;
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    if (this.failed) Object.assign(this, { failed: false, trouble: "" });
    while (this.waiting.length && !this.failed) {
      const { change, token } = this.waiting[0];
      const body = { revision: this.state.revision, token, change };
      try {
        this.#take(await request(this.url, { body, patience: PATIENCE }));
      } catch (failure) {
        Object.assign(this, { failed: true, trouble: failure.message });
      }
      this.#show();
    }
    this.#sending = false;
  }

  #take({ refused, stale, ...state }) {
    Object.assign(this.state, state);
    if (refused) this.trouble = refused;
    // Whatever else waits was also meant for a map that has since been changed elsewhere.
    for (const { settle } of this.waiting.splice(0, stale ? Infinity : 1)) settle(!refused);
  }

  #show() {
    this.places = new Map(this.state.places.map((place) => [place.id, { ...place }]));
    for (const { change } of this.waiting) FORESEEN[change.edit]?.(this.places, change);
    this.dispatchEvent(new Event("change"));
  }
}
