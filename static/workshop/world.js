// Framing a region of the real world and clicking its cities. A spot is { name, lon, lat, sea }.

import { listen } from "../js/map-gestures.js";
import { View } from "../js/map-view.js";
import { request } from "../js/request.js";
import { folded, pinned, svg } from "./svg.js";

const DEGREE = 20; // map units
const [NORTH, SOUTH] = [85, -60];
const [WIDTH, HEIGHT] = [360 * DEGREE, (NORTH - SOUTH) * DEGREE];
const REACH = 14; // pixels within which a click means a city
const KEPT = "workshop:world";
const $ = (id) => document.getElementById(id);
const onMap = ({ lon, lat }) => [(lon + 180) * DEGREE, (NORTH - lat) * DEGREE];
const onEarth = ({ x, y }) => ({ lon: x / DEGREE - 180, lat: NORTH - y / DEGREE });
const onTheMap = ([west, south, east, north]) => {
  return [Math.max(west, -180), Math.max(south, SOUTH), Math.min(east, 180), Math.min(north, NORTH)];
};

/** Gives a function that says what has been chosen, as `start_page.Region` takes it. */
export async function openWorld(box) {
  const world = new World(await request(box.dataset.url));
  return () => ({ frame: world.frame(), spots: world.spots.map(({ name, lon, lat, sea }) => [name, lon, lat, sea]) });
}

class World {
  spots = [];
  framed = null; // until the GM sets a frame, it follows the spots
  #offered = [];

  constructor({ land, cities }) {
    const language = document.documentElement.lang;
    this.cities = cities.map(([names, lon, lat]) => {
      return { name: names[language] ?? names.en, spellings: Object.values(names).map(folded), lon, lat };
    });
    Object.assign(this, JSON.parse(localStorage.getItem(KEPT)));
    this.#build(land);
    this.#listen();
    $("cities").replaceChildren(...this.cities.map(({ name }) => new Option(name)));
    this.#list();
    this.#lookAtFrame();
  }

  #build(land) {
    const [map, root] = [$("map"), $("map").querySelector(".map-canvas")];
    const transform = `scale(${DEGREE}) translate(180 ${NORTH})`;
    this.land = svg("path", { class: "land", d: land, transform });
    this.beyond = svg("path", { class: "beyond" });
    this.labels = svg("g", { class: "draft-labels" });
    root.append(svg("g", { class: "draft-world" }, this.land, this.beyond), this.labels);
    root.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
    Object.assign(map.dataset, { size: `${WIDTH} ${HEIGHT}`, unit: 0.3 });
    this.view = new View(map);
    new MutationObserver(() => this.#draw()).observe(root, { attributeFilter: ["viewBox"] });
  }

