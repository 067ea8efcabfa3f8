// Private notes save themselves after a pause in typing. Until the server has them, this browser keeps a draft.

const PAUSE = 1000; // milliseconds
const PATIENCE = 15_000;

class Notes {
  #form;
  #box;
  #draftKey;
  #timer;
  #sending = false;

  constructor(form) {
    this.#form = form;
    this.#box = form.elements.text;
    this.#draftKey = `${form.dataset.notes} ${Math.random()}`; // each tab has its own
    this.#box.addEventListener("input", () => this.#changed());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#save();
    });
    addEventListener("online", () => localStorage.getItem(this.#draftKey) && this.#save());
    this.#takeDrafts();
  }

  /** A draft of the saved revision takes its place. Any other adds only the lines that would be lost. */
  #takeDrafts() {
    const saved = this.#box.value;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${this.#form.dataset.notes} `));
    for (const key of keys) {
      const { text, revision } = JSON.parse(localStorage.getItem(key));
      if (this.#box.value === saved && revision === this.#form.elements.revision.value) this.#box.value = text;
      else this.#append(text);
    }
    if (this.#box.value !== saved) this.#changed();
    for (const key of keys) localStorage.removeItem(key);
  }

  #append(text) {
    const box = this.#box;
    const missing = text.split("\n").filter((line) => !box.value.includes(line));
    if (missing.length) box.setRangeText(`\n${missing.join("\n")}`, box.value.length, box.value.length);
  }

  #keepDraft() {
    const draft = { text: this.#box.value, revision: this.#form.elements.revision.value };
    localStorage.setItem(this.#draftKey, JSON.stringify(draft));
  }

  #changed() {
    this.#keepDraft();
    this.#show("unsaved");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), PAUSE);
  }

  async #save() {
    clearTimeout(this.#timer);
    if (this.#sending) return;
    const sent = this.#box.value;
    this.#sending = true;
    const answer = await this.#send().catch(() => null);
    this.#sending = false;
    if (!answer) return this.#show("failed");
    this.#form.elements.revision.value = answer.revision;
    if (answer.refusal) {
      this.#append(answer.missing);
      this.#keepDraft();
      this.#form.querySelector("[data-notes-when=refused]").textContent = answer.refusal;
      return this.#show("refused");
    }
    if (this.#box.value !== sent) return this.#changed();
    localStorage.removeItem(this.#draftKey);
    return this.#show("saved");
  }

  async #send() {
    const body = new FormData(this.#form);
    // From the cookie, since signing in again in another tab outdates the one that is in the page.
    body.set("csrfmiddlewaretoken", document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "");
    const options = { method: "POST", body, headers: { Accept: "application/json" } };
    return (await fetch(this.#form.action, { ...options, signal: AbortSignal.timeout(PATIENCE) })).json();
  }

  #show(state) {
    for (const each of this.#form.querySelectorAll("[data-notes-when]")) each.hidden = each.dataset.notesWhen !== state;
  }
}

/** If the form cannot be fetched, the fold keeps its link to the page of notes. */
async function unfold(fold) {
  if (!fold.open || fold.querySelector("form")) return;
  const html = await fetch(fold.dataset.notesFrom).then((response) => response.text(), () => "");
  const form = new DOMParser().parseFromString(html, "text/html").querySelector("[data-notes]");
  if (!form || fold.querySelector("form")) return;
  fold.lastElementChild.replaceChildren(form);
  new Notes(form);
}

for (const form of document.querySelectorAll("[data-notes]")) new Notes(form);
for (const fold of document.querySelectorAll("[data-notes-from]")) {
  fold.addEventListener("toggle", () => unfold(fold));
  unfold(fold); // it may have been opened before this script ran
}
