// A list of any length, of which only the rows near the view are in the page.

import { element } from "./parts.js";

export const rowHeight = 20; // kernel.css has it too
const spare = 24; // rows beyond each end of the view

export class Rows {
  #length = 0;
  #first = 0;
  #end = 0;
  #drawn = element("div", { className: "drawn", role: "none" });
  #all = element("div", { className: "all", role: "none" }, this.#drawn);
  #frame;
  #draw;

  /** @param {HTMLElement} frame which scrolls @param {(first: number, end: number) => Node[]} draw */
  constructor(frame, draw) {
    this.#frame = frame;
    this.#draw = draw;
    frame.append(this.#all);
    frame.addEventListener("scroll", () => this.#follow());
    new ResizeObserver(() => this.#follow()).observe(frame);
  }

  /** The rows in view: the first, and the one after the last. */
  get inView() {
    const { scrollTop, clientHeight } = this.#frame;
    return [
      Math.floor(scrollTop / rowHeight),
      Math.min(this.#length, Math.ceil((scrollTop + clientHeight) / rowHeight)),
    ];
  }

  /** Starts again at the top. @param {number} length */
  reset(length) {
    this.#length = length;
    this.#all.style.height = `${length * rowHeight}px`;
    this.#frame.scrollTo(0, 0);
    this.redraw();
  }

  redraw() {
    const [first, end] = this.inView;
    this.#first = Math.max(0, first - spare);
    this.#end = Math.min(this.#length, end + spare);
    this.#drawn.style.top = `${this.#first * rowHeight}px`;
    this.#drawn.replaceChildren(...this.#draw(this.#first, this.#end));
  }

  /**
   * Brings a row into view and redraws: by a step if the row is near, and otherwise to the middle.
   * @param {number} row
   */
  reveal(row) {
    const { scrollTop, clientHeight } = this.#frame;
    const top = row * rowHeight - scrollTop;
    const step = Math.min(0, top) + Math.max(0, top + rowHeight - clientHeight);
    this.#frame.scrollTop += Math.abs(step) <= 2 * rowHeight ? step : top - clientHeight / 2;
    this.redraw();
  }

  #follow() {
    const [first, end] = this.inView;
    const margin = spare / 3;
    if (Math.max(0, first - margin) < this.#first || Math.min(this.#length, end + margin) > this.#end) this.redraw();
  }
}
