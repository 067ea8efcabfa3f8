// Brings every [data-map] to life. A click or tap on a place dispatches a bubbling `map:pick` whose detail is
// { place, x, y }, with x and y in the window's coordinates. The exports take the map or an element around it.

import { awaitLayers, stopAwaiting } from "./map-drawing.js";
import { listen } from "./map-gestures.js";
import { numbers, View } from "./map-view.js";

const SVG = "http://www.w3.org/2000/svg";
const FOCUS_MARGIN = 90; // as in gamemaster/atlas/chart.py
const SMALL = 600; // pixels across
const LEGIBLE = 1.3; // the most of the map's units to a pixel at which counters can be read

// The state lives on the element, because this module may be loaded under both its plain and its hashed name.
function viewOf(element) {
  const map = element.closest("[data-map]") ?? element.querySelector("[data-map]");
  if (!map.view) {
    map.classList.add("is-live");
    const script = map.querySelector("script");
    const view = (map.view = new View(map));
    if (script?.layers) swap(view, parsed(script.layers).children);
    else if (script) drawFrom(view, script.src);
    script?.remove();
    listen(map, view, { pick: (point) => pick(view, point), hover: (point) => hover(view, point) });
  }
  return map.view;
}

const layer = (view, name) => view.canvas.querySelector(`[data-layer="${name}"]`);
const outline = (view, place) => view.canvas.querySelector(`[data-place="${CSS.escape(place)}"]`);

function cellSize(view) {
  const [columns, rows] = numbers(view.map.dataset.grid);
  return [view.width / columns, view.height / rows];
}

function cellBox(view, place) {
  const [width, height] = cellSize(view);
  const [column, row] = place.split(",");
  return { x: column * width, y: row * height, width, height };
}

function placeAt(view, point) {
  if (view.map.dataset.grid) {
    const { x, y } = view.pointAt(point.x, point.y);
    const [width, height] = cellSize(view);
    const inside = x >= 0 && y >= 0 && x < view.width && y < view.height;
    return inside ? `${Math.floor(x / width)},${Math.floor(y / height)}` : undefined;
  }
  const hits = document.elementsFromPoint(point.x, point.y).map((node) => node.closest("[data-pin], [data-place]"));
  const hit = hits.find((node) => view.map.contains(node));
  return hit?.dataset.pin ?? hit?.dataset.place;
}

function pick(view, { x, y }) {
  const place = placeAt(view, { x, y });
  if (place) view.map.dispatchEvent(new CustomEvent("map:pick", { bubbles: true, detail: { place, x, y } }));
}

function hover(view, point) {
  const place = point && placeAt(view, point);
  if (place !== view.hovered) shade(view, "hover", place ? [place] : []);
  view.hovered = place;
}

