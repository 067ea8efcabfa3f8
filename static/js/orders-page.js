// The orders page: keeps the map, the click menu and the text as one sheet, and follows the game as it moves on.

import { dropDraft, otherDrafts, showNeverArrived } from "./drafts.js";
import { offerLastArrows } from "./last-arrows.js";
import { replaceMap, setOverlay } from "./map.js";
import { markSeen, showMovedOn } from "./moved-on.js";
import { OrderMenu } from "./order-menu.js";
import { csrfToken, Failure, request, showSignedOut } from "./request.js";
import { Sheet } from "./sheet.js";
import { suggest } from "./suggestion.js";

const CHECK_AFTER = 250;
const POLL_EVERY = { quick: 2000, slow: 10000 };
const EAGER_FOR = 120_000; // after a save, when the others are most likely to finish too

const room = document.querySelector(".war-room");
const map = room.querySelector(".ground [data-map]");
const byId = (id) => document.getElementById(id);
const atOnce = () => Boolean(byId("orders").dataset.atOnce);
const sandbox = "sandbox" in room.dataset;
const stateOf = (page) => JSON.parse(page.getElementById("state").textContent);
const loads = { asked: 0, shown: 0 };
let sheet, state, checkTimer, savedAt, leavingBy;

/** For a request whose failure is shown already, or that the next poll makes good. */
function carryOn(error) {
  if (!(error instanceof Failure)) reportError(error);
}

async function ask(job, tokens = [], fields = {}) {
  const body = new FormData(byId("orders"));
  tokens.forEach((token) => body.append("token", token));
  Object.entries(fields).forEach(([name, value]) => body.set(name, value));
  const url = `${room.dataset.assist}${job}/?side=${room.dataset.side}`;
  const answer = await request(url, { body });
  if (answer.error) throw new Error(answer.error);
  return answer;
}

async function check() {
  const [asked, { text }] = [sheet, sheet];
  const answer = await ask("check").catch((error) => error);
  if (asked !== sheet || text !== sheet.text) return;
  byId("unchecked").hidden = !(answer instanceof Error);
  if (answer instanceof Error) return byId("unchecked").querySelector("span").replaceChildren(answer.message);
  byId("reading").innerHTML = answer.reading;
  byId("forecast").innerHTML = answer.forecast;
  byId("reading").inert = false;
  if (map) setOverlay(map, (!text.trim() && state.traced) || answer.overlay);
}

function checkSoon() {
  byId("reading").inert = true; // its line numbers are out of date
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, CHECK_AFTER);
}

/** Resolves to the server's refusal, if any. */
async function send(button) {
  savedAt = performance.now();
  markSeen(state);
  const refusal = await sheet.save(button);
  if (atOnce()) await refresh();
  else follow().catch(carryOn);
  return refusal;
}

async function sendByButton(button) {
  const form = byId("orders");
  await send(button).catch(carryOn);
  const said = form.querySelectorAll("#status, #other, #receipt");
  [...said].findLast((part) => part.offsetHeight)?.scrollIntoView({ block: "nearest" });
}

async function takeLine(line) {
  if (!atOnce() || sandbox) return sheet.append(line);
  sheet.set(line);
  const refusal = await send(byId("orders").elements.ready);
  if (refusal) throw new Error(refusal);
}

const menu = map && new OrderMenu(byId("menu"), map, (tokens, fields) => ask("menu", tokens, fields), takeLine);

function setUp() {
  const form = byId("orders");
  clearTimeout(checkTimer);
  state = stateOf(document);
  form.querySelector("[data-unscripted]")?.remove();
  form.querySelector("[data-scripted]")?.removeAttribute("hidden");
  sheet = form.dataset.writing ? new Sheet(form, state, checkSoon) : null;
  menu?.start({ shown: Boolean(sheet), staysOpen: atOnce(), sheet, plays: atOnce() && !sandbox });
  // On a phone the news is below the menu, so the last throw is repeated where the player is looking.
  byId("menu").querySelector("[data-throw]").innerHTML = byId("latest").querySelector(".figures")?.outerHTML ?? "";
  if (map && byId("last-arrows")) offerLastArrows(byId("last-arrows"), map);
  if (sheet?.text) check();
  (sandbox ? setUpSandbox : setUpGame)();
}

