// "Suggest orders": puts the bot's orders in the sheet, where Undo takes them out again.

import { request } from "./request.js";

const MOST_OF_SCREEN = 0.4;

/** The box grows, since one press may play a line that it would hide. */
function fill(sheet, text) {
  const { box } = sheet;
  sheet.set(text);
  const whole = box.scrollHeight + box.offsetHeight - box.clientHeight;
  box.style.height = `${Math.max(box.offsetHeight, Math.min(whole, innerHeight * MOST_OF_SCREEN))}px`;
}

export async function suggest(button, sheet) {
  const [note, before] = [sheet.part("suggested"), sheet.text];
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const answer = await request(button.value, { body: new FormData(sheet.form) }).catch((failure) => ({
    refusal: failure.message,
  }));
  button.ariaBusy = null;
  if (!sheet.form.isConnected) return; // the turn has moved on
  if (sheet.text !== before) answer.refusal ??= note.dataset.overtaken;
  if (answer.text && !answer.refusal) fill(sheet, answer.text);
  note.textContent = answer.refusal ?? (answer.text ? note.dataset.some : note.dataset.none);
  note.classList.toggle("error", Boolean(answer.refusal));
  note.hidden = false;
  for (const part of [sheet.form.querySelector("button.primary"), note]) part.scrollIntoView({ block: "nearest" });
  for (const event of ["input", "submit"]) sheet.form.addEventListener(event, () => (note.hidden = true), { once: true });
}
