// What a click on the map does with each tool. `id` is the area clicked, if any, and `at` is the point.

const rounded = ({ x, y }) => [x, y].map((length) => Math.round(length * 10) / 10);

export class Tools {
  tool = "name";
  first = null; // the area of a first click
  corner = null; // or its point
  kept = null; // the areas inside a frame

  constructor(parts) {
    Object.assign(this, parts); // draft, canvas, naming, banners
  }

  reset() {
    this.first = this.corner = this.kept = null;
  }

  pick(id, at) {
    const { tool, draft } = this;
    const place = draft.places.get(id);
    if (tool === "name") this.naming.choose(id ?? null);
    else if (tool === "point") this.naming.choose(place?.point ? id : null, place?.point ? null : rounded(at));
    else if (tool === "split") this.#split(at);
    else if (tool === "keep") this.#frame(id, at);
    else if (!place) this.reset();
    else if (tool === "out") draft.send({ edit: "out", places: [id] });
    else if (tool in this.banners) this.#paint(place);
    else if (["merge", "border", "strait"].includes(tool)) this.#pair(id);
    else if (tool === "capital") draft.send({ edit: "mark", places: [id], mark: tool, on: true });
    else if (tool !== "look") draft.send({ edit: "mark", places: [id], mark: tool, on: !place[tool] });
  }

  #paint(place) {
    const { chosen } = this.banners[this.tool];
    const id = place[this.tool] === chosen ? null : chosen;
    if (!place.sea) this.draft.send({ edit: "paint", places: [place.id], kind: this.tool, id });
  }

  #pair(id) {
    const { first, tool, draft } = this;
    this.first = first ? null : id;
    if (!draft.places.has(first) || first === id) return;
    if (tool === "merge") return draft.send({ edit: "merge", places: [first, id] });
    const strait = draft.state.links.some((ends) => ends.includes(first) && ends.includes(id));
    const there = tool === "strait" ? strait : draft.places.get(first).neighbours.includes(id);
    draft.send({ edit: "border", places: [first, id], way: there ? "none" : tool });
  }

  #split(at) {
    const { corner } = this;
    this.corner = corner ? null : at;
    if (!corner) return;
    const place = this.canvas.at({ x: (corner.x + at.x) / 2, y: (corner.y + at.y) / 2 });
    if (place) this.draft.send({ edit: "split", place, line: [rounded(corner), rounded(at)] });
  }

  #frame(id, at) {
    const { corner, kept } = this;
    if (kept) return id && (kept.delete(id) || kept.add(id));
    this.corner = corner ? null : at;
    if (!corner) return;
    const inside = ([x, y]) => (x - corner.x) * (x - at.x) <= 0 && (y - corner.y) * (y - at.y) <= 0;
    this.kept = new Set([...this.draft.places.keys()].filter((each) => inside(this.canvas.centre(each))));
  }

  /** The line or frame that a second click at `at` would make, or the mark of a first click. */
  guide(at) {
    const point = this.naming.point && { x: this.naming.point[0], y: this.naming.point[1] };
    const start = this.corner ?? point;
    if (!start) return "";
    const arm = this.canvas.view.pixel * 10;
    const cross = `M${start.x - arm} ${start.y}h${2 * arm}M${start.x} ${start.y - arm}v${2 * arm}`;
    if (!at || !this.corner) return cross;
    const way = this.tool === "keep" ? `H${at.x}V${at.y}H${start.x}Z` : `L${at.x} ${at.y}`;
    return `${cross}M${start.x} ${start.y}${way}`;
  }
}
