// The table: keeps the map, the click menu and the text as one sheet, and follows the game as it moves on.

import { replaceMap, setOverlay } from "./map.js";
import { OrderMenu } from "./order-menu.js";
import { request } from "./request.js";
import { Sheet } from "./sheet.js";

const CHECK_AFTER = 250;
const POLL_EVERY = { quick: 2000, slow: 10000 };
const EAGER_FOR = 120_000; // after a save, when the others are most likely to finish too

const table = document.querySelector(".war-room");
const map = table.querySelector(".ground [data-map]");
const byId = (id) => document.getElementById(id);
const atOnce = () => Boolean(byId("orders").dataset.atOnce);
const sandbox = "sandbox" in table.dataset;
let sheet, state, checkTimer, savedAt;

async function ask(job, tokens = [], fields = {}) {
  const body = new FormData(byId("orders"));
  tokens.forEach((token) => body.append("token", token));
  Object.entries(fields).forEach(([name, value]) => body.set(name, value));
  const url = `${table.dataset.assist}${job}/?side=${table.dataset.side}`;
  const answer = await request(url, { body, quiet: job === "menu" });
  if (answer.error) throw new Error(answer.error);
  return answer;
}

async function check() {
  const [asked, { text }] = [sheet, sheet];
  const answer = await ask("check").catch(() => null);
  if (asked !== sheet || text !== sheet.text) return;
  if (!answer) return sheet.unsaved && sheet.show("offline");
  byId("reading").innerHTML = answer.reading;
  byId("forecast").innerHTML = answer.forecast;
  byId("reading").inert = false;
  if (map) setOverlay(map, answer.overlay);
}

function checkSoon() {
  byId("reading").inert = true; // its line numbers are out of date
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, CHECK_AFTER);
}

async function send(button) {
  savedAt = performance.now();
  if (await sheet.save(button)) await (atOnce() ? redraw() : follow());
}

async function takeLine(line) {
  if (!atOnce() || sandbox) return sheet.append(line);
  sheet.set(line);
  await send(byId("orders").elements.ready).catch(() => {}); // the next poll catches up
}

const menu = map && new OrderMenu(byId("menu"), map, (tokens, fields) => ask("menu", tokens, fields), takeLine);

function setUp() {
  const form = byId("orders");
  clearTimeout(checkTimer);
  state = JSON.parse(byId("state").textContent);
  form.querySelector("[data-unscripted]")?.remove();
  form.querySelector("[data-scripted]")?.removeAttribute("hidden");
  sheet = form.dataset.writing ? new Sheet(form, state, checkSoon) : null;
  menu?.start({ shown: Boolean(sheet), staysOpen: atOnce(), sheet, plays: atOnce() && !sandbox });
  // On a phone the news is below the menu, so the last throw is repeated where the player is looking.
  byId("menu").querySelector("[data-throw]").innerHTML = byId("latest").querySelector(".figures")?.outerHTML ?? "";
  if (sheet?.text) check();
}

/** Shows the game as it is now, keeping the map's pan and zoom. */
async function redraw() {
  const response = await fetch(table.dataset.page);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const freshMap = page.querySelector(".ground [data-map]");
  if (!map || !freshMap || page.querySelector("[data-editor]")) return location.assign(table.dataset.page);
  const typing = document.activeElement === sheet?.box;
  replaceMap(map, freshMap.outerHTML);
  for (const part of table.querySelectorAll("[data-live]")) part.replaceWith(page.getElementById(part.id));
  setUp();
  if (typing) sheet?.box.focus();
}

async function follow() {
  const { pulse, opening } = await (await fetch(table.dataset.pulse)).json();
  if (pulse === state.pulse || sheet?.saving) return;
  if (!sheet?.unsaved || atOnce()) return redraw();
  byId("moved-on").hidden = opening === Number(sheet.form.elements.opening.value);
}

async function poll() {
  if (!document.hidden) await follow().catch(() => {});
  setTimeout(poll, atOnce() || !sheet || performance.now() - savedAt < EAGER_FOR ? POLL_EVERY.quick : POLL_EVERY.slow);
}

table.addEventListener("submit", async (event) => {
  if (event.target.id !== "orders" || sandbox) return;
  event.preventDefault();
  if (!menu || (await menu.finish())) send(event.submitter);
});

table.addEventListener("click", ({ target }) => {
  if (target.matches("[data-dismiss]")) target.parentElement.hidden = true;
  const button = target.closest("#orders [data-do]");
  const line = Number(target.closest("[data-line]")?.dataset.line);
  const actions = {
    undo: () => sheet.undo(),
    redo: () => sheet.redo(),
    strike: () => sheet.replaceLine(line),
    mend: () => (line ? sheet.replaceLine(line, button.value) : sheet.append(button.value)),
  };
  actions[button?.dataset.do]?.();
});

setUp();
if (table.dataset.pulse) setTimeout(poll, POLL_EVERY.quick);
