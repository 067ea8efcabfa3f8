// The start page. It is sent from here, so that an error leaves the chosen file and cities as they are.

import { request } from "../js/request.js";
import { openWorld } from "./world.js";

const PATIENCE = 300_000; // 20 MB over a slow line
const PREVIEW_HEIGHT = 220;
const $ = (id) => document.getElementById(id);
const form = $("start");
const { ruleset, bundled, part, upload, way } = form.elements;
let world = null;

function say(trouble) {
  Object.assign($("trouble"), { textContent: trouble, hidden: !trouble });
  if (trouble) $("trouble").scrollIntoView({ block: "nearest" });
}

async function show() {
  const fixed = "fixed" in ruleset.selectedOptions[0].dataset;
  if (fixed) [way.value, bundled.value, part.checked] = ["bundled", ruleset.value, false];
  for (const radio of way) radio.disabled = fixed && !radio.checked;
  $("fixed").hidden = !fixed;
  for (const node of form.querySelectorAll("[data-way]")) node.hidden = fixed || !node.dataset.way.includes(way.value);
  if (way.value !== "world") return;
  try {
    await (world ??= openWorld($("world")));
  } catch (failure) {
    world = null;
    say(failure.message);
  }
}

const tooLarge = () => (upload.files[0]?.size > Number(upload.dataset.largest) ? upload.dataset.tooLarge : "");

async function preview() {
  $("preview").hidden = true;
  say(tooLarge());
  if (!upload.files.length || tooLarge()) return;
  const size = { resizeHeight: PREVIEW_HEIGHT, resizeQuality: "high" };
  const image = await createImageBitmap(upload.files[0], size).catch(() => null);
  if (!image) return; // it is no picture, and the server will say what it is
  Object.assign($("preview"), { width: image.width, height: image.height, hidden: false });
  $("preview").getContext("2d").drawImage(image, 0, 0);
}

async function send() {
  const body = new FormData(form);
  if (["world", "bundled"].includes(way.value)) body.delete("upload");
  else if (tooLarge()) return { refused: tooLarge() };
  if (way.value === "world" && world) body.set("region", JSON.stringify((await world)()));
  return request(location.pathname, { body, patience: PATIENCE });
}

function setBusy(busy) {
  [$("make").disabled, $("busy").hidden] = [busy, !busy];
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  say("");
  setBusy(true);
  const { url, refused } = await send().catch((failure) => ({ refused: failure.message }));
  if (url) return location.assign(url);
  setBusy(false);
  say(refused);
});

form.addEventListener("change", ({ target }) => {
  if (target === ruleset) bundled.value = ruleset.value;
  if (target === upload) preview();
  if (target !== ruleset && target.name !== "way") return;
  say("");
  show();
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  upload.files = event.dataTransfer.files;
  if (way.value !== "file") way.value = "picture";
  show();
  preview();
});

addEventListener("pageshow", () => {
  setBusy(false);
  show();
});
bundled.value = ruleset.value;
show();