function shape(view, place) {
  const node = document.createElementNS(SVG, view.map.dataset.grid ? "rect" : "use");
  const attributes = view.map.dataset.grid ? cellBox(view, place) : { href: outline(view, place).getAttribute("href") };
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function known(view, places) {
  return [...places].filter((place) => (view.map.dataset.grid ? /^\d+,\d+$/.test(place) : outline(view, place)));
}

function shade(view, name, places) {
  layer(view, name).replaceChildren(...known(view, places).map((place) => shape(view, place)));
}

function centre(view, place) {
  if (!view.map.dataset.grid) return numbers(outline(view, place).dataset.at);
  const { x, y, width, height } = cellBox(view, place);
  return [x + width / 2, y + height / 2];
}

/** Lights up the places that can be picked, in place of those lit before. */
export function highlight(map, places) {
  const view = viewOf(map);
  const offered = (view.offered = new Set(places));
  shade(view, "highlight", offered);
  for (const node of view.canvas.querySelectorAll("[data-place]")) {
    node.classList.toggle("is-offered", offered.has(node.dataset.place));
  }
}

/** Marks the places that have been picked, in place of those marked before. */
export function select(map, places) {
  const view = viewOf(map);
  view.selected = [...places];
  shade(view, "select", view.selected);
}

/** Points at the places that a lesson is about, in place of those before, and moves in on them. */
export function point(map, places) {
  const view = viewOf(map);
  shade(view, "pointer", places);
  const centres = known(view, places).map((place) => centre(view, place));
  if (!centres.length || view.map.dataset.grid) return;
  const [xs, ys] = [0, 1].map((axis) => centres.map((each) => each[axis]));
  const span = (values) => Math.max(...values) - Math.min(...values);
  const middle = (values) => Math.min(...values) + span(values) / 2;
  const room = 1.6 * Math.max(span(xs) / view.across, span(ys) / view.down);
  const pixel = Math.max(Math.min(view.pixel, (view.unit * LEGIBLE) / 2), room);
  const [width, height] = [view.across * pixel, view.down * pixel];
  view.show(middle(xs) - width / 2, middle(ys) - height / 2, width, height);
}

/** Shows the markup of `drawing.overlay` in place of the last: on top or, as "past", faintly underneath. */
export function setOverlay(map, svgText, name = "overlay") {
  const view = viewOf(map);
  layer(view, name).innerHTML = svgText;
  view.rescale(layer(view, name));
}

/** Moves to the places and their surroundings, or to the whole map if there are none. */
export function focusOn(map, places) {
  const view = viewOf(map);
  const centres = known(view, places).map((place) => centre(view, place));
  if (!centres.length) return view.showAll();
  const margin = view.unit * FOCUS_MARGIN;
  const [xs, ys] = [0, 1].map((axis) => centres.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  view.show(left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top);
}

/** Moves as `focusOn` does, but only if one of the places is out of sight. */
export function reveal(map, places) {
  const view = viewOf(map);
  const box = view.map.getBoundingClientRect();
  const [from, to] = [view.pointAt(box.left, box.top), view.pointAt(box.right, box.bottom)];
  const hidden = ([x, y]) => x < from.x || x > to.x || y < from.y || y > to.y;
  if (known(view, places).some((place) => hidden(centre(view, place)))) focusOn(map, places);
}

/** On a screen so small that counters cannot be read, zooms in on the place until they can. */
export function approach(map, place) {
  const view = viewOf(map);
  const pixel = view.unit * LEGIBLE;
  if (view.across > SMALL || view.pixel <= pixel) return;
  const [[x, y], width, height] = [centre(view, place), view.across * pixel, view.down * pixel];
  const within = (start, length, side) => Math.max(Math.min(start, side - length), 0);
  view.show(within(x - width / 2, width, view.width), within(y - height / 2, height, view.height), width, height);
}

const parsed = (layers) => Object.assign(document.createElementNS(SVG, "svg"), { innerHTML: layers });

function swap(view, nodes) {
  // Swapping in the new shapes before the old go keeps the geometry file loaded, so nothing flickers.
  const old = [...view.canvas.children];
  view.canvas.append(...nodes);
  old.forEach((node) => node.remove());
  stopAwaiting(view.map);
  view.paint({ fresh: true });
}

/** Whatever is lit or laid over the map while its layers are on their way stays. */
async function drawFrom(view, src) {
  const layers = await awaitLayers(view.map, src);
  if (!layers) return;
  const fresh = parsed(layers);
  for (const name of ["past", "overlay"]) {
    fresh.querySelector(`[data-layer="${name}"]`).append(...layer(view, name).children);
  }
  swap(view, fresh.children);
  highlight(view.map, view.offered ?? []);
  select(view.map, view.selected ?? []);
}

/** Shows the markup of another map of the same board, and resolves once it is drawn. The pan and zoom stay. */
export async function replaceMap(map, html) {
  const view = viewOf(map);
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const src = holder.content.querySelector("script")?.getAttribute("src");
  view.offered = view.selected = view.hovered = undefined;
  if (!src) return swap(view, holder.content.querySelector(".map-canvas").children);
  for (const each of view.canvas.querySelectorAll("[data-layer]")) each.replaceChildren();
  await drawFrom(view, src);
}

const setUp = () => document.querySelectorAll("[data-map]").forEach(viewOf);
setUp();
document.addEventListener("htmx:load", setUp);
