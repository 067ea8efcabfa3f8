// Steps through a report's moves and battles on its map. The first item of the list is the whole turn.

import { focusOn, select } from "./map.js";

export function stepThrough(panel, map) {
  const items = [...panel.querySelectorAll("li")];
  let at = 0;

  function show(step) {
    at = (step + items.length) % items.length;
    const { places, arrows = "[]", battle } = items[at].dataset;
    const lit = JSON.parse(arrows);
    items.forEach((item, number) => (item.hidden = number !== at));
    map.classList.toggle("is-stepping", at > 0);
    for (const arrow of map.querySelectorAll("[data-arrow]")) {
      arrow.classList.toggle("is-lit", lit.includes(Number(arrow.dataset.arrow)));
    }
    focusOn(map, JSON.parse(places));
    select(map, battle ? [battle] : []);
  }

  panel.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-by]");
    if (button) show(at + Number(button.dataset.by));
  });
  panel.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, Escape: 0, End: -1 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(step);
  });
  panel.hidden = false;
  return () => at && show(0);
}