  #listen() {
    listen($("map"), this.view, { pick: ({ x, y }) => this.#pick(this.view.pointAt(x, y)), hover() {} });
    $("frame").addEventListener("click", () => {
      this.framed = this.framed ? null : this.#inSight();
      this.#changed();
    });
    $("clear").addEventListener("click", () => {
      Object.assign(this, { spots: [], framed: null });
      this.#list();
    });
    $("city").addEventListener("input", ({ inputType }) => {
      $("city").setCustomValidity("");
      if (!inputType || inputType === "insertReplacementText") this.#addByName(); // chosen from the list
    });
    $("world").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault(); // or the form would be sent
      if (event.target === $("city")) this.#addByName();
      else $("map").focus({ preventScroll: true });
    });
  }

  #inSight() {
    const { x, y, pixel, across, down } = this.view;
    const [from, to] = [-0.47, 0.47].map((n) => onEarth({ x: x + n * across * pixel, y: y + n * down * pixel }));
    return onTheMap([from.lon, to.lat, to.lon, from.lat]);
  }

  /** West, south, east and north. A frame that was set grows to hold every spot. */
  frame() {
    if (!this.spots.length) return this.framed;
    const [lons, lats] = ["lon", "lat"].map((axis) => this.spots.map((spot) => spot[axis]));
    const box = [Math.min(...lons), Math.min(...lats), Math.max(...lons), Math.max(...lats)];
    const margin = this.framed ? 0.2 : Math.max(1, 0.15 * Math.max(box[2] - box[0], box[3] - box[1]));
    const wider = box.map((edge, side) => edge + (side < 2 ? -margin : margin));
    return onTheMap(wider.map((edge, side) => (side < 2 ? Math.min : Math.max)(edge, this.framed?.[side] ?? edge)));
  }

  #corners() {
    const [west, south, east, north] = this.frame();
    return [...onMap({ lon: west, lat: north }), ...onMap({ lon: east, lat: south })];
  }

  #lookAtFrame() {
    if (!this.frame()) return;
    const [left, top, right, bottom] = this.#corners();
    const margin = 3 * DEGREE;
    this.view.show(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin);
  }

  #pick(at) {
    const pixels = (spot) => Math.hypot(onMap(spot)[0] - at.x, onMap(spot)[1] - at.y) / this.view.pixel;
    const [near] = [...this.spots, ...this.#offered].filter((spot) => pixels(spot) < REACH).sort((a, b) => {
      return pixels(a) - pixels(b);
    });
    if (this.spots.includes(near)) return this.#remove(near);
    if (near) return this.#add(near, false);
    if (at.x < 0 || at.y < 0 || at.x > WIDTH || at.y > HEIGHT) return;
    const { lon, lat } = onEarth(at);
    this.#add({ name: "", lon, lat }, !this.land.isPointInFill(new DOMPoint(lon, -lat)));
    $("spots").querySelector("input").focus({ preventScroll: true });
  }

  /** Of two cities with one name, the one nearer to what is in sight. */
  #addByName() {
    const typed = folded($("city").value);
    if (!typed) return;
    const far = (city) => Math.hypot(onMap(city)[0] - this.view.x, onMap(city)[1] - this.view.y);
    const named = this.cities.filter(({ spellings }) => spellings.includes(typed));
    const [city] = this.spots.length ? named.sort((a, b) => far(a) - far(b)) : named;
    $("city").setCustomValidity(city ? "" : $("city").dataset.unknown);
    if (!$("city").reportValidity()) return;
    $("city").value = "";
    if (!this.spots.some(({ lon, lat }) => lon === city.lon && lat === city.lat)) this.#add(city, false);
    this.#lookAtFrame();
  }

  #add({ name, lon, lat }, sea) {
    this.spots.push({ name, lon, lat, sea });
    this.#list();
  }

  #remove(spot) {
    this.spots = this.spots.filter((other) => other !== spot);
    this.#list();
  }

  #list() {
    $("spots").replaceChildren(...this.spots.map((spot) => this.#row(spot)).reverse());
    this.#changed();
  }

  #row(spot) {
    const row = $("spot").content.firstElementChild.cloneNode(true);
    const [name, sea, remove] = row.querySelectorAll("input, button");
    [name.value, sea.checked, remove.onclick] = [spot.name, spot.sea, () => this.#remove(spot)];
    row.addEventListener("input", () => {
      Object.assign(spot, { name: name.value, sea: sea.checked });
      this.#changed();
    });
    return row;
  }

  #changed() {
    localStorage.setItem(KEPT, JSON.stringify({ spots: this.spots, framed: this.framed }));
    $("count").textContent = this.spots.length;
    $("frame").ariaPressed = Boolean(this.framed);
    const [left, top, right, bottom] = this.frame() ? this.#corners() : [0, 0, WIDTH, HEIGHT];
    this.beyond.setAttribute("d", `M0 0H${WIDTH}V${HEIGHT}H0ZM${left} ${top}H${right}V${bottom}H${left}Z`);
    this.#draw();
  }

  /** The most important cities that have room for their names, so zooming in offers more. */
  #draw() {
    const { x, y, pixel, across, down } = this.view;
    const taken = this.spots.map(onMap);
    this.#offered = this.cities.filter((city) => {
      const [left, top] = onMap(city);
      if (Math.abs(left - x) > across * pixel || Math.abs(top - y) > down * pixel) return false;
      if (taken.some((at) => Math.abs(at[0] - left) < 56 * pixel && Math.abs(at[1] - top) < 26 * pixel)) return false;
      return taken.push([left, top]);
    });
    const label = (spot, kind, r) => {
      const parts = [svg("circle", { r }), svg("text", { y: -7 }, spot.name)];
      return pinned(onMap(spot), WIDTH, svg("g", { class: kind, "data-city": spot.name }, ...parts));
    };
    this.labels.replaceChildren(
      ...this.#offered.map((city) => label(city, "city", 2.5)),
      ...this.spots.map((spot) => label(spot, spot.sea ? "sea" : "", 4.5)),
    );
    this.view.rescale(this.labels);
  }
}
