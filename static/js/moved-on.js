// Tells a player that the game has moved on from what this tab last showed, until they dismiss it or play on.

const key = `seen ${document.querySelector(".war-room").dataset.page}`;
const notice = () => document.getElementById("moved-on");

export function markSeen({ chapter, report }) {
  sessionStorage.setItem(key, JSON.stringify({ chapter, report }));
  notice().hidden = true;
}

export function showMovedOn(state) {
  const seen = JSON.parse(sessionStorage.getItem(key));
  if (!seen || (seen.chapter === state.chapter && seen.report === state.report)) return markSeen(state);
  for (const part of notice().querySelectorAll("[data-resolved]")) part.hidden = state.report <= seen.report;
  notice().hidden = false;
  notice().addEventListener("click", ({ target }) => target.matches("a, button") && markSeen(state));
}
