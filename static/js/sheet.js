// The sheet's text: undo, the draft kept in this browser, and saving.

const TYPING_PAUSE = 800; // keys closer together than this are undone as one

export class Sheet {
  constructor(form, state, onChange) {
    Object.assign(this, { form, state, onChange, box: form.elements.text, past: [], future: [], typedAt: -Infinity });
    this.restoreDraft();
    this.last = this.text;
    this.box.addEventListener("input", (event) => this.changed(event));
    this.show();
  }

  get text() {
    return this.box.value;
  }

  get unsaved() {
    return this.text !== this.state.saved;
  }

  restoreDraft() {
    const draft = this.state.draftKey && !this.unsaved && JSON.parse(localStorage.getItem(this.state.draftKey));
    if (!draft || draft.text === this.text) return;
    // With its own revision, so that a save from elsewhere since then is not overwritten unseen.
    [this.box.value, this.form.elements.revision.value] = [draft.text, draft.revision];
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  keepDraft() {
    const { draftKey } = this.state;
    if (!draftKey) return;
    if (!this.unsaved) return localStorage.removeItem(draftKey);
    localStorage.setItem(draftKey, JSON.stringify({ text: this.text, revision: this.form.elements.revision.value }));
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

  show(status = this.unsaved ? "unsaved" : "saved") {
    this.form.querySelector("#status")?.setAttribute("data-state", status);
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

  /** Resolves to whether the server took the sheet. */
  async save(button) {
    if (this.saving) return false;
    const body = new FormData(this.form, button);
    this.saving = true;
    this.show("saving");
    try {
      const response = await fetch(this.form.action, { method: "POST", body, headers: { Accept: "application/json" } });
      const answer = await response.json();
      this.form.querySelector("#receipt").innerHTML = answer.receipt;
      if (answer.revision) [this.form.elements.revision.value, this.state.saved] = [answer.revision, answer.saved];
      this.keepDraft();
      this.show();
      return response.ok;
    } catch {
      this.show("offline");
      return false;
    } finally {
      this.saving = false;
    }
  }
}
