// The orders page: lays the last report's arrows under those of the sheet that is being written.

import { setOverlay } from "./map.js";
import { Failure, request } from "./request.js";

export function offerLastArrows(label, map) {
  const box = label.querySelector("input");
  const failure = label.querySelector("[role=alert]");
  let arrows;
  box.addEventListener("change", async () => {
    failure.textContent = "";
    try {
      if (box.checked) arrows ??= (await request(box.dataset.url)).overlay;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      box.checked = false;
      failure.textContent = error.message;
    }
    if (box.isConnected) setOverlay(map, box.checked ? (arrows ?? "") : "", "past");
  });
  label.hidden = false;
}
