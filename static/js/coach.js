// A practice game's lessons. The server says which are done; this shows the next, and points at its places.

import { point, setOverlay } from "./map.js";
import { request } from "./request.js";

const ASK_AFTER = 250;

const room = document.querySelector(".war-room");
const map = room.querySelector(".ground [data-map]");
const coach = () => document.getElementById("coach");
const sheet = () => document.getElementById("sheet");
const key = `lessons ${coach().dataset.game}`;
const memory = JSON.parse(localStorage.getItem(key)) ?? { stopped: false, skipped: [] };
const nameOf = (lesson) => `${coach().dataset.turn} ${lesson.dataset.lesson}`;
let current, timer, pointedAt;

function remember(changes) {
  localStorage.setItem(key, JSON.stringify(Object.assign(memory, changes)));
  show();
}

function show() {
  const lessons = [...coach().querySelectorAll(".lesson")];
  const open = lessons.filter((lesson) => !("done" in lesson.dataset || memory.skipped.includes(nameOf(lesson))));
  current = memory.stopped ? undefined : open[0];
  for (const lesson of lessons) lesson.hidden = lesson !== current;
  coach().hidden = !current;
  coach().dataset.scripted = "";
  coach().querySelector("[data-buttons]").hidden = false;
  coach().querySelector("[data-do=write]").hidden = !current?.dataset.lines;
  coach().querySelector("[data-do=play]").hidden = current?.dataset.lesson !== "ready";
  room.querySelector("[data-do=teach]").hidden = !lessons.length;
  room.querySelector("#orders [name=ready]")?.classList.toggle("is-taught", current?.dataset.lesson === "ready");
  if (map) pointAt(current?.dataset.places.split("|").filter(Boolean) ?? []);
}

function pointAt(places) {
  setOverlay(map, current?.querySelector("template")?.content.firstChild.innerHTML ?? "", "sketch");
  if (String(places) === pointedAt) return;
  pointedAt = String(places);
  point(map, places);
}

/** If the request fails the lesson stays as it is, and the page's own check tells of the failure. */
async function ask() {
  const [asked, text] = [coach(), sheet()?.value];
  const body = new FormData(document.getElementById("orders"));
  const answer = await request(asked.dataset.url, { body }).catch(() => null);
  if (!answer || asked !== coach() || text !== sheet()?.value) return;
  asked.querySelector("[data-lessons]").innerHTML = answer.lessons;
  show();
}

function askSoon() {
  clearTimeout(timer);
  if (coach().querySelector(".lesson")) timer = setTimeout(ask, ASK_AFTER);
}

function write() {
  const box = sheet();
  const missing = current.dataset.lines.split("\n").filter((line) => !box.value.split("\n").includes(line));
  box.value = `${[box.value.trimEnd(), ...missing].join("\n")}\n`.trimStart();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** On a phone the sheet's own button is far below the map. */
function play() {
  const ready = room.querySelector("#orders [name=ready]");
  ready.scrollIntoView({ block: "center" });
  ready.click();
}

function setUp() {
  pointedAt = undefined;
  show();
  if (sheet()?.value) askSoon(); // it may be a draft that this browser kept
}

room.addEventListener("input", ({ target }) => target === sheet() && askSoon());
room.addEventListener("click", ({ target, detail }) => {
  // The second half of a double click would land on the next lesson's button.
  if (detail > 1 && coach().contains(target)) return;
  const actions = {
    write,
    play,
    skip: () => remember({ skipped: [...memory.skipped, nameOf(current)] }),
    stop: () => remember({ stopped: true }),
    teach: () => remember({ stopped: false, skipped: [] }),
  };
  actions[target.closest("#coach [data-do], #help [data-do]")?.dataset.do]?.();
});
new MutationObserver(setUp).observe(coach().parentElement, { childList: true }); // another phase is shown
setUp();
