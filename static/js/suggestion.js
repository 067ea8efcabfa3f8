// "Suggest orders": puts the bot's orders in the sheet, where Undo takes them out again.

import { request } from "./request.js";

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
  if (answer.text && !answer.refusal) sheet.set(answer.text);
  note.textContent = answer.refusal ?? (answer.text ? note.dataset.some : note.dataset.none);
  note.classList.toggle("error", Boolean(answer.refusal));
  note.hidden = false;
  note.scrollIntoView({ block: "nearest" });
  for (const event of ["input", "submit"]) sheet.form.addEventListener(event, () => (note.hidden = true), { once: true });
}
