// The public pages: a battle on the map, the slider through history, and copying posts.
// Each improves on a link or a form that works without it.

import { focusOn, replaceMap, select } from "./map.js";
import { stepThrough } from "./report-steps.js";

const REPLAY_MS = 900;
const map = document.querySelector(".map-box");
const steps = document.querySelector("[data-steps]");
const stopStepping = steps && stepThrough(steps, map);

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function locate(place) {
  stopStepping?.();
  focusOn(map, [place]);
  select(map, [place]);
  map.scrollIntoView({ block: "center" });
  map.querySelector("[data-map]").focus({ preventScroll: true });
}

async function copy(part) {
  const [text, status] = [part.querySelector("textarea"), part.querySelector("[role=status]")];
  const { copied, selected } = part.parentElement.dataset;
  try {
    await navigator.clipboard.writeText(text.value);
    status.textContent = copied;
  } catch {
    // Browsers keep the clipboard from a site on plain HTTP.
    text.select();
    status.textContent = selected;
  }
}

function showCopyButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
}

async function post(link) {
  const parts = (await load(link.href)).querySelector("[data-parts]");
  document.querySelector("[data-parts]").replaceWith(parts);
  showCopyButtons();
  await copy(parts.querySelector(".part"));
}

function slider(figure, range) {
  const replay = figure.querySelector("[data-play]");
  let [shown, loading, run] = [range.value, false, 0];

  // One request at a time: a drag skips the frames that it has passed.
  async function catchUp() {
    if (loading) return;
    loading = true;
    try {
      while (shown !== range.value) await show(range.value);
    } finally {
      loading = false;
    }
  }

  async function show(step) {
    const frame = await load(new URL(`../${step}/`, new URL(range.dataset.frames, location)));
    const caption = frame.querySelector("figcaption");
    await replaceMap(map, frame.querySelector(".map-box").innerHTML);
    range.setAttribute("aria-valuetext", caption.textContent.trim().replace(/\s+/g, " "));
    figure.querySelector("figcaption").replaceChildren(...caption.childNodes);
    history.replaceState(null, "", `?at=${step}`);
    shown = step;
  }

  function stop() {
    run += 1;
    replay.ariaPressed = "false";
  }

  async function play() {
    const mine = ++run;
    replay.ariaPressed = "true";
    for (let step = range.value === range.max ? 0 : range.valueAsNumber + 1; mine === run; step++) {
      if (step > range.max) return stop();
      range.value = step;
      await Promise.all([catchUp(), new Promise((resolve) => setTimeout(resolve, REPLAY_MS))]);
    }
  }

  function move(by) {
    stop();
    range.valueAsNumber += by;
    catchUp();
  }

  range.addEventListener("input", () => move(0));
  for (const link of figure.querySelectorAll("[data-step]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      move(Number(link.dataset.step));
    });
  }
  replay.addEventListener("click", () => (replay.ariaPressed === "true" ? stop() : play()));
  replay.hidden = false;
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-locate], [data-post], [data-copy]");
  if (!control || event.ctrlKey || event.metaKey || (control.matches("[data-locate]") && !map)) return;
  event.preventDefault();
  if (control.matches("[data-locate]")) locate(control.dataset.locate);
  else if (control.matches("[data-copy]")) copy(control.closest(".part"));
  else post(control).catch(() => location.assign(control.href));
});

// On the page of a place or a faction, the map is the way to the next place.
document.addEventListener("map:pick", ({ detail: { place } }) => {
  const here = map.dataset.places;
  if (here) location.assign(new URL(`../${encodeURIComponent(place)}/`, new URL(here, location)));
});

const range = document.querySelector("[data-frames]");
if (range) slider(range.closest("[data-history]"), range);
if (map?.dataset.select) select(map, JSON.parse(map.dataset.select));
showCopyButtons();
