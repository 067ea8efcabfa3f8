// Orders by clicking. The server says what may come next, so nothing here knows a rule.

import { OrderInHand } from "./order-in-hand.js";
import { MenuView } from "./order-menu-view.js";

const TYPING_PAUSE = 300;

/** Ends a click's work when the menu was closed while the server answered. */
class Overtaken extends Error {}

export class OrderMenu {
  order = new OrderInHand("");
  queue = Promise.resolve(true);
  closings = 0;

  /** `ask(tokens, fields)` gives the server's menu, and `onLine` plays an order. Each throws what went wrong. */
  constructor(root, map, ask, onLine) {
    Object.assign(this, { root, map, ask, onLine });
    this.view = new MenuView(root, map, {
      open: this.answer(async () => (!this.order.step || (await this.keepAmount())) && this.open()),
      pick: this.answer((option) => this.pick(option)),
      confirm: this.answer(() => this.give(this.order.step.menu.line)),
      change: this.answer((given) => this.change(given)),
      back: this.answer(() => this.back()),
      remove: this.answer(() => this.remove()),
      typed: () => this.inTurn(() => this.keepAmount()),
      close: () => this.cancel(),
    });
    map.addEventListener("map:pick", ({ detail }) => {
      if (this.shown) this.inTurn(() => this.pickPlace(detail.place));
      else if (root.closest("[data-side]").dataset.side) root.hidden = false;
    });
  }

  /** Where orders are played at once, the menu stays open between them. It `plays` them, except in a sandbox. */
  start({ shown, staysOpen, sheet, plays }) {
    Object.assign(this, { shown, staysOpen: shown && staysOpen, sheet, plays });
    this.root.hidden = !shown;
    sheet?.box.addEventListener("input", this.edited);
    this.view.tell("");
    if (!this.playing) this.leave();
    this.view.showWritten();
    this.rest();
  }

  /** Puts a typed amount on the sheet. Resolves to whether it may be saved: if not, the menu says why, once. */
  async finish() {
    if (this.plays || !this.shown) return true;
    return this.inTurn(async () => {
      if (!(await this.keepAmount())) return false;
      if (this.order.unfinished && this.warnedOf !== this.order.step) {
        this.warnedOf = this.order.step;
        this.view.tell(this.view.says("unfinished"));
        return false;
      }
      this.leave();
      this.rest();
      return true;
    });
  }

  /** Typing, Undo and the like end the order in hand, whose copy of the sheet is now old. */
  edited = () => {
    if (this.writing || this.plays) return;
    this.view.tell("");
    this.view.showWritten();
    this.leave();
    this.close();
    clearTimeout(this.reopening);
    if (this.staysOpen) this.reopening = setTimeout(() => this.order.step || this.rest(), TYPING_PAUSE);
  };

  /** A handler for a control, which does nothing if its question has gone by the time that its turn comes. */
  answer(job) {
    return (value) => {
      const { step } = this.order;
      this.inTurn(() => job(value), { stale: () => step !== this.order.step });
    };
  }

  /** Clicks are worked through in order, so that a quick second one does not overtake the first. */
  inTurn(job, { stale = () => false, quietly = false } = {}) {
    const { closings } = this;
    const attempt = async () => {
      if (closings !== this.closings || stale()) return false;
      if (!quietly) this.view.tell("");
      return job();
    };
    const queue = this.queue.then(attempt).catch((error) => this.fail(error, job));
    [this.queue, this.root.ariaBusy] = [queue, true];
    return queue.finally(() => {
      if (queue === this.queue) this.root.ariaBusy = false;
    });
  }

  /** The menu stays as it was. Clicks made since then were meant for another menu, and are dropped. */
  fail(error, job) {
    if (error instanceof Overtaken) return false;
    this.closings++;
    this.view.clearList();
    this.view.tell(error.message, { failed: true, retry: () => this.inTurn(job) });
    return false;
  }

  async load(order, ...options) {
    const { closings } = this;
    const tokens = [...order.picked, ...options].map((option) => option.token);
    const answer = this.ask(tokens, { text: order.text, replacing: order.replacing });
    await Promise.allSettled([answer]);
    if (closings !== this.closings) throw new Overtaken();
    return answer;
  }

  /** A new order at its first question. An order that is played takes the place of whatever is typed. */
  async begin() {
    const order = new OrderInHand(this.plays ? "" : this.sheet.text);
    const menu = await this.load(order);
    order.steps.push({ menu, given: menu.options.length ? [] : menu.given });
    return order;
  }

  async open() {
    this.show(await this.begin());
  }

  show(order) {
    this.order = order;
    if (order.step && !this.plays) this.write(order.sheet, order.line);
    this.view.draw(order, this);
  }

