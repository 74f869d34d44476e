// The chart of live registers. It is also the map of the function: its loops, its hazards and the part in view.

import { address, choose, count, shape } from "./parts.js";

const chart = site.element("#pressure", SVGSVGElement);
const caption = site.element("#pressure-text", HTMLElement);

const maxColumns = 1000;
const height = 100; // of the registers; loops lie under them
const loopHeight = 9;
const maxDepth = 4;

export class Pressure {
  /** @type {number[]} The instruction with the most live registers in each column. */
  #peaks = [];
  /** @type {KernelView["code"]} */
  #code = [];
  #summary = "";
  #inView = shape("rect", { class: "in-view", height: "100%" });
  #cursor = shape("path", { class: "cursor" });

  constructor() {
    /** @param {MouseEvent} event */
    const under = (event) => {
      const { left, width } = chart.getBoundingClientRect();
      return this.#peaks[Math.floor(((event.clientX - left) / width) * this.#peaks.length)];
    };
    chart.addEventListener("click", (event) => under(event) >= 0 && choose(under(event)));
    chart.addEventListener("pointermove", (event) => {
      const index = under(event);
      if (index >= 0) caption.textContent = `${this.#code[index].live} at ${address(index)}`;
    });
    chart.addEventListener("pointerleave", () => (caption.textContent = this.#summary));
  }

  /** @param {KernelView} view */
  show(view) {
    const { code } = view;
    const columns = Math.min(code.length, maxColumns);
    /** @param {number} a @param {number} b */
    const fuller = (a, b) => (code[b].live > code[a].live ? b : a);
    this.#code = code;
    this.#peaks = [];
    for (let index = 0; index < code.length; index++) {
      const column = Math.floor((index * columns) / code.length);
      this.#peaks[column] = fuller(this.#peaks[column] ?? index, index);
    }
    const peak = this.#peaks.reduce(fuller, 0);
    const most = code[peak]?.live ?? 0;
    const top = Math.max(most, view.registers ?? 0, 1);
    /** @param {number} registers */
    const y = (registers) => height - (registers / top) * (height - 4);
    const steps = this.#peaks.map(
      (index, column) => `V${y(code[index].live)}H${((column + 1) * code.length) / columns}`,
    );

    const loops = (view.loops ?? []).filter((loop) => loop.depth <= maxDepth);
    const depth = loops.reduce((deepest, loop) => Math.max(deepest, loop.depth), 0);
    const bars = loops.map(
      (loop) => `M${loop.first} ${height + loop.depth * loopHeight - 6}H${loop.end}v6H${loop.first}z`,
    );
    /** @param {string} severity */
    const ticks = (severity) => {
      const marked = (view.hazards ?? []).filter((hazard) => hazard.severity === severity);
      return shape("path", { class: severity, d: marked.map((hazard) => `M${hazard.index + 0.5} 0v24`).join("") });
    };
    chart.setAttribute("viewBox", `0 0 ${code.length} ${height + depth * loopHeight}`);
    this.#cursor.removeAttribute("d");
    chart.replaceChildren(
      this.#inView,
      shape("path", { class: "live", d: `M0 ${height}${steps.join("")}V${height}` }),
      shape("path", { class: "limit", d: view.registers ? `M0 ${y(view.registers)}H${code.length}` : "" }),
      shape("path", { class: "loops", d: bars.join("") }),
      ticks("warning"),
      ticks("error"),
      this.#cursor,
    );
    const allowed = view.registers ? `; the dashed line is its ${count(view.registers, "register")}` : "";
    caption.textContent = this.#summary = `at most ${most}, at ${address(peak)}${allowed}`;
    chart.ariaLabel = `Live registers: ${this.#summary}`;
  }

  /** @param {number} index */
  choose(index) {
    this.#cursor.setAttribute("d", `M${index + 0.5} 0V${height + maxDepth * loopHeight}`);
  }

  /** Shades the instructions that the listing has in view. @param {number} first @param {number} end */
  frame(first, end) {
    this.#inView.setAttribute("x", String(first));
    this.#inView.setAttribute("width", String(Math.max(end - first, this.#code.length / 300)));
  }
}
