// Naming areas one after another, with completions from a pasted list.

import { folded } from "./svg.js";

const SHOWN_COMPLETIONS = 6;
const $ = (id) => document.getElementById(id);

function button(textContent) {
  return Object.assign(document.createElement("button"), { type: "button", className: "small", textContent });
}

/** A line's first cell with a letter in it, so that a list may be numbered or have more columns. */
function namesIn(text) {
  const lines = text.trim().split(/[\r\n]+/);
  const cells = lines.length > 1 ? lines.map((line) => line.split(/[\t;,]/)) : lines[0].split(/[\t;,]/).map((c) => [c]);
  const names = cells.map((row) => row.find((cell) => /\p{L}/u.test(cell)) ?? "");
  const bare = (name) => name.replace(/^[\s"]*(\d+[.)]|[-–•*])?\s*|[\s"]+$/g, "").replace(/\s+/g, " ");
  return [...new Set(names.map(bare).filter(Boolean))];
}

export class Naming {
  place = null; // the area being named
  point = null; // or where a new point will be
  passed = new Set(); // areas that Enter has been through
  #listed = [];

  constructor(draft, canvas, redraw, code) {
    Object.assign(this, { draft, canvas, redraw, box: $("name") });
    this.#keepList(`workshop:names:${code}`);
    this.box.addEventListener("input", (event) => this.#typed(event));
    $("naming").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#enter();
    });
    $("completions").addEventListener("click", ({ target, detail }) => {
      if (!target.matches("button") || detail > 1) return;
      this.box.value = target.textContent;
      this.#enter();
    });
    $("wholes").addEventListener("click", (event) => {
      if (event.target.matches("button") && event.detail < 2) this.#mergeInto(event.target.value);
    });
    $("sea").addEventListener("change", ({ target }) => {
      if (this.place) draft.send({ edit: "mark", places: [this.place], mark: "sea", on: target.checked });
      this.box.focus();
    });
    $("out").addEventListener("click", ({ detail }) => detail < 2 && this.#putOut());
    $("out-unnamed").addEventListener("click", () => {
      this.leave();
      if (this.#unnamed().length) draft.send({ edit: "out", places: this.#unnamed() });
    });
  }

  #keepList(key) {
    $("list").value = localStorage.getItem(key) ?? "";
    this.#listed = namesIn($("list").value);
    $("list").addEventListener("input", ({ target }) => {
      localStorage.setItem(key, target.value);
      this.#listed = namesIn(target.value);
      this.show();
    });
  }

  #unnamed() {
    return [...this.draft.places.values()].filter((place) => !place.name).map((place) => place.id);
  }

  #unused() {
    const used = new Set([...this.draft.places.values()].map((place) => folded(place.name)));
    return this.#listed.filter((name) => !used.has(folded(name)));
  }

  /** What was typed for the last area is kept, even without Enter. */
  leave() {
    this.#save();
    this.#open(null, null);
  }

  choose(place, point = null) {
    this.#save();
    this.#open(place, point);
  }

  #open(place, point) {
    Object.assign(this, { place, point, passed: place ? this.passed : new Set() });
    this.box.value = this.opened = this.draft.places.get(place)?.name ?? "";
    $("namesake").hidden = true;
    $("completions").replaceChildren();
    const wholes = this.#wholes().map(({ id, name }) => Object.assign(button(name), { value: id }));
    $("wholes").replaceChildren($("wholes").firstElementChild, ...wholes);
    if (point) $("sea").checked = false;
    this.redraw();
    if (!place && !point) return;
    this.box.focus();
    this.box.select();
  }

  /** Lettering often cuts an area in two, so an unnamed one may belong to a named neighbour like it. */
  #wholes() {
    const part = this.draft.places.get(this.place);
    if (!part || part.name) return [];
    const alike = (other) => other?.name && other.sea === part.sea && other.faction === part.faction;
    return part.neighbours.map((id) => this.draft.places.get(id)).filter(alike);
  }

  #save() {
    const name = this.box.value.trim();
    if (name === this.opened) return;
    this.opened = name;
    if (this.point) this.draft.send({ edit: "point", at: this.point, name, sea: $("sea").checked });
    else if (this.place) this.draft.send({ edit: "name", place: this.place, name });
  }

  #enter() {
    const [place, name] = [this.place, folded(this.box.value)];
    const namesake = [...this.draft.places.values()].find((other) => other.id !== place && folded(other.name) === name);
    if (place && name && namesake) {
      $("namesake").hidden = !$("namesake").hidden;
      if ($("namesake").hidden) this.#mergeInto(namesake.id);
    } else {
      this.#save();
      this.#goOn();
    }
  }

  #mergeInto(whole) {
    if (this.place) this.draft.send({ edit: "merge", places: [whole, this.place] });
    this.#goOn(whole);
  }

  #putOut() {
    const { place } = this;
    this.#goOn();
    if (place) this.draft.send({ edit: "out", places: [place] });
  }

  #goOn(from = this.place) {
    this.#open(from && this.#after(from), null);
    if (this.place) this.canvas.reveal(this.place);
    else this.canvas.view.map.focus({ preventScroll: true });
  }

  /** The nearest unnamed area that has not been skipped, so that the eye need not search. */
  #after(place) {
    this.passed.add(place);
    const [x, y] = this.canvas.centre(place);
    const distance = (id) => Math.hypot(this.canvas.centre(id)[0] - x, this.canvas.centre(id)[1] - y);
    return this.#unnamed().filter((id) => !this.passed.has(id)).sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }

  /** The rest of the likeliest name is selected, so Enter takes it and typing on replaces it. */
  #typed(event) {
    const { box } = this;
    const typed = box.value;
    const offered = [...this.#unused(), ...(this.#listed.length ? this.#wholes().map(({ name }) => name) : [])];
    const holding = folded(typed) ? offered.filter((name) => folded(name).includes(folded(typed))) : [];
    const beginning = holding.filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
    const [best] = beginning.sort((a, b) => a.length - b.length);
    if (best && event.inputType === "insertText" && box.selectionStart === typed.length) {
      box.value = best;
      box.setSelectionRange(typed.length, best.length);
    }
    const others = [...new Set([...beginning, ...holding])].filter((name) => name !== box.value);
    $("completions").replaceChildren(...others.slice(0, SHOWN_COMPLETIONS).map(button));
    $("namesake").hidden = true;
  }

  show() {
    const place = this.draft.places.get(this.place);
    if (!place) this.place = null;
    $("naming").hidden = !place && !this.point;
    if (place) $("sea").checked = place.sea;
    if (place && this.box.value === this.opened && place.name !== this.opened && !this.draft.waiting.length) {
      this.box.value = this.opened = place.name; // it was undone
    }
    const [all, unnamed] = [this.draft.places.size, this.#unnamed().length];
    $("named").hidden = !unnamed;
    Object.assign($("named").firstElementChild, { max: all || 1, value: all - unnamed });
    $("named").lastElementChild.textContent = `${all - unnamed} / ${all}`;
    $("out-unnamed").hidden = !unnamed || unnamed > all / 2;
    Object.assign($("unused"), { hidden: !this.#listed.length, title: this.#unused().join(", ") });
    $("unused").textContent = `${this.#listed.length - this.#unused().length} / ${this.#listed.length}`;
  }
}