  write(text, line) {
    this.view.showWritten(line);
    if (text === this.sheet.text) return;
    this.writing = true;
    this.sheet.set(text);
    this.writing = false;
    if (!this.order.replacing) this.sheet.box.scrollTop = this.sheet.box.scrollHeight;
  }

  close() {
    this.closings++;
    [this.queue, this.root.ariaBusy] = [Promise.resolve(true), false];
    this.show(new OrderInHand(""));
  }

  /** Drops the clicks that are still waiting. */
  rest() {
    this.close();
    if (this.staysOpen) this.inTurn(() => this.open(), { quietly: true });
  }

  leave() {
    if (this.order.unfinished) this.view.tell(this.view.says("dropped"));
  }

  cancel() {
    const { order } = this;
    if (this.playing || !this.shown) return;
    this.view.tell(order.line && !order.replacing ? `${this.view.says("removed")}: ${order.line}` : "");
    if (order.line) this.write(order.text, order.replaced);
    this.rest();
  }

  remove() {
    this.view.tell(`${this.view.says("removed")}: ${this.order.line ?? this.order.replaced}`);
    this.write(this.order.sheetWith());
    this.rest();
  }

  back() {
    this.order.steps.pop();
    this.show(this.order);
  }

  /** Where the server has no next step, says why and gives false. */
  leadsOn(menu) {
    const leads = Boolean(menu.line || menu.amount || menu.options.length);
    if (!leads) this.view.tell(menu.prompt || this.view.says("impossible"));
    return leads;
  }

  async pick(option, order = this.order) {
    const menu = await this.load(order, option);
    if (!this.leadsOn(menu)) return;
    if (order !== this.order) this.leave();
    if (menu.line && !(menu.confirm && this.plays)) return this.give(menu.line, order);
    order.steps.push({ menu, option, given: order.givenAt(option.place), line: menu.draft });
    this.show(order);
  }

  async give(line, order = this.order) {
    if (this.plays) return this.play(line);
    this.write(order.sheetWith(line), line);
    this.show(new OrderInHand(""));
    if (this.staysOpen) this.inTurn(() => this.order.step || this.open(), { quietly: true });
  }

  /** If it fails the question stays, to be answered again: "Try again" might play it in a later position. */
  async play(line) {
    const { order } = this;
    this.playing = true;
    try {
      await this.onLine(line);
      if (order === this.order) this.rest();
    } catch (error) {
      if (order === this.order) this.closings++;
      this.view.clearList();
      this.view.tell(error.message, { failed: true });
    } finally {
      this.playing = false;
    }
  }

  /** An amount counts once it is typed, with or without OK. Gives false if it is out of range. */
  async keepAmount() {
    const { order, view } = this;
    const { step } = order;
    if (this.plays || !step?.menu.amount || view.value === String(Number(step.typed ?? step.menu.amount.initial))) {
      return true;
    }
    if (!view.number.reportValidity()) return false;
    const typed = view.value;
    const { line } = await this.load(order, { token: typed });
    Object.assign(step, { typed, line: line || step.line });
    this.write(order.sheet, order.line);
    return true;
  }

  async change({ line, token, place }) {
    const order = new OrderInHand(this.order.text, line);
    const option = token ? { token, place } : null;
    const menu = await this.load(order, ...(option ? [option] : []));
    if (!this.leadsOn(menu)) return;
    order.steps.push({ menu, option });
    this.show(order);
  }

  async pickPlace(place) {
    if (this.order.picked.length || this.order.replacing) {
      if (this.order.offeredAt(place).length) return this.pickAt(place, this.order);
      if (!(await this.keepAmount())) return;
    }
    // A click on something that is not offered starts a new order there.
    const order = await this.begin();
    if (order.offeredAt(place).length || order.givenAt(place).length) return this.pickAt(place, order);
    this.view.tell(this.whyNot(place, order.step.menu));
  }

  pickAt(place, order) {
    const [options, given] = [order.offeredAt(place), order.givenAt(place)];
    if (options.length === 1) return this.pick(options[0], order);
    const { menu } = order.step;
    const prompt = options.length || !menu.options.length ? menu.prompt : "";
    if (order !== this.order) this.leave();
    order.steps.push({ menu: { ...menu, options, prompt: prompt || this.view.says("ordered") }, place, given });
    this.show(order);
  }

  whyNot(place, first) {
    const { step, picked, line } = this.order;
    const wantsPlace = picked.length && !line && step.menu.options.some((option) => option.place);
    if (wantsPlace) return step.menu.barred[place] || this.view.says("unlit");
    if (first.options.length) return first.barred[place] || first.elsewhere || this.view.says("nothing");
    return first.prompt || this.view.says("nothing");
  }
}
