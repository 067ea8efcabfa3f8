// Draws the click menu and what it lights on the map, and tells `on` what the player does with it.

import { DoubleClicks } from "./double-click.js";
import { approach, highlight, reveal, select } from "./map.js";

const FEW = 8; // more places than this go in a list, and are picked on the map
const NEARBY = 24; // so few places are a unit's surroundings, and the map moves to show them
const NO_MENU = { options: [] };

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function button(label, hint, onclick) {
  const node = element("button", label, { onclick });
  if (hint) node.append(" ", element("small", hint));
  return node;
}

export class MenuView {
  constructor(root, map, on) {
    Object.assign(this, { root, map, on, listed: [] });
    for (const name of ["prompt", "notice", "given", "options", "list", "places", "amount", "written", "changing"]) {
      this[name] = root.querySelector(`[data-${name}]`);
    }
    this.number = this.amount.elements[0];
    this.doubleClicks = new DoubleClicks(`#${root.id} button:not([data-do=back])`);
    for (const name of ["open", "remove", "back", "close"]) this.button(name).addEventListener("click", on[name]);
    for (const area of [root, map]) area.addEventListener("keydown", (event) => event.key === "Escape" && on.close());
    this.listenToList();
    this.listenToAmount();
  }

  button(name) {
    return this.root.querySelector(`[data-do=${name}]`);
  }

  says(name) {
    return this.root.querySelector("template").content.querySelector(`[data-says=${name}]`).textContent;
  }

  /** Arrows and letters change a closed list at each press, so after them it waits for Enter. */
  listenToList() {
    let browsing = false;
    const choose = (event) => {
      event.preventDefault();
      const option = this.listed.find(({ token }) => token === this.places.value);
      if (option) this.on.pick(option);
    };
    this.places.addEventListener("pointerdown", () => (browsing = false));
    this.places.addEventListener("keydown", (event) => {
      browsing = event.key !== "Enter" && event.key !== " " && !event.altKey;
      if (event.key === "Enter" && this.places.value) choose(event);
    });
    this.places.addEventListener("change", (event) => {
      this.list.elements[1].hidden = !browsing;
      if (!browsing) choose(event);
    });
    this.list.addEventListener("submit", choose);
  }

  listenToAmount() {
    this.number.addEventListener("input", () => this.showPrice());
    this.number.addEventListener("change", () => this.number.validity.valid && this.on.typed());
    this.amount.addEventListener("submit", (event) => {
      event.preventDefault();
      this.on.pick({ token: this.value });
    });
  }

  /** As the server reads numbers: a box also takes 07 and 7e3. */
  get value() {
    return String(this.number.valueAsNumber);
  }

  /** Says something where the player is looking. With `retry` it is a failure, and can be tried again. */
  tell(text, { failed = false, retry = null } = {}) {
    if (this.notice.contains(document.activeElement)) this.prompt.focus({ preventScroll: true });
    this.notice.hidden = !text;
    this.notice.className = failed ? "note error" : "note warning";
    this.notice.firstElementChild.textContent = text;
    Object.assign(this.button("retry"), { hidden: !retry, onclick: retry });
    if (text) this.notice.scrollIntoView({ block: "nearest" });
  }

  showWritten(line) {
    this.written.hidden = !line;
    this.written.querySelector("samp").textContent = line ?? "";
  }

  draw(order, { staysOpen, shown }) {
    const { menu = NO_MENU, place, given = [], typed } = order.step ?? {};
    const onMap = menu.options.filter((option) => option.place);
    const listed = !place && onMap.length > FEW ? onMap : [];
    const hadFocus = this.root.contains(document.activeElement);
    const prompt = menu.draft && menu.draft === menu.prompt ? this.says("drafted") : menu.prompt;
    this.prompt.textContent = menu.confirm || prompt || this.says(shown ? "idle" : "waiting");
    this.root.scrollTop = 0;
    this.changing.hidden = !order.replacing;
    this.changing.querySelector("samp").textContent = order.replaced ?? "";
    this.drawGiven(given);
    this.drawButtons(menu.options.filter((option) => !(listed.length && option.place)));
    if (menu.confirm) this.options.append(button(this.says("yes"), menu.line, () => this.on.confirm()));
    this.drawList(listed);
    this.drawAmount(menu.amount, typed);
    this.button("open").hidden = !shown || Boolean(order.step && !order.line); // a given order need not be closed first
    this.button("back").hidden = order.steps.length < 2;
    this.button("close").hidden = order.steps.length < (staysOpen && !order.replacing ? 2 : 1);
    this.drawMap(order, staysOpen);
    this.doubleClicks.redrawn();
    this.moveFocus(menu, hadFocus);
  }

  /** Never to an option, where a second Enter would choose what has not been read. */
  moveFocus(menu, hadFocus) {
    // On a phone, the keyboard would come up over the map.
    const atHand = hadFocus || this.map.contains(document.activeElement);
    if (menu.amount && atHand && !matchMedia("(pointer: coarse)").matches) {
      this.number.focus({ preventScroll: true });
      this.number.select();
    } else if (hadFocus) {
      this.prompt.focus({ preventScroll: true });
    }
  }

  drawMap({ step, picked, replacing }, staysOpen) {
    const offered = (step?.menu.options ?? []).map((option) => option.place).filter(Boolean);
    const chosen = [...picked.map((option) => option.place), step?.place].filter(Boolean);
    highlight(this.map, picked.length || staysOpen || (replacing && offered.length <= NEARBY) ? offered : []);
    select(this.map, chosen);
    if (staysOpen && offered.length && (picked.length || !this.approached)) {
      approach(this.map, chosen.at(-1) ?? offered[0]);
      this.approached = true; // after that, only a pick moves a map that the player has zoomed out
    }
    if (picked.length && offered.length <= NEARBY) reveal(this.map, [...chosen, ...offered]);
  }

  drawGiven(given) {
    const lines = new Map(given.map((order) => [order.line, order]));
    const offer = (order) => button(this.says("change"), order.text, () => this.on.change(order));
    this.given.replaceChildren(...[...lines.values()].map(offer));
  }

  drawButtons(options) {
    this.options.replaceChildren(
      ...options.flatMap((option, index) => {
        const node = button(option.label, option.hint, () => this.on.pick(option));
        node.dataset.token = option.token;
        const heads = option.group && option.group !== options[index - 1]?.group;
        return heads ? [element("p", option.group, { className: "kicker" }), node] : [node];
      }),
    );
  }

  drawList(options) {
    const entry = ({ label, hint, token }) => new Option([label, hint].filter(Boolean).join(" · "), token);
    this.listed = options;
    this.places.replaceChildren(this.places.options[0], ...options.map(entry));
    this.list.hidden = !options.length;
    this.clearList();
  }

  clearList() {
    this.places.value = "";
    this.list.elements[1].hidden = true;
  }

  drawAmount(amount, typed) {
    this.amount.hidden = !amount;
    if (!amount) return;
    this.unitPrice = amount.unit_price;
    Object.assign(this.number, { min: amount.low, max: amount.high, step: amount.step });
    this.number.value = typed ?? amount.initial;
    this.showPrice();
  }

  showPrice() {
    const [total, { lang }] = [this.unitPrice * this.number.value, document.documentElement];
    this.amount.querySelector("[data-price]").hidden = this.unitPrice === null;
    this.amount.querySelector("output").value = total.toLocaleString(lang, { maximumFractionDigits: 2 });
  }
}
