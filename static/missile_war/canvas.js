// The picture of one side of the field. A cell is [column, row], counted over the whole field as orders count it.

import { View } from "../js/map-view.js";

const MARGIN = 18; // for the numbers of rows and columns
const RULED_EVERY = 5;

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const cellOf = (place) => place.split(",").map(Number);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Canvas {
  constructor(root, { left, columns, rows, size }) {
    Object.assign(this, { root, left, columns, rows, size, cells: {}, faults: [] });
    this.element = this.part("canvas");
    const whole = `${columns * size + 2 * MARGIN} ${rows * size + 2 * MARGIN}`;
    this.element.dataset.size = whole;
    this.element.querySelector("svg").setAttribute("viewBox", `0 0 ${whole}`);
    this.part("field").setAttribute("transform", `translate(${MARGIN - left * size} ${MARGIN})`);
    this.rule();
    this.view = new View(this.element);
  }

  part(name) {
    return this.root.querySelector(`[data-${name}]`);
  }

  rule() {
    const { left, columns, rows, size } = this;
    const [x, width, height] = [left * size, columns * size, rows * size];
    for (const [name, value] of Object.entries({ x, width, height })) this.part("sea").setAttribute(name, value);
    const down = range(left, columns + 1).map((column) => `M${column * size} 0v${height}`);
    const across = range(0, rows + 1).map((row) => `M${x} ${row * size}h${width}`);
    this.part("lines").setAttribute("d", [...down, ...across].join(""));
    const ruled = (from, count) => range(from, count).filter((number) => number % RULED_EVERY === 0);
    this.part("rulers").append(
      ...ruled(left, columns).map((column) => this.label([column, -1], column)),
      ...ruled(0, rows).map((row) => this.label([left - 1, row], row)),
    );
  }

  label([column, row], text) {
    return svg("text", { x: (column + 0.5) * this.size, y: (row + 0.5) * this.size }, text);
  }

  squares(cells) {
    const { size } = this;
    return cells.map(([column, row]) => `M${column * size} ${row * size}h${size}v${size}h-${size}z`).join("");
  }

  within([column, row]) {
    return [clamp(column, this.left, this.left + this.columns - 1), clamp(row, 0, this.rows - 1)];
  }

  has(cell) {
    return String(this.within(cell)) === String(cell);
  }

  cellAt({ clientX, clientY }) {
    const { x, y } = this.view.pointAt(clientX, clientY);
    return [this.left + Math.floor((x - MARGIN) / this.size), Math.floor((y - MARGIN) / this.size)];
  }

  show({ layers, faults, cells }) {
    Object.assign(this, { cells, faults });
    this.part("picture").replaceChildren(...layers.map((layer) => this.layer(layer)));
    this.part("marks").replaceChildren(
      ...faults.map(({ refuses, area, outline }) =>
        svg("g", { class: refuses ? "fault" : "advice" }, svg("path", { d: area }), svg("path", { d: outline })),
      ),
    );
    this.showOverlays();
    if (this.cursor) this.setCursor(this.cursor);
  }

  layer({ id, patches, labels }) {
    return svg(
      "g",
      { "data-drawn": id },
      ...patches.map(({ path, fill, stroke }) => svg("path", { d: path, fill, stroke })),
      ...labels.map(({ place, text }) => this.label(cellOf(place), text)),
    );
  }

  showOverlays() {
    for (const { dataset, checked } of this.root.querySelectorAll("[data-shows]")) {
      this.root.querySelector(`[data-drawn=${dataset.shows}]`).toggleAttribute("hidden", !checked);
    }
  }

  /** The stroke in hand, and those that the server has yet to answer. */
  sketch(cells, colour) {
    this.part("stroke").setAttribute("d", this.squares(cells));
    if (colour) this.part("stroke").setAttribute("fill", colour);
  }

  setCursor(cell) {
    this.cursor = cell && this.has(cell) ? cell : null;
    const readout = this.part("readout");
    const place = String(this.cursor);
    const faults = this.faults.filter(({ cells }) => cells.includes(place)).map(({ text }) => text);
    this.part("cursor").setAttribute("d", this.squares(this.cursor ? [cell] : []));
    const lines = [`${place} · ${this.cells[place] ?? readout.dataset.sea}`, ...faults.slice(0, 2)];
    readout.textContent = this.cursor ? lines.join("\n") : "";
    readout.classList.toggle("on-top", this.cursor?.[1] >= this.rows / 2);
  }

  /** Singles out the cells of one fault, or of none. */
  point(index, reveal) {
    [...this.part("marks").children].forEach((mark, its) => mark.classList.toggle("pointed", its === index));
    const place = this.faults[index]?.cells[0];
    if (!reveal || !place) return;
    this.element.scrollIntoView({ block: "nearest" });
    this.reveal(cellOf(place));
    this.setCursor(cellOf(place));
  }

  /** Pans no further than it takes to have the cell in sight. */
  reveal([column, row]) {
    const { view, size } = this;
    const beyond = (at, middle, pixels) => {
      const [offset, room] = [(MARGIN + (at + 0.5) * size - middle) / view.pixel, pixels / 2 - size / view.pixel];
      return offset - clamp(offset, -room, room);
    };
    view.pan(-beyond(column - this.left, view.x, view.across), -beyond(row, view.y, view.down));
  }
}
