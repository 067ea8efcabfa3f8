// Mouse, touch and keyboard on a map. `pick` and `hover` are called with a point of the window.

const SLOP = 6; // pixels that a tap may wander before it is a drag
const DOUBLE_TAP_MS = 300;
const STEP = 1.6;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOMS = { "+": "in", "=": "in", "-": "out", 0: "fit" };

const at = (event) => ({ x: event.clientX, y: event.clientY });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function listen(map, view, { pick, hover }) {
  listenToPointers(map, view, pick, hover);
  listenToKeys(map, view, pick);
  map.addEventListener("wheel", (event) => wheel(view, event), { passive: false });
  // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  map.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  map.addEventListener("click", (event) => zoom(view, event.target.closest("[data-zoom]")?.dataset.zoom));
}

function zoom(view, way) {
  if (way === "fit") view.showAll();
  else if (way) view.zoom(way === "in" ? STEP : 1 / STEP);
}

function wheel(view, event) {
  // In the middle of a long page the wheel scrolls past the map, until the map has been clicked.
  const scrolls = document.documentElement.scrollHeight > innerHeight * 1.2;
  if (scrolls && !event.ctrlKey && !view.map.contains(document.activeElement)) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
  const factor = Math.min(Math.max(Math.exp(-pixels / 400), 1 / STEP), STEP);
  view.zoom(factor, view.pointAt(event.clientX, event.clientY));
}

function listenToPointers(map, view, pick, hover) {
  const fingers = new Map();
  let dragged = false;
  let lastTap = null;

  map.addEventListener("pointerdown", (event) => {
    if (event.button || event.target.closest("button")) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, at(event));
    dragged = fingers.size > 1;
  });

  map.addEventListener("pointermove", (event) => {
    const [before, now] = [fingers.get(event.pointerId), at(event)];
    if (!before || !event.buttons) return hover(event.pointerType === "mouse" ? now : null);
    if (!dragged && distance(before, now) < SLOP) return;
    dragged = true;
    map.setPointerCapture(event.pointerId);
    map.classList.add("is-dragged");
    fingers.set(event.pointerId, now);
    view.pan((now.x - before.x) / fingers.size, (now.y - before.y) / fingers.size);
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other) pinch(view, other, before, now);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    map.addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      map.classList.remove("is-dragged");
    });
  }
  map.addEventListener("pointerleave", () => hover(null));

  // Picking on the click, not on pointerup, keeps a tap from also pressing whatever the pick opens.
  map.addEventListener("click", (event) => {
    if (dragged || event.target.closest("button")) return;
    const tap = { ...at(event), time: event.timeStamp };
    const twice = lastTap && tap.time - lastTap.time < DOUBLE_TAP_MS && distance(tap, lastTap) < 2 * SLOP;
    lastTap = twice ? null : tap;
    if (twice) view.zoom(2, view.pointAt(tap.x, tap.y));
    else pick(tap);
  });
}

function pinch(view, still, before, now) {
  const factor = Math.max(distance(still, now), 1) / Math.max(distance(still, before), 1);
  view.zoom(factor, view.pointAt((still.x + now.x) / 2, (still.y + now.y) / 2));
}

function listenToKeys(map, view, pick) {
  map.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      view.pan(...ARROWS[event.key].map((sign) => sign * (event.shiftKey ? 10 : 50)));
    } else if (event.key in ZOOMS) {
      zoom(view, ZOOMS[event.key]);
    } else if (event.key === "Enter" && event.target === map) {
      const box = map.getBoundingClientRect();
      pick({ x: box.left + box.width / 2, y: box.top + box.height / 2 });
    } else {
      return;
    }
    event.preventDefault();
  });
}
