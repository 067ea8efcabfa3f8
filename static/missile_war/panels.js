// What stands around the canvas: budgets, the government, the palette and the list of faults.

import { svg } from "./canvas.js";

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function gauge({ label, value, share, over }) {
  const bar = share === null ? [] : [element("progress", { value: share, ariaHidden: true })];
  return element("div", { className: over ? "bad" : "" }, element("dt", {}, label), element("dd", {}, value, ...bar));
}

function swatch({ id, colour, picture }) {
  const sign = picture ? svg("path", { d: picture }) : svg("text", { x: 10, y: 14.5 }, id.toUpperCase());
  const ground = svg("rect", { width: 20, height: 20, rx: 3, fill: colour });
  return svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, ground, sign);
}

function inkButton(ink) {
  const radio = element("input", { type: "radio", name: "ink", value: ink.id, ariaLabel: ink.name });
  const words = [element("span", {}, ink.name), element("small", {}, ink.price)];
  return element("label", { title: ink.name }, radio, swatch(ink), ...words);
}

function optionBox({ id, name, price, help }) {
  const words = element("span", {}, element("b", {}, name), ` ${price}`, element("small", {}, help));
  const box = element("input", { type: "checkbox", name: "option", value: id });
  return element("label", { className: "check" }, box, words);
}

export class Panels {
  /** `point(index, reveal)` singles out a fault on the canvas. */
  constructor(root, { send, point }) {
    Object.assign(this, { root, point, inks: [], chosen: null, drawn: new Map() });
    this.part("policies").open = matchMedia("(min-width: 1200px)").matches;
    root.addEventListener("change", ({ target }) => {
      if (target.name === "ink") this.choose(target.value);
      if (target.name !== "option" && target !== this.part("government")) return;
      const options = [...root.querySelectorAll("[name=option]:checked")].map((box) => box.value);
      send({ do: "govern", government: this.part("government").value, options });
    });
  }

  part(name) {
    return this.root.querySelector(`[data-${name}]`);
  }

  get ink() {
    return this.inks.find((ink) => ink.id === this.chosen) ?? this.inks[0];
  }

  get tool() {
    return this.root.querySelector("[name=tool]:checked").value;
  }

  choose(id) {
    this.chosen = id;
    for (const radio of this.root.querySelectorAll("[name=ink]")) radio.checked = radio.value === this.ink.id;
    this.part("ink-help").replaceChildren(element("b", {}, `${this.ink.name}. `), this.ink.help);
  }

  /** Leaves a list that has not changed, and with it the keyboard's focus. */
  fill(holder, items, draw) {
    const key = JSON.stringify(items);
    if (this.drawn.get(holder) !== key) holder.replaceChildren(...items.map(draw));
    this.drawn.set(holder, key);
  }

  show({ gauges, inks, governments, options, faults, unread }) {
    this.fill(this.part("gauges"), gauges, gauge);
    for (const [group, its] of Object.entries(inks)) this.fill(this.part(`inks=${group}`), its, inkButton);
    this.inks = Object.values(inks).flat();
    this.choose(this.chosen);
    this.showGovernment(governments, options);
    this.fill(this.part("faults"), faults, (fault, index) => this.fault(fault, index));
    this.part("legal").hidden = faults.some((fault) => fault.refuses);
    this.part("unread").hidden = !unread;
    this.part("edit=propose").hidden = !inks.provinces.length;
  }

  showGovernment(governments, options) {
    const select = this.part("government");
    const entry = ({ id, name, price }) => new Option(`${name} · ${price}`, id);
    if (select.length === 1) select.append(...governments.map(entry));
    const chosen = governments.find((government) => government.taken);
    select.value = chosen?.id ?? "";
    this.part("policies").hidden = !chosen;
    this.part("effects").textContent = chosen?.help ?? "";
    this.fill(this.part("options"), options.map(({ taken, ...option }) => option), optionBox);
    this.root.querySelectorAll("[name=option]").forEach((box, index) => (box.checked = options[index].taken));
  }

  fault({ text, clause, refuses, cells }, index) {
    const link = element("a", { href: `${this.root.dataset.rulebook}#${clause}`, target: "_blank" }, clause);
    const words = cells.length
      ? element("button", { type: "button", onclick: () => this.point(index, true) }, text)
      : element("span", {}, text);
    const item = element("li", { className: refuses ? "refused" : "doubtful" }, words, link);
    item.addEventListener("pointerenter", () => this.point(index));
    item.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.point());
    return item;
  }
}
