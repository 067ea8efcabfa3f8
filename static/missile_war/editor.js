// The country editor. Every stroke goes to the server with the sheet's text, and comes back as new text and a
// new picture, so nothing here knows a rule. Undo, drafts and saving are the sheet's own.

import { request } from "../js/request.js";
import { Brush } from "./brush.js";
import { Canvas } from "./canvas.js";
import { Panels } from "./panels.js";

const TYPING_PAUSE = 200;

const root = document.getElementById("editor");
const form = document.getElementById("orders");
const box = form.elements.text;
const part = (name) => root.querySelector(`[data-${name}]`);
const sheetButton = (name) => form.querySelector(`[data-do=${name}]`);

let canvas, shown, typingTimer;
let queue = Promise.resolve();
let waiting = 0;

function setText(text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A request that failed can be sent again; an edit that the rules refused cannot. */
function showTrouble({ error, failed, unchanged = "" }, edit) {
  Object.assign(part("unchanged"), { hidden: !unchanged, textContent: unchanged });
  part("trouble").hidden = !error;
  part("cause").textContent = error ?? "";
  part("unmade").hidden = !(failed && edit);
  Object.assign(part("retry"), { hidden: !failed, onclick: () => send(edit) });
  if (error) part("trouble").scrollIntoView({ block: "nearest" });
}

async function exchange(edit) {
  const text = box.value;
  if (!edit && text === shown?.text) return;
  const asked = request(root.dataset.url, { body: { text, edit } });
  const answer = await asked.catch(({ message }) => ({ error: message, failed: true }));
  if (box.value !== text) return exchange(edit); // typed over meanwhile
  root.hidden = false;
  showTrouble(answer, edit);
  if (answer.error) return shown && panels.show(shown);
  shown = answer;
  if (answer.text !== text) setText(answer.text);
  show(answer);
}

function show(answer) {
  panels.show(answer);
  if (!canvas) {
    canvas = new Canvas(root, answer.field);
    new Brush(canvas, () => ({ ink: panels.ink, tool: panels.tool }), send);
  }
  canvas.show(answer);
}

/** Each job starts from the text that the one before it left. */
function inTurn(job) {
  root.ariaBusy = ++waiting > 0;
  queue = queue.then(job).catch(reportError).finally(() => {
    root.ariaBusy = --waiting > 0;
    for (const button of root.querySelectorAll("[data-travel]")) {
      button.disabled = sheetButton(button.dataset.travel).disabled;
    }
  });
  return queue;
}

const send = (edit) => inTurn(() => exchange(edit));
const panels = new Panels(root, { send, point: (index, reveal) => canvas.point(index, reveal) });

function travel(way) {
  inTurn(() => sheetButton(way).click());
  send();
}

function download() {
  const href = URL.createObjectURL(new Blob([box.value], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "country.txt" }).click();
  URL.revokeObjectURL(href);
}

root.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  // The rules have no dice of their own, so the seed of a drawn starter comes from here.
  if (data.edit) send({ do: data.edit, draw: crypto.getRandomValues(new Uint32Array(2)).join() });
  if (data.travel) travel(data.travel);
  if (data.zoom) canvas?.view.zoom(Number(data.zoom));
  if ("download" in data) download();
});

root.addEventListener("change", async ({ target }) => {
  if (target.dataset.shows) canvas?.showOverlays();
  if (!target.files?.length) return;
  setText(await target.files[0].text());
  target.value = "";
});

root.addEventListener("keydown", (event) => {
  // By code, so that they work on a Cyrillic layout too.
  const way = { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" }[event.code];
  if (!way || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  travel(way);
});

box.addEventListener("input", () => {
  clearTimeout(typingTimer);
  if (box.value !== shown?.text) typingTimer = setTimeout(send, TYPING_PAUSE);
});

// Saving waits for the strokes that are still on their way.
form.addEventListener("submit", (event) => {
  if (!waiting) return;
  event.preventDefault();
  event.stopPropagation();
  queue.then(() => form.requestSubmit(event.submitter));
});

send();