function setUpSandbox() {
  otherDrafts(state).forEach(dropDraft); // they were sent by the button that led here
  if (map && state.traced && !sheet.text.trim()) setOverlay(map, state.traced);
}

function setUpGame() {
  history.replaceState(null, "", room.dataset.page); // or a reload would bring the sandbox's plan again
  showMovedOn(state);
  const reuse = (text) => sheet?.append(text.trim());
  showNeverArrived(byId("never-arrived"), state, room.dataset.neverArrived, reuse).catch(carryOn);
}

/** Shows another phase, keeping the map's pan and zoom. */
function redraw(page) {
  const freshMap = page.querySelector(".ground [data-map]");
  if (!map || !freshMap || page.querySelector("[data-editor]")) return location.assign(room.dataset.page);
  const typing = document.activeElement === sheet?.box;
  replaceMap(map, freshMap.outerHTML);
  room.dataset.side = page.querySelector(".war-room").dataset.side;
  for (const part of room.querySelectorAll("[data-live]")) part.replaceWith(page.getElementById(part.id));
  setUp();
  if (typing) sheet?.box.focus();
}

/** Shows the game as it is now. Within a phase, that disturbs neither the menu nor the typing. */
async function refresh() {
  const load = ++loads.asked;
  const page = await request(room.dataset.page, { page: true });
  const fresh = stateOf(page);
  if (load < loads.shown || sheet?.saving || fresh.user !== state.user) return;
  loads.shown = load;
  const { result } = page.querySelector(".war-room").dataset; // a practice game leads straight to its report
  if (result && fresh.report > state.report) {
    markSeen(fresh);
    return location.assign(result);
  }
  if (fresh.stage !== state.stage) return redraw(page);
  byId("progress").replaceWith(page.getElementById("progress"));
  state.pulse = fresh.pulse;
  sheet?.learn(fresh);
}

async function follow() {
  const { pulse, user } = await request(room.dataset.pulse);
  if (user && user !== state.user) return location.assign(room.dataset.page);
  showSignedOut(user !== state.user);
  if (byId("unchecked")?.hidden === false) check();
  if (user === state.user && pulse !== state.pulse && !sheet?.saving) await refresh();
}

async function poll() {
  if (!document.hidden) await follow().catch(carryOn);
  setTimeout(poll, atOnce() || !sheet || performance.now() - savedAt < EAGER_FOR ? POLL_EVERY.quick : POLL_EVERY.slow);
}

room.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (form.elements.csrfmiddlewaretoken) form.elements.csrfmiddlewaretoken.value = csrfToken();
  if (form.id !== "orders" || submitter === leavingBy) return;
  event.preventDefault();
  if (menu && !(await menu.finish())) return;
  if (!sandbox && !submitter.hasAttribute("formaction")) return sendByButton(submitter);
  // A form cannot be submitted from within its own submit event.
  setTimeout(() => {
    leavingBy = submitter;
    form.requestSubmit(submitter);
    leavingBy = undefined;
  });
});

room.addEventListener("click", (event) => {
  const { target } = event;
  // The second half of a double click would land on the next move's button, or the sandbox's next step.
  if (event.detail > 1 && target.closest("#orders button[name]")) return event.preventDefault();
  const button = target.closest("#orders [data-do]");
  const line = Number(target.closest("[data-line]")?.dataset.line);
  const actions = {
    undo: () => sheet.undo(),
    redo: () => sheet.redo(),
    suggest: () => suggest(button, sheet),
    take: () => sheet.takeSaved(),
    keep: () => sheet.keepMine(),
    strike: () => sheet.replaceLine(line),
    mend: () => (line ? sheet.replaceLine(line, button.value) : sheet.append(button.value)),
  };
  actions[button?.dataset.do]?.();
});

setUp();
if (room.dataset.pulse) setTimeout(poll, POLL_EVERY.quick);
