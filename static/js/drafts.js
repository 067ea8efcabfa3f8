// Texts that the server may not have, kept in this browser: one for each phase of a game.

import { request } from "./request.js";

export const readDraft = (key) => JSON.parse(localStorage.getItem(key));
export const writeDraft = (key, draft) => localStorage.setItem(key, JSON.stringify(draft));
export const dropDraft = (key) => localStorage.removeItem(key);

/** The keys of this user's drafts in this game, but for the one in the box. */
export function otherDrafts({ drafts, draftKey }) {
  return Object.keys(localStorage).filter((key) => drafts && key.startsWith(drafts) && key !== draftKey);
}

async function noteAbout(key, url, reuse) {
  const { text, opening } = readDraft(key);
  const body = new FormData();
  body.set("text", text);
  body.set("opening", opening);
  const note = (await request(url, { body, page: true })).querySelector("section");
  if (!note) dropDraft(key); // it did arrive, and only the answer was lost
  note?.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    if ("reuse" in target.dataset) reuse(text);
    dropDraft(key);
    note.remove();
  });
  return note;
}

/** Shows in `root` the drafts that their phases closed on, until the player discards them or passes them to `reuse`. */
export async function showNeverArrived(root, state, url, reuse) {
  const notes = (await Promise.all(otherDrafts(state).map((key) => noteAbout(key, url, reuse)))).filter(Boolean);
  const more = notes.length > root.children.length;
  root.replaceChildren(...notes);
  if (more) root.scrollIntoView({ block: "center" }); // clear of the notices at the top
}
