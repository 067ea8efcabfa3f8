// "Suggest orders": puts the bot's orders in the sheet, where Undo takes them out again.

import { request } from "./request.js";

export async function suggest(button, sheet) {
  const note = sheet.part("suggested");
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const answer = await request(button.value, { body: new FormData(sheet.form) }).catch((failure) => ({
    refusal: failure.message,
  }));
  button.ariaBusy = null;
  if (!sheet.form.isConnected) return; // the turn has moved on
  if (answer.text) sheet.set(answer.text);
  note.textContent = answer.refusal ?? (answer.text ? note.dataset.some : note.dataset.none);
  note.classList.toggle("error", Boolean(answer.refusal));
  note.hidden = false;
  sheet.box.addEventListener("input", () => (note.hidden = true), { once: true });
}
