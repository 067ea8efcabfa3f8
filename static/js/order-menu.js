// Orders by clicking. The server says what may come next, so nothing here knows a rule.

import { approach, highlight, reveal, select } from "./map.js";

const FEW = 8; // more places than this go in a list, and are picked on the map
const NEARBY = 24; // so few places are a unit's surroundings, and the map moves to show them

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

export class OrderMenu {
  /** `ask(tokens)` gives the server's menu, and `onLine` gets each finished order. */
  constructor(root, map, ask, onLine) {
    Object.assign(this, { root, map, ask, onLine, picked: [], menu: null, asked: 0 });
    [this.prompt, this.options, this.places, this.amount] = ["prompt", "options", "places", "amount"].map((name) =>
      root.querySelector(`[data-${name}]`),
    );
    this.button("open").onclick = () => this.go([]);
    this.button("back").onclick = () => this.go(this.picked.slice(0, -1));
    this.button("close").onclick = () => this.rest();
    this.places.onchange = () => this.pick(this.menu.options.find((option) => option.token === this.places.value));
    this.amount.oninput = () => this.showPrice();
    this.amount.onsubmit = (event) => {
      event.preventDefault();
      this.pick({ token: this.amount.elements[0].value });
    };
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.rest());
    map.addEventListener("map:pick", (event) => root.hidden || this.finishing || this.pickPlace(event.detail.place));
  }

  button(name) {
    return this.root.querySelector(`[data-do=${name}]`);
  }

  /** Where orders are played at once, the menu stays open between them. */
  start({ shown, staysOpen }) {
    this.root.hidden = !shown;
    this.staysOpen = shown && staysOpen;
    this.rest();
  }

  /** Resolves to whether the sheet may be saved: not while an order is being written to it. */
  async finish() {
    return !this.finishing;
  }

  rest() {
    this.asked++;
    [this.picked, this.menu] = [[], null];
    this.draw({ prompt: this.prompt.dataset.idle, options: [] });
    if (this.staysOpen) this.go([]);
  }

  /** Gives false if a later click overtook this one. */
  async load(picked) {
    const asked = ++this.asked;
    this.root.ariaBusy = true;
    const menu = await this.ask(picked.map((option) => option.token)).catch(() => ({}));
    if (asked !== this.asked) return false;
    [this.picked, this.menu] = [picked, { options: [], ...menu }];
    return true;
  }

  async go(picked) {
    if (!(await this.load(picked))) return;
    const { line } = this.menu;
    if (!line) return this.draw(this.menu);
    this.finishing = true;
    await this.onLine(line);
    this.finishing = false;
    this.rest();
  }

  pick(option) {
    return option && !this.finishing && this.go([...this.picked, option]);
  }

  async pickPlace(place) {
    const there = () => this.menu.options.filter((option) => option.place === place);
    // A click on something that is not offered starts a new order there.
    if (!this.menu || !there().length) {
      const before = [this.picked, this.menu];
      if (!(await this.load([]))) return;
      if (!there().length) {
        [this.picked, this.menu] = before;
        this.root.ariaBusy = false;
        return;
      }
    }
    if (there().length === 1) return this.pick(there()[0]);
    this.draw({ ...this.menu, options: there() }, place);
  }

  draw({ prompt, error, options, amount }, place) {
    const onMap = options.filter((option) => option.place);
    const listed = !place && onMap.length > FEW ? onMap : [];
    const hadFocus = this.root.contains(document.activeElement);
    this.prompt.textContent = error || prompt || this.prompt.dataset.idle;
    this.drawButtons(options.filter((option) => !(listed.length && option.place)));
    this.drawList(listed);
    this.drawAmount(amount);
    this.button("open").hidden = Boolean(this.menu);
    this.button("back").hidden = !this.picked.length;
    this.button("close").hidden = !this.menu || (this.staysOpen && !this.picked.length && !place);
    highlight(this.map, this.picked.length || this.staysOpen ? onMap.map((option) => option.place) : []);
    select(this.map, [...this.picked.map((option) => option.place), place].filter(Boolean));
    if (this.staysOpen && onMap.length && (this.picked.length || !this.approached)) {
      approach(this.map, this.picked.findLast((option) => option.place)?.place ?? onMap[0].place);
      this.approached = true; // after that, only a pick moves a map that the player has zoomed out
    }
    if (this.picked.length && onMap.length <= NEARBY) reveal(this.map, [...this.picked, ...onMap].map((option) => option.place));
    this.root.ariaBusy = false;
    if (hadFocus) this.root.querySelector("[data-options] button, [data-amount]:not([hidden]) input, [data-places]:not([hidden]), [data-do=open]:not([hidden])")?.focus({ preventScroll: true });
  }

  drawButtons(options) {
    this.options.replaceChildren(
      ...options.flatMap((option, index) => {
        // The second half of a double click would land on whatever is offered next.
        const button = element("button", option.label, { onclick: (click) => click.detail > 1 || this.pick(option) });
        button.dataset.token = option.token;
        if (option.hint) button.append(element("small", option.hint));
        const heads = option.group && option.group !== options[index - 1]?.group;
        return heads ? [element("p", option.group, { className: "kicker" }), button] : [button];
      }),
    );
  }

  drawList(options) {
    const entries = options.map((option) => new Option([option.label, option.hint].filter(Boolean).join(" · "), option.token));
    this.places.replaceChildren(this.places.options[0], ...entries);
    this.places.value = "";
    this.places.hidden = !options.length;
  }

  drawAmount(amount) {
    this.amount.hidden = !amount;
    if (!amount) return;
    Object.assign(this.amount.elements[0], { min: amount.low, max: amount.high, step: amount.step, value: amount.initial });
    this.showPrice();
  }

  showPrice() {
    const price = this.menu.amount.unit_price;
    this.amount.querySelector("[data-price]").hidden = price === null;
    const total = price * this.amount.elements[0].value;
    this.amount.querySelector("output").value = total.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2 });
  }
}
