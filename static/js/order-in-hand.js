// One order while it is clicked together: the steps so far, and the sheet's text with the order in it.

export class OrderInHand {
  /** Each is { menu, option, line, place, given, typed }: a question, what led to it, and the order by then. */
  steps = [];

  /** `text` is the sheet before this order, and `replacing` the number of the line that it changes, if any. */
  constructor(text, replacing = 0) {
    Object.assign(this, { text, replacing });
  }

  get step() {
    return this.steps.at(-1);
  }

  get picked() {
    return this.steps.map((step) => step.option).filter(Boolean);
  }

  /** The order as it stands on the sheet, if the steps so far make one. */
  get line() {
    return this.steps.findLast((step) => step.line)?.line;
  }

  get replaced() {
    return this.text.split("\n")[this.replacing - 1];
  }

  /** More than a look at a unit, and less than an order. */
  get unfinished() {
    const choices = this.picked.length + Number(Boolean(this.step?.place));
    return !this.line && (choices > 1 || Boolean(this.step?.menu.amount || this.step?.menu.confirm));
  }

  offeredAt(place) {
    return this.step?.menu.options.filter((option) => option.place === place) ?? [];
  }

  /** The orders already on the sheet for that place, which the server names at the first step. */
  givenAt(place) {
    return this.replacing ? [] : this.step.menu.given.filter((given) => given.place === place);
  }

  /** The sheet with `lines`, which may be none, where this order belongs. */
  sheetWith(...lines) {
    if (this.replacing) return this.text.split("\n").toSpliced(this.replacing - 1, 1, ...lines).join("\n");
    return lines.length ? `${this.text.trimEnd()}\n${lines.join("\n")}\n`.trimStart() : this.text;
  }

  get sheet() {
    return this.line ? this.sheetWith(this.line) : this.text;
  }
}
