// The map editor: joins the draft, its drawing and the tools to the page.

import { listen } from "../js/map-gestures.js";
import { Banners } from "./banners.js";
import { Canvas } from "./canvas.js";
import { Draft } from "./draft.js";
import { Naming } from "./naming.js";
import { folded } from "./svg.js";
import { Tools } from "./tools.js";

const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const make = (name, properties) => Object.assign(document.createElement(name), properties);
const SHOWN_FAULTS = 12;
const COLOURING = ["faction", "capital", "overseas", "region", "look"]; // tools that lay our colours on the picture

const { url, code, picture } = $("main").dataset;
const draft = new Draft(url, JSON.parse($("state").textContent));
const canvas = new Canvas($("map"), draft, picture);
const naming = new Naming(draft, canvas, show, code);
const banners = Object.fromEntries(
  all("[data-banners]").map((section) => [section.dataset.banners, new Banners(section, draft, show)]),
);
const tools = new Tools({ draft, canvas, naming, banners });
const sectionOf = (tool) => all("[data-tools]").find((section) => section.dataset.tools.split(" ").includes(tool));

function use(tool) {
  tools.tool = tool;
  tools.reset();
  history.replaceState(null, "", `#${tool}`);
  for (const section of all("[data-tools]")) section.hidden = section !== sectionOf(tool);
  for (const tab of all("[data-open]")) tab.ariaPressed = sectionOf(tab.dataset.open) === sectionOf(tool);
  for (const radio of all('[name="tool"]')) radio.checked = radio.value === tool;
  for (const hint of all("[data-hint]")) hint.hidden = hint.dataset.hint !== tool;
  naming.leave();
}

function show() {
  naming.show();
  Object.values(banners).forEach((list) => list.show());
  showMap();
  showSaving();
  showFaults();
  const places = [...draft.places.values()];
  const first = ["border", "strait"].includes(tools.tool) && draft.places.get(tools.first);
  const names = first ? first.neighbours.map((id) => draft.places.get(id)?.name || "?") : [];
  $("neighbours").textContent = first ? `${first.name || "?"}: ${names.join(", ") || "—"}` : "";
  $("join").hidden = places.filter((place) => place.point).length < 2;
  $("keeping").hidden = !tools.kept;
  $("keep").disabled = !tools.kept?.size;
  $("keep").lastElementChild.textContent = `(${tools.kept?.size})`;
  $("areas").replaceChildren(...places.filter(({ name }) => name).map(({ name }) => new Option(name)));
  const under = draft.state.geometry.picture ? "picture" : "";
  if (!draft.waiting.length) for (const radio of all('[name="look"]')) radio.checked = radio.value === under;
}

function showMap() {
  const { tool, first, kept } = tools;
  const bordering = ["border", "strait"].includes(tool);
  const pictured = tool === "look" ? draft.state.geometry.picture : $("show-picture")?.checked;
  const painted = [...draft.places.values()].filter((place) => place[tool] && place[tool] === banners[tool]?.chosen);
  const neighbours = (bordering && draft.places.get(first)?.neighbours) || [];
  canvas.draw({
    by: tool === "region" ? "region" : "faction",
    tint: pictured ? (COLOURING.includes(tool) ? 0.7 : 0.25) : null,
    borders: bordering && (first ?? "all"),
    chosen: [first, naming.place].filter(Boolean),
    painted: painted.map(({ id }) => id),
    lit: [...neighbours, ...(kept ?? [])],
  });
  canvas.point(null, tools.guide());
}

function showSaving() {
  const state = draft.failed ? "failed" : draft.waiting.length ? "saving" : "saved";
  const { dataset, textContent } = $("saved");
  if (textContent !== dataset[state]) $("saved").textContent = dataset[state];
  $("saved").className = `badge ${{ failed: "bad", saving: "warn", saved: "good" }[state]}`;
  $("trouble").hidden = !draft.trouble;
  $("trouble").firstElementChild.textContent = draft.trouble;
  $("again").hidden = !draft.failed;
  for (const way of ["undo", "redo"]) {
    Object.assign($(way), { disabled: !draft.state[way] && !draft.waiting.length, title: draft.state[way] ?? "" });
  }
}

function showFaults() {
  const { faults } = draft.state;
  [$("faults").hidden, $("sound").hidden] = [!faults.length, Boolean(faults.length)];
  if ($("faults").shown === faults) return;
  $("faults").shown = faults;
  const rows = faults.slice(0, SHOWN_FAULTS).map((fault) => {
    const row = make("li");
    row.append(make("button", { textContent: fault.text, onclick: () => goTo(fault) }));
    return row;
  });
  $("faults").lastElementChild.replaceChildren(...rows);
}

function goTo({ tool, places }) {
  if (tool) use(tool);
  const id = places.find((each) => draft.places.has(each));
  if (id) canvas.reveal(id);
  if (id && tool !== "capital") pickArea(id);
  sectionOf(tools.tool).scrollIntoView({ block: "nearest" });
}

function pickArea(id) {
  const [x, y] = canvas.centre(id);
  tools.pick(id, { x, y });
  show();
}

listen($("map"), canvas.view, {
  pick({ x, y }) {
    const at = canvas.view.pointAt(x, y);
    tools.pick(canvas.at(at), at);
    show();
  },
  hover(point) {
    const at = point && canvas.view.pointAt(point.x, point.y);
    canvas.point(at && !tools.corner && canvas.at(at), tools.guide(at));
  },
});

const CLICKS = {
  undo: () => draft.send("undo"),
  redo: () => draft.send("redo"),
  again: () => draft.flush(),
  keep: () => draft.send({ edit: "keep", places: [...tools.kept] }) && use("name"),
  "keep-not": () => use("keep"),
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || (event.detail > 1 && button.id === "keep")) return;
  CLICKS[button.id]?.();
  const { open, points } = button.dataset;
  if (open) use(open);
  if (points) draft.send({ edit: "points", step: points });
  if (points === "start") use("point");
});

document.addEventListener("change", ({ target }) => {
  if (target.name === "tool") use(target.value);
  if (target.name === "look") draft.send({ edit: "look", picture: Boolean(target.value) });
  if (target.id === "show-picture") showMap();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    $("name").value = naming.opened;
    use(tools.tool);
    $("map").focus({ preventScroll: true });
  }
  // In a box with something typed in it, these keys are the box's own.
  const typing = event.target.matches("textarea, input:not([type])") && event.target.value;
  if (!(event.ctrlKey || event.metaKey) || typing || !["KeyZ", "KeyY"].includes(event.code)) return;
  event.preventDefault();
  draft.send(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
});

$("find").addEventListener("input", ({ target }) => target.setCustomValidity(""));
$("find").addEventListener("submit", (event) => {
  event.preventDefault();
  const [box] = event.target;
  const begins = ({ name }) => name && folded(box.value) && folded(name).startsWith(folded(box.value));
  const [place] = [...draft.places.values()].filter(begins).sort((a, b) => a.name.length - b.name.length);
  box.setCustomValidity(place ? "" : box.dataset.unknown);
  if (!box.reportValidity()) return;
  box.value = "";
  canvas.reveal(place.id);
  pickArea(place.id);
});

draft.addEventListener("change", show);
const asked = location.hash.slice(1);
use(sectionOf(asked) ? asked : draft.places.size ? "name" : "point");
