// The list of factions or of regions, in which one is chosen for painting.

export class Banners {
  chosen = null;
  #rows = new Map();

  constructor(section, draft, redraw) {
    Object.assign(this, { draft, redraw, kind: section.dataset.banners, list: section.querySelector("ul") });
    this.list.addEventListener("change", ({ target }) => this.#changed(target));
    this.list.addEventListener("keydown", (event) => event.key === "Enter" && this.#nextName(event.target));
    this.list.addEventListener("focusin", ({ target }) => {
      if (target.dataset.part === "name") target.select();
      if (target.dataset.part !== "drop") this.choose(target.closest("li").dataset.id);
    });
    this.list.addEventListener("click", ({ target, detail }) => {
      if (target.dataset.part !== "drop" || detail > 1) return;
      draft.send({ edit: "drop", kind: this.kind, id: target.closest("li").dataset.id });
    });
    section.querySelector("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add(event.target[0]);
    });
  }

  get all() {
    return this.draft.state.banners[this.kind];
  }

  choose(id) {
    this.chosen = id;
    this.redraw();
  }

  async #add(box) {
    const name = box.value;
    box.value = "";
    if (await this.draft.send({ edit: "banner", kind: this.kind, name })) this.choose(this.all.at(-1).id);
    else box.value ||= name;
  }

  #changed(input) {
    const [{ part }, { id }] = [input.dataset, input.closest("li").dataset];
    if (part === "chosen") return this.choose(id);
    if (!input.reportValidity()) return;
    const value = part !== "bonus" ? input.value : input.value === "" ? null : Number(input.value);
    this.draft.send({ edit: "banner", kind: this.kind, id, [part]: value });
  }

  #nextName(input) {
    if (input.dataset.part !== "name") return;
    const next = input.closest("li").nextElementSibling?.querySelector('[data-part="name"]');
    (next ?? this.list.nextElementSibling[0]).focus();
  }

  /** Rows stay in the page, so that an answer from the server never takes the cursor out of one. */
  show() {
    const ids = this.all.map(({ id }) => id);
    if (!ids.includes(this.chosen)) this.chosen = ids[0] ?? null;
    for (const [id, row] of this.#rows) if (!ids.includes(id)) row.remove();
    this.all.forEach((banner, index) => {
      if (!this.#rows.has(banner.id)) {
        this.#rows.set(banner.id, document.getElementById("banner").content.firstElementChild.cloneNode(true));
      }
      const row = this.#rows.get(banner.id);
      if (this.list.children[index] !== row) this.list.insertBefore(row, this.list.children[index] ?? null);
      this.#fill(row, banner);
    });
  }

  #fill(row, banner) {
    row.dataset.id = banner.id;
    const waiting = this.draft.waiting.some(({ change }) => change.edit === "banner" && change.id === banner.id);
    for (const input of row.querySelectorAll("[data-part]")) {
      const { part, label } = input.dataset;
      input.ariaLabel = `${label}: ${banner.name}`;
      if (part === "chosen") Object.assign(input, { name: this.kind, checked: banner.id === this.chosen });
      else if (part in banner && !waiting && input !== document.activeElement) input.value = banner[part] ?? "";
      if (part === "bonus" && this.kind !== "region") input.hidden = true;
    }
    const own = [...this.draft.places.values()].filter((place) => place[this.kind] === banner.id);
    row.querySelector("small").textContent = own.length;
  }
}
