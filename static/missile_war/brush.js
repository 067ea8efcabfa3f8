// Mouse, touch and keyboard on the canvas. One pointer paints; two fingers, or another button, move the map.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.6, "=": 1.6, "-": 0.625 };
const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"];

const at = ({ clientX, clientY }) => ({ clientX, clientY });
const gap = (a, b) => Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);

/** The cells after `from`, each joined to the last by an edge, so that a quickly drawn road has no gaps. */
function line([x, y], [toX, toY]) {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  const cells = [];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    cells.push([x + i * Math.sign(toX - x), y + j * Math.sign(toY - y)]);
  }
  return cells;
}

function rectangle([x, y], [toX, toY]) {
  const span = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, index) => Math.min(a, b) + index);
  return span(y, toY).flatMap((row) => span(x, toX).map((column) => [column, row]));
}

function covered({ ink, tool, path }) {
  const ends = [path[0], path.at(-1)];
  if (ink.nib === "joins") return ends;
  if (tool === "fill") return [path[0]];
  if (tool === "box") return rectangle(...ends);
  if (tool === "wide" && ink.nib === "wide") return path.flatMap(([x, y]) => rectangle([x - 1, y - 1], [x + 1, y + 1]));
  return path;
}

export class Brush {
  /** `held()` gives the chosen ink and tool, and `send(edit)` resolves once the edit is drawn. */
  constructor(canvas, held, send) {
    Object.assign(this, { canvas, held, send, fingers: new Map(), stroke: null, unanswered: new Set() });
    for (const type of [...POINTER_EVENTS, "keydown", "keyup", "blur"]) {
      canvas.element.addEventListener(type, (event) => this[type](event));
    }
    canvas.element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
    canvas.element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    canvas.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  cells(stroke) {
    const inside = covered(stroke).filter((cell) => this.canvas.has(cell));
    return [...new Map(inside.map((cell) => [String(cell), cell])).values()];
  }

  sketch() {
    const strokes = [...this.unanswered, this.stroke].filter(Boolean);
    this.canvas.sketch(strokes.flatMap((stroke) => this.cells(stroke)), strokes.at(-1)?.ink.colour);
  }

  /** A stroke that waits for its other end goes on, unless the ink has changed. */
  begin(cell) {
    const { ink, tool } = this.held();
    if (tool === "move") return this.cancel();
    if (this.stroke?.ink.id !== ink.id || this.stroke.tool !== tool) this.stroke = { ink, tool, path: [cell] };
    this.extend(cell);
  }

  extend(cell) {
    this.stroke?.path.push(...line(this.stroke.path.at(-1), cell));
    this.sketch();
  }

  async finish() {
    const { stroke } = this;
    if (!stroke || (stroke.ink.nib === "joins" && stroke.path.length === 1)) return;
    const cells = this.cells(stroke).map(String);
    this.stroke = null;
    this.unanswered.add(stroke);
    await this.send({ do: "paint", ink: stroke.ink.id, cells, fill: stroke.tool === "fill" });
    this.unanswered.delete(stroke);
    this.sketch();
  }

  cancel() {
    this.stroke = null;
    this.sketch();
  }

  pointerdown(event) {
    if (event.isPrimary) this.fingers.clear();
    this.fingers.set(event.pointerId, at(event));
    this.canvas.element.setPointerCapture(event.pointerId);
    this.canvas.setCursor(this.canvas.cellAt(event));
    if (event.button || this.fingers.size > 1) this.cancel();
    else this.begin(this.canvas.cellAt(event));
  }

  pointermove(event) {
    const [before, now] = [this.fingers.get(event.pointerId), at(event)];
    if (before) this.fingers.set(event.pointerId, now);
    if (before && !this.stroke) return this.move(before, now);
    this.canvas.setCursor(this.canvas.cellAt(now));
    if (before) this.extend(this.canvas.cellAt(now));
  }

  move(before, now) {
    const { view } = this.canvas;
    const { size } = this.fingers;
    view.pan((now.clientX - before.clientX) / size, (now.clientY - before.clientY) / size);
    const other = [...this.fingers.values()].find((finger) => finger !== now);
    if (!other) return;
    const middle = view.pointAt((now.clientX + other.clientX) / 2, (now.clientY + other.clientY) / 2);
    view.zoom(gap(other, now) / gap(other, before), middle);
  }

  pointerup(event) {
    if (this.fingers.delete(event.pointerId)) this.finish();
  }

  pointercancel(event) {
    this.fingers.delete(event.pointerId);
    this.cancel();
  }

  pointerleave(event) {
    if (event.pointerType === "mouse") this.canvas.setCursor(null);
  }

  wheel(event) {
    event.preventDefault();
    const { view } = this.canvas;
    view.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 30 : 1) / 400), view.pointAt(event.clientX, event.clientY));
  }

  keydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { canvas } = this;
    const here = canvas.cursor ?? [canvas.left + (canvas.columns >> 1), canvas.rows >> 1];
    if (event.key in ARROWS) this.step(here, ARROWS[event.key], event.shiftKey);
    else if (event.key in ZOOMS) canvas.view.zoom(ZOOMS[event.key]);
    else if (event.key === "Escape") this.cancel();
    else if (event.key === " " || event.key === "Enter") this.dab(here);
    else return;
    event.preventDefault();
  }

  step(from, [dx, dy], drawing) {
    const to = this.canvas.within([from[0] + dx, from[1] + dy]);
    this.canvas.setCursor(to);
    this.canvas.reveal(to);
    if (!drawing) return;
    this.begin(from);
    this.extend(to);
  }

  dab(cell) {
    this.canvas.setCursor(cell);
    this.begin(cell);
    this.finish();
  }

  keyup(event) {
    if (event.key === "Shift" && !this.fingers.size) this.finish();
  }

  blur() {
    this.cancel();
  }
}
