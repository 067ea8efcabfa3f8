// The position's editor. The server reads every cell and draws every part; this only carries them to and fro.
// A scenario is saved at each step. In a running game the corrections are kept here until they are made.
import { dropDraft, readDraft, writeDraft } from "../js/drafts.js";
import { replaceMap, select } from "../js/map.js";
import { Failure, request } from "../js/request.js";
import { filterRows, replacePart, typedIn } from "./position-parts.js";

const root = document.getElementById("position");
const [map, refusal] = [root.querySelector("[data-map]"), document.getElementById("position-refusal")];
const [spreadsheet, correct] = [root.querySelector("#spreadsheet form"), document.getElementById("correct")];
const { opening, kept } = root.dataset;
const state = { revision: root.dataset.revision, pending: (kept && readDraft(kept)) || [], place: "" };
const earlier = []; // the pending corrections before each step
let queue = Promise.resolve();
let waiting = 0;

const part = (name) => document.getElementById(`part-${name}`);
const chosen = (name) => root.querySelector(`[name="${name}"]:checked`)?.value;
const button = (action) => root.querySelector(`[data-action="${action}"]`);

/** Steps go one at a time, in order, since each builds on the last. Gives the answer, or null if it failed. */
function send(action, fields = {}, form = undefined) {
  root.ariaBusy = String(++waiting > 0);
  queue = queue.then(() => exchange(action, fields, form)).finally(() => (root.ariaBusy = String(--waiting > 0)));
  return queue;
}

async function exchange(action, { accepted, ...fields }, form) {
  const body = new FormData(form);
  const view = { table: chosen("table"), brush: chosen("brush"), pending: JSON.stringify(state.pending) };
  for (const [name, value] of Object.entries({ action, opening, ...state, ...view, ...fields })) {
    if (value !== undefined) body.set(name, value);
  }
  try {
    const answer = await request(location.pathname, { body });
    if (!answer.refused) accepted?.();
    show(answer, action);
    return answer.refused ? null : answer;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    show({ refused: error.message });
    return null;
  }
}

function show(answer, action) {
  refusal.textContent = answer.refused ?? "";
  refusal.hidden = !answer.refused;
  state.revision = answer.revision ?? state.revision;
  if (answer.pending) keep(answer.pending, action !== "show");
  if (answer.map) replaceMap(map, answer.map);
  select(map, state.place ? [state.place] : []);
  for (const [name, html] of Object.entries(answer.parts ?? {})) replacePart(part(name), html);
  filterRows(part("table"));
  for (const name of ["undo", "redo"]) if (name in answer) button(name).disabled = !answer[name];
}

function keep(pending, undoable) {
  if (undoable && JSON.stringify(pending) !== JSON.stringify(state.pending)) earlier.push(state.pending);
  state.pending = pending;
  if (pending.length) writeDraft(kept, pending);
  else dropDraft(kept);
  correct.hidden = !pending.length;
  button("undo").disabled = !earlier.length;
}

const edit = (table, row, more = {}) =>
  send("edit", { edits: JSON.stringify([{ table, row, remove: more.remove }]), accepted: more.accepted });

map.addEventListener("map:pick", async ({ detail: { place } }) => {
  if (!place) return;
  const tool = chosen("tool");
  state.place = tool === "armies" ? place : "";
  if (tool === "paint") return edit("provinces", { place, owner: chosen("brush") ?? "" });
  if (tool === "capital") return send("edit", { capital: place });
  await send("show");
  const input = part("place").querySelector("input:enabled");
  input?.focus();
  input?.select();
});

/** A cell that was refused keeps its text, marked, until it is mended. */
async function sendCell(input) {
  const { table, keys } = input.closest("[data-keys]").dataset;
  const typed = typedIn(input);
  if (input.dataset.sent === typed) return;
  input.dataset.sent = typed;
  if (await edit(table, { ...JSON.parse(keys), [input.name]: typed })) return;
  delete input.dataset.sent;
  if (input.type === "checkbox") input.checked = input.defaultChecked;
  else input.ariaInvalid = "true";
}

function addRow(row) {
  const inputs = () => [...part("table").querySelectorAll(".position-new input")];
  const cells = Object.fromEntries(inputs().map((input) => [input.name, typedIn(input)]).filter(([, text]) => text));
  const accepted = () => inputs().forEach((input) => Object.assign(input, { value: "", checked: false }));
  if (Object.keys(cells).length) edit(row.dataset.table, cells, { accepted });
}

const isCell = (target) =>
  target.matches("[data-keys]:not(.position-new) input") && !target.closest("[data-replacing]");

root.addEventListener("change", ({ target }) => {
  if (target.closest("[data-replacing]")) return;
  if (isCell(target)) sendCell(target);
  else if (target.name === "table" || (target.name === "brush" && state.place)) send("show");
  else if (target.form === spreadsheet && target.name !== "pasted") preview(target);
});

// Text that was carried into a new part fires no change event of its own.
root.addEventListener("focusout", ({ target }) => {
  if (isCell(target) && target.type === "text" && target.value !== target.defaultValue) sendCell(target);
});

root.addEventListener("input", ({ target }) => {
  if (target.id === "find-row") filterRows(part("table"));
  else if (target.name === "pasted") chooseSource("file");
  else delete target.dataset.sent;
});

root.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || target.type !== "text") return;
  if (target.closest(".position-new")) addRow(target.closest("tr"));
  else if (isCell(target) && target.value !== target.defaultValue) sendCell(target);
});

function goBackTo(pending) {
  keep(pending, false);
  send("show");
}

const actions = {
  add: addRow,
  remove: ({ dataset }) => edit(dataset.table, JSON.parse(dataset.keys), { remove: true }),
  undo: () => (kept ? goBackTo(earlier.pop()) : send("undo")),
  redo: () => send("redo"),
  discard: () => {
    earlier.push(state.pending);
    goBackTo([]);
  },
};

root.addEventListener("click", ({ target, detail }) => {
  const action = target.closest("[data-action]")?.dataset.action;
  // After a removal the second half of a double click would land on the next row.
  if (action && !(detail > 1 && ["add", "remove"].includes(action))) actions[action](target.closest("tr"));
});

/** There is one source at a time, and a new one has columns of its own. */
function chooseSource(dropped) {
  spreadsheet.elements[dropped].value = "";
  part("preview").replaceChildren();
}

function preview(changed) {
  if (changed.name === "file") chooseSource("pasted");
  if (spreadsheet.elements.file.value || spreadsheet.elements.pasted.value) send("preview", {}, spreadsheet);
}

const forms = {
  async spreadsheet(form, action) {
    if (!(await send(action, {}, form))?.imported) return;
    form.reset();
    part("preview").replaceChildren();
    form.closest("details").open = false;
    root.scrollIntoView();
  },
  async "new-faction"(form) {
    const answer = await send("faction", {}, form);
    if (!answer) return;
    form.reset();
    document.getElementById(`brush-${answer.brush}`).checked = true;
  },
  async correct(form) {
    const answer = await send("correct", {}, form);
    if (!answer) return;
    keep([], false);
    location.assign(answer.url);
  },
};

root.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.busy) return;
  form.dataset.busy = "true";
  await forms[form.closest("[id]").id](form, event.submitter?.value);
  delete form.dataset.busy;
});

if (state.pending.length) goBackTo(state.pending);
