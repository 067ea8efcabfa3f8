// Draws a draft, and tells which area lies at a point.

import { View } from "../js/map-view.js";
import { pinned, svg } from "./svg.js";

const SEA = "#b3d2e0";
const NOBODY = "#f3edde";
const TYPICAL_RADIUS = 20; // as in gamemaster/atlas/chart.py

export class Canvas {
  #geometry = null;
  #paths = new Map();
  #layers = Object.fromEntries(
    ["ground", "areas", "lines", "marks", "pointer", "labels"].map((name) => {
      return [name, svg("g", { class: `draft-${name === "pointer" ? "marks" : name}` })];
    }),
  );

  constructor(map, draft, picture) {
    const { width, height } = draft.state.geometry;
    const root = map.querySelector(".map-canvas");
    root.setAttribute("viewBox", `0 0 ${width} ${height}`);
    root.append(...Object.values(this.#layers));
    Object.assign(map.dataset, { size: `${width} ${height}`, unit: width / 2000 });
    Object.assign(this, { draft, view: new View(map) });
    this.picture = picture && svg("image", { href: picture, preserveAspectRatio: "none" });
  }

  centre(id) {
    return this.draft.state.geometry.outlines[id].centre;
  }

  /** Land lies over sea, and a point over both. */
  at({ x, y }) {
    const point = new DOMPoint(x, y);
    const height = (place) => (place.point ? 2 : Number(!place.sea));
    const hits = [...this.draft.places.values()].filter(({ id }) => this.#paths.get(id).isPointInFill(point));
    return hits.sort((a, b) => height(b) - height(a))[0]?.id;
  }

  /** Moves only if the area is out of sight, or too small to be read. */
  reveal(id) {
    const { view } = this;
    const { centre: [x, y], radius } = this.draft.state.geometry.outlines[id];
    const pixel = view.across < 600 ? Math.min(view.pixel, Math.max(radius, view.width / 80) / 14) : view.pixel;
    const [width, height] = [view.across * pixel, view.down * pixel];
    const inSight = Math.abs(x - view.x) < width * 0.47 && Math.abs(y - view.y) < height * 0.47;
    if (!inSight || pixel < view.pixel * 0.7) view.show(x - width / 2, y - height / 2, width, height);
  }

  /** `by` is "faction" or "region"; `tint` is how opaque land is over the picture, or null for no picture. */
  draw({ by, tint, borders, chosen, lit, painted }) {
    if (this.#geometry !== this.draft.state.geometry) this.#takeShapes();
    const places = [...this.draft.places.values()];
    this.#fill(places, by, this.picture ? tint : null);
    this.#layers.lines.replaceChildren(...this.#lines(places, borders));
    // An area without a name has its red dot instead, or a new map would be red all over.
    const named = new Set(this.draft.state.places.filter(({ name }) => name).map(({ id }) => id));
    const faulty = this.draft.state.faults.flatMap(({ tool, places }) => {
      return places.filter((id) => tool !== "name" || named.has(id));
    });
    this.#layers.marks.replaceChildren(
      ...this.#marks("faulty", faulty),
      ...this.#marks("lit", lit),
      ...this.#marks("painted", painted),
      ...this.#marks("edge", chosen),
      ...this.#marks("chosen", chosen),
    );
    // The mark of an unnamed area must not cover the name that the GM is reading off the picture.
    const near = new Set(chosen.flatMap((id) => [id, ...(this.draft.places.get(id)?.neighbours ?? [])]));
    const labelled = places.filter((place) => place.name || !near.has(place.id));
    this.#layers.labels.replaceChildren(...labelled.map((place) => this.#label(place)));
    this.view.rescale(this.#layers.labels);
  }

  /** What follows the mouse: the area under it, and a line or frame as SVG path data. */
  point(id, guide) {
    const guides = guide ? [svg("path", { class: "guide", d: guide })] : [];
    this.#layers.pointer.replaceChildren(...this.#marks("hovered", [id]), ...guides);
  }

  #takeShapes() {
    const { width, height, outlines = {}, land = "" } = (this.#geometry = this.draft.state.geometry);
    this.#paths = new Map(
      Object.entries(outlines).map(([id, { path }]) => [id, svg("path", { d: path, "data-area": id })]),
    );
    this.wilds = svg("path", { class: "draft-wilds", d: land });
    const radii = Object.values(outlines).map(({ radius }) => radius).sort((a, b) => a - b);
    this.fit = Math.max(radii[radii.length >> 1] ?? 0, width / 70) / TYPICAL_RADIUS;
    if (this.picture) {
      for (const [name, side] of Object.entries({ width, height })) this.picture.setAttribute(name, side);
      this.#layers.ground.replaceChildren(this.picture);
    }
    if (width !== this.view.width || height !== this.view.height) Object.assign(this.view, { width, height }).showAll();
  }

  #fill(places, by, tint) {
    const colours = new Map(this.draft.state.banners[by].map(({ id, colour }) => [id, colour]));
    for (const place of places) {
      const path = this.#paths.get(place.id);
      path.setAttribute("fill", place.sea ? SEA : (colours.get(place[by]) ?? NOBODY));
      path.setAttribute("fill-opacity", tint === null || place.point ? 1 : tint);
    }
    const paths = (wanted) => places.filter(wanted).map(({ id }) => this.#paths.get(id));
    this.#layers.areas.replaceChildren(
      ...paths((place) => place.sea && !place.point),
      ...(tint === null ? [this.wilds] : []),
      ...paths((place) => !place.sea && !place.point),
      ...paths((place) => place.point),
    );
    this.#layers.ground.setAttribute("display", tint === null ? "none" : "inline");
  }

  /** `borders` is "all", one area's id, or nothing. Straits and the borders of points always show. */
  *#lines(places, borders) {
    const straits = new Set(this.draft.state.links.map((ends) => [...ends].sort().join()));
    for (const place of places) {
      for (const other of place.neighbours.map((id) => this.draft.places.get(id))) {
        if (!other || other.id < place.id) continue;
        const strait = straits.has(`${place.id},${other.id}`);
        if (!(strait || place.point || other.point || ["all", place.id, other.id].includes(borders))) continue;
        const [[x1, y1], [x2, y2]] = [this.centre(place.id), this.centre(other.id)];
        const kinds = `${strait ? "strait" : ""} ${place.sea || other.sea ? "by-sea" : ""}`;
        yield svg("line", { x1, y1, x2, y2, class: kinds });
      }
    }
  }

  #marks(kind, ids) {
    const shown = ids.filter((id) => this.draft.places.has(id));
    return shown.map((id) => svg("path", { class: kind, d: this.#geometry.outlines[id].path, "data-marks": id }));
  }

  #label({ id, name, sea, capital, overseas }) {
    const text = `${capital ? "★ " : ""}${name}${overseas ? " ⚓" : ""}`;
    const label = name ? svg("text", { y: 4, class: sea ? "sea" : "" }, text) : svg("circle", { r: 4 });
    return pinned(this.centre(id), this.fit * 0.9, label);
  }
}
