// The sheet's text: undo, the draft kept in this browser, and saving.

import { dropDraft, readDraft, writeDraft } from "./drafts.js";
import { request } from "./request.js";

const TYPING_PAUSE = 800; // keys closer together than this are undone as one

export class Sheet {
  /** `state` has the server's sheet, as `saved` and `revision`, and the `draftKey`. */
  constructor(form, state, onChange) {
    Object.assign(this, { form, state, onChange, box: form.elements.text, past: [], future: [], typedAt: -Infinity });
    this.basis = state.revision; // the revision that the player has seen, and that a save may replace
    this.unanswered = []; // texts that were sent, and may or may not have arrived
    this.presses = 0;
    this.restoreDraft();
    this.last = this.text;
    this.box.addEventListener("input", (event) => this.changed(event));
    this.keepDraft();
    this.showUndo();
  }

  get text() {
    return this.box.value;
  }

  get unsaved() {
    return this.text !== this.state.saved;
  }

  part(id) {
    return this.form.querySelector(`#${id}`);
  }

  restoreDraft() {
    const draft = readDraft(this.state.draftKey);
    this.kept = draft?.text;
    if (this.unsaved) return this.past.push(draft?.text ?? this.state.saved); // the page came with a newer text
    if (!draft || draft.text === this.text) return;
    [this.box.value, this.basis, this.unanswered] = [draft.text, Number(draft.revision), draft.unanswered ?? []];
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
    this.compare();
    this.show();
  }

  keepDraft() {
    const { text, basis, unanswered, state } = this;
    if (this.unsaved || unanswered.length) {
      writeDraft(state.draftKey, { text, revision: basis, opening: state.opening, unanswered });
      this.kept = text;
    } else if (readDraft(state.draftKey)?.text === this.kept) dropDraft(state.draftKey); // not another tab's
  }

  /** Shows the server's sheet beside this one if it is newer, and was not sent from here. */
  compare() {
    const { saved, revision } = this.state;
    const ours = !this.unsaved || this.unanswered.includes(saved);
    if (ours) this.unanswered = [];
    if (ours || !revision || revision === this.basis) return this.keepMine();
    this.part("other").querySelector("pre").textContent = saved;
    this.part("other").hidden = false;
  }

  keepMine() {
    this.basis = this.state.revision;
    this.part("other")?.setAttribute("hidden", "");
    this.keepDraft();
  }

  takeSaved() {
    this.set(this.state.saved);
    this.keepMine();
  }

  hold({ revision, saved, ready, receipt }) {
    Object.assign(this.state, { revision, saved });
    this.part("receipt").innerHTML = receipt;
    for (const label of this.form.querySelectorAll("[data-if-ready]")) {
      label.hidden = label.dataset.ifReady !== String(ready);
    }
  }

  /** Takes in a sheet that the server turns out to hold. It fills the box only if nothing there would be lost. */
  learn(held) {
    if (held.revision <= this.state.revision) return;
    const untouched = !this.unsaved && !this.unanswered.length;
    this.hold(held);
    if (untouched) this.takeSaved();
    this.compare();
    this.show();
  }

  changed(event) {
    const typing = event.isTrusted && event.timeStamp - this.typedAt < TYPING_PAUSE;
    this.typedAt = event.isTrusted ? event.timeStamp : -Infinity;
    if (!this.travelling && this.last !== this.text) {
      if (!typing) this.past.push(this.last);
      this.future = [];
    }
    this.last = this.text;
    this.keepDraft();
    this.show();
    this.onChange();
  }

  show(status = this.unsaved ? "unsaved" : "saved", cause = "") {
    this.part("status")?.setAttribute("data-state", status);
    for (const place of this.form.querySelectorAll("#status [data-cause]")) place.textContent = cause;
    this.showUndo();
  }

  showUndo() {
    this.form.querySelector("[data-do=undo]").disabled = !this.past.length;
    this.form.querySelector("[data-do=redo]").disabled = !this.future.length;
  }

  set(text) {
    this.box.value = text;
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  append(line) {
    this.set(`${this.text.trimEnd()}\n${line}\n`.trimStart());
    this.box.scrollTop = this.box.scrollHeight;
  }

  /** Puts `lines`, which may be none, in place of the line of that number. */
  replaceLine(number, ...lines) {
    const all = this.text.split("\n");
    all.splice(number - 1, 1, ...lines);
    this.set(all.join("\n"));
  }

  travel(from, to) {
    if (!from.length) return;
    to.push(this.text);
    this.travelling = true;
    this.set(from.pop());
    this.travelling = false;
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** Resolves to the server's refusal, if any, or throws a `Failure`. A press during a save goes after it. */
  async save(button) {
    const press = ++this.presses;
    await this.saving?.catch(() => {});
    if (press !== this.presses) return;
    this.show("saving");
    try {
      const refusal = await (this.saving = this.send(button));
      this.show(refusal && "refused", refusal);
      return refusal;
    } catch (failure) {
      this.show("failed", failure.message);
      throw failure;
    } finally {
      this.saving = null;
    }
  }

  async send(button) {
    const { text, unanswered } = this;
    const body = new FormData(this.form);
    body.set(button.name, button.value);
    body.set("revision", this.basis);
    this.unanswered = [...new Set([...unanswered, text])];
    this.keepDraft();
    const { refusal, ...held } = await request(this.form.action, { body });
    this.unanswered = unanswered;
    this.keepDraft();
    if (!held.revision) return refusal;
    this.hold(held);
    if (refusal && !unanswered.includes(held.saved)) {
      this.compare();
      this.basis = held.revision; // both are in sight now, so the next save replaces it
      return refusal;
    }
    this.unanswered = [];
    this.keepMine();
    return refusal && this.send(button); // what stood in the way was our own earlier save
  }
}
