// The arrows of branches, beside the listing.

import { shape } from "./parts.js";
import { rowHeight } from "./rows.js";

const maxLanes = 10;
const laneWidth = 7;
const headRoom = 10;

/**
 * All the branches that reach one row from one side. They share a line.
 * @typedef {{sources: number[], target: number, top: number, bottom: number, lane: number}} Arrow
 */

export class Arrows {
  /** @type {Arrow[]} */
  #arrows;

  /** @param {number[][]} branches from a row to a row @param {number} rows how many there are */
  constructor(branches, rows) {
    const bundles = Map.groupBy(branches, ([from, to]) => 2 * to + Number(from >= to));
    this.#arrows = [...bundles.values()].map((bundle) => {
      const sources = bundle.map(([from]) => from); // in order
      const target = bundle[0][1];
      const [top, bottom] = [Math.min(sources[0], target), Math.max(sources[sources.length - 1], target)];
      return { sources, target, top, bottom, lane: 0 };
    });
    // The shortest get the lanes nearest the code. Those that find none free share the outermost.
    this.#arrows.sort((a, b) => a.bottom - a.top - (b.bottom - b.top));
    /** @type {Uint8Array[]} */
    const taken = [];
    for (const arrow of this.#arrows) {
      const free = taken.findIndex((lane) => !lane.subarray(arrow.top, arrow.bottom + 1).includes(1));
      if (free < 0 && taken.length < maxLanes) taken.push(new Uint8Array(rows + 1));
      arrow.lane = free < 0 ? taken.length - 1 : free;
      taken[arrow.lane].fill(1, arrow.top, arrow.bottom + 1);
    }
    this.width = taken.length * laneWidth + headRoom;
  }

  /**
   * Draws the rows from first up to end, and lights the arrows at the chosen one.
   * @param {number} first @param {number} end @param {number} chosen
   */
  draw(first, end, chosen) {
    /** @param {number} row */
    const y = (row) => (Math.min(Math.max(row, first - 1), end) - first + 0.5) * rowHeight;
    /** @param {number} row */
    const drawn = (row) => first <= row && row < end;
    /** @type {Record<string, string>} */
    const paths = { forward: "", back: "", lit: "" };
    for (const { sources, target, top, bottom, lane } of this.#arrows) {
      if (bottom < first || top >= end) continue;
      const x = this.width - headRoom - lane * laneWidth - 0.5;
      let path = `M${x} ${y(top)}V${y(bottom)}`;
      for (const source of sources.filter(drawn)) path += `M${x} ${y(source)}H${this.width - 2}`;
      if (drawn(target)) path += `M${x} ${y(target)}H${this.width - 1}m-4 -3.5l4 3.5l-4 3.5`;
      const lit = target === chosen || sources.includes(chosen);
      paths[lit ? "lit" : target === top ? "back" : "forward"] += path;
    }
    const size = { width: this.width, height: (end - first) * rowHeight };
    const lines = Object.entries(paths).map(([kind, d]) => shape("path", { class: kind, d }));
    return shape("svg", { class: "arrows", "aria-hidden": "true", ...size }, ...lines);
  }
}
