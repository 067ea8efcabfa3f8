// What part of a map is in sight. gamemaster/atlas/zoom.py explains the data- attributes.

const SETTLE_MS = 140;
const TOKEN_SIZE = 1.1; // of names and counters, once there is room for them

export const numbers = (text) => text.split(" ").map(Number);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class View {
  // x and y are the map's point in the middle of the box, and pixel is map units to a pixel.
  x = 0;
  y = 0;
  pixel = 1;
  #painted = null;
  #timer = 0;
  #wanted; // the box that is kept in sight when the map changes size, until the player moves it

  constructor(map) {
    this.map = map;
    [this.width, this.height] = numbers(map.dataset.size);
    this.unit = Number(map.dataset.unit);
    this.#wanted = numbers(this.canvas.getAttribute("viewBox"));
    new ResizeObserver(() => this.#resized()).observe(map);
    this.#resized();
  }

  get canvas() {
    return this.map.querySelector(".map-canvas");
  }

  #resized() {
    this.across = this.map.clientWidth;
    this.down = this.map.clientHeight;
    if (this.#wanted) this.show(...this.#wanted);
    else this.paint();
  }

  show(left, top, width, height) {
    this.#wanted = [left, top, width, height];
    if (!this.across) return; // a map in a closed tab or fold has no size yet
    this.#set(left + width / 2, top + height / 2, Math.max(width / this.across, height / this.down));
    this.paint();
  }

  showAll() {
    this.show(0, 0, this.width, this.height);
  }

  pointAt(clientX, clientY) {
    const box = this.map.getBoundingClientRect();
    return {
      x: this.x + (clientX - box.left - box.width / 2) * this.pixel,
      y: this.y + (clientY - box.top - box.height / 2) * this.pixel,
    };
  }

  pan(dx, dy) {
    this.#set(this.x - dx * this.pixel, this.y - dy * this.pixel, this.pixel);
    this.#slide();
  }

  zoom(factor, about = { x: this.x, y: this.y }) {
    const pixel = this.#allowed(this.pixel / factor);
    const share = pixel / this.pixel;
    this.#set(about.x + (this.x - about.x) * share, about.y + (this.y - about.y) * share, pixel);
    this.#slide();
  }

  #allowed(pixel) {
    const whole = Math.max(this.width / this.across, this.height / this.down);
    return clamp(pixel, Math.min(this.unit / 6, whole / 4), whole);
  }

  #set(x, y, pixel) {
    this.pixel = this.#allowed(pixel);
    const within = (at, side, pixels) => {
      const half = Math.min(pixels * this.pixel, side) / 2;
      // Zoomed in, the edge may come as far as the middle, where the keyboard picks.
      const margin = half * Math.min(1, (2 * half) / side) ** 2;
      return clamp(at, margin, side - margin);
    };
    this.x = within(x, this.width, this.across);
    this.y = within(y, this.height, this.down);
  }

  // Moves what is already painted, which is cheap, and paints again when a zoom ends or an edge shows.
  #slide() {
    this.#wanted = null;
    const scale = this.#painted.pixel / this.pixel;
    const dx = (this.#painted.x - this.x) / this.pixel;
    const dy = (this.#painted.y - this.y) / this.pixel;
    if (Math.max(Math.abs(dx) / this.across, Math.abs(dy) / this.down) > scale - 0.5) return this.paint();
    this.canvas.parentElement.style.transform = `translate(${dx}px, ${dy}px) scale(${scale})`;
    clearTimeout(this.#timer);
    if (scale !== 1) this.#timer = setTimeout(() => this.#settle(), SETTLE_MS);
  }

  // On a slow device the timer may run out between two moves of one gesture, so wait for a quiet frame too.
  #settle() {
    const timer = this.#timer;
    requestAnimationFrame(() => setTimeout(() => timer === this.#timer && this.paint()));
  }

  paint({ fresh = false } = {}) {
    clearTimeout(this.#timer);
    if (!this.across) return;
    const { x, y, pixel, canvas } = this;
    const [width, height] = [this.across * pixel, this.down * pixel];
    canvas.setAttribute("viewBox", `${x - width} ${y - height} ${2 * width} ${2 * height}`);
    canvas.parentElement.style.transform = "";
    if (fresh || pixel !== this.#painted?.pixel) {
      for (const layer of canvas.querySelectorAll("[data-layer]")) layer.style.setProperty("--pixel", pixel);
      this.rescale(canvas);
    }
    this.#painted = { x, y, pixel };
  }

  rescale(root) {
    for (const node of root.querySelectorAll("[data-between]")) {
      const [near, far = Infinity] = numbers(node.dataset.between);
      node.setAttribute("display", near < this.pixel && this.pixel <= far ? "inline" : "none");
    }
    for (const node of root.querySelectorAll("[data-fit]")) {
      const scale = Math.min(this.pixel * TOKEN_SIZE, node.dataset.fit);
      if (node.dataset.pen) {
        const [width, ...dashes] = numbers(node.dataset.pen).map((length) => length * scale);
        node.setAttribute("stroke-width", width);
        if (dashes.length) node.setAttribute("stroke-dasharray", dashes.join(" "));
      } else {
        node.setAttribute("transform", `scale(${scale})`);
      }
    }
  }
}
