// The second half of a double click would land on whatever the first half put under the pointer.

const PAUSE = 500; // milliseconds
const SLOP = { mouse: 6, touch: 24 }; // pixels

/** A key that is held down is the keyboard's double click, on the map and on Play as well as in the menu. */
function ignoreHeldEnter(event) {
  if (!event.repeat || event.key !== "Enter" || event.target.matches?.("textarea")) return;
  event.preventDefault();
  event.stopPropagation();
}

export class DoubleClicks {
  #last = null;

  /** After a click on a button that matches `selector`, another in the same spot does nothing for a moment. */
  constructor(selector) {
    for (const type of ["pointermove", "pointerdown"]) addEventListener(type, (event) => this.#moved(event), true);
    addEventListener("click", (event) => this.#clicked(event, selector), true);
    addEventListener("keydown", ignoreHeldEnter, true);
  }

  /** The moment begins again when the buttons change, however long the server took. */
  redrawn() {
    if (this.#last) this.#last.time = performance.now();
  }

  #moved({ clientX, clientY, pointerType }) {
    const slop = SLOP[pointerType] ?? SLOP.touch;
    if (this.#last && Math.hypot(clientX - this.#last.x, clientY - this.#last.y) > slop) this.#last = null;
  }

  #clicked(event, selector) {
    if (!event.detail) return; // made by a key
    if (this.#last && (event.detail > 1 || performance.now() - this.#last.time < PAUSE)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const click = { x: event.clientX, y: event.clientY, time: performance.now() };
      this.#last = event.target.closest(selector) && click;
    }
  }
}
