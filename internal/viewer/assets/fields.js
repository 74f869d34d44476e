// Lights up a field wherever it stands in its variant, moves among fields by keyboard, and opens tables in place.
"use strict";
{
  /** @param {Element} element */
  const fieldsOf = (element) => (element.getAttribute("data-f") ?? "").trim().split(" ");

  /** @param {EventTarget | null} target */
  const light = (target) => {
    for (const lit of document.querySelectorAll(".on")) lit.classList.remove("on");
    const source = target instanceof Element ? target.closest("[data-f]") : null;
    if (!source) return;
    const fields = fieldsOf(source);
    for (const other of source.closest("[data-scope]")?.querySelectorAll("[data-f]") ?? []) {
      if (fieldsOf(other).some((field) => fields.includes(field))) other.classList.add("on");
    }
  };
  addEventListener("pointerover", (event) => light(event.target));
  addEventListener("focusin", (event) => light(event.target));

  // A group is one stop for the tab key, and the arrows move within it.
  /** @param {Element} group @returns {HTMLElement[]} */
  const stopsOf = (group) => {
    const buttons = [...group.querySelectorAll("button")];
    return buttons.length > 0 ? buttons : [.../** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll("[data-f]:not(.opened)"))];
  };

  globalThis.prepareFields = (within) => {
    for (const group of within.querySelectorAll("[data-rove]")) {
      stopsOf(group).forEach((stop, i) => (stop.tabIndex = i === 0 ? 0 : -1));
    }
  };
  prepareFields(document);

  addEventListener("keydown", (event) => {
    const from = event.target;
    const group = from instanceof HTMLElement && from.closest("[data-rove]");
    if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
    const stops = stopsOf(group);
    if (group.matches(".strips")) {
      // In the order of the eye: two strips in a row have the later one on the left.
      const place = (/** @type {Element} */ stop) => stop.getBoundingClientRect();
      stops.sort((a, b) => place(a).top - place(b).top || place(a).left - place(b).left);
    }
    const at = stops.indexOf(from);
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: stops.length - 1 };
    const to = stops[moves[event.key]];
    if (at < 0 || !to) return;
    event.preventDefault();
    for (const stop of stops) stop.tabIndex = stop === to ? 0 : -1;
    to.focus();
  });

  /**
   * Copies a table that several fields may share, with the counts of the one whose link is given.
   * @param {HTMLTableElement} table @param {HTMLElement} link
   */
  const ownCopy = (table, link) => {
    const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
    const [heading, ...cells] = copy.querySelectorAll(".number");
    const uses = (link.dataset.table ?? "").split(" ").map(Number);
    if (heading) heading.textContent = "Uses here";
    cells.forEach((cell, row) => (cell.textContent = uses[row] ? uses[row].toLocaleString("en") : ""));
    return copy;
  };

  // Without a script these are links to the tables at the foot of the page.
  for (const link of document.querySelectorAll("a[data-table]")) link.setAttribute("aria-expanded", "false");
  addEventListener("click", (event) => {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement) || !link.matches("[data-table]") || event.ctrlKey || event.metaKey) return;
    const row = link.closest("tr");
    const table = document.getElementById(link.hash.slice(1))?.querySelector("table");
    if (!row || !table) return;
    event.preventDefault();
    const wasOpen = link.getAttribute("aria-expanded") === "true";
    link.setAttribute("aria-expanded", String(!wasOpen));
    if (wasOpen) {
      row.nextElementSibling?.remove();
      return;
    }
    const opened = Object.assign(document.createElement("tr"), { className: "opened" });
    opened.dataset.f = row.dataset.f;
    Object.assign(opened.insertCell(), { colSpan: row.closest("table")?.rows[0].cells.length }).append(ownCopy(table, link));
    row.after(opened);
  });

  const inView = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const link = document.querySelector(`.side a[href="#${CSS.escape(target.id)}"]`);
        if (link) link.ariaCurrent = isIntersecting ? "true" : null;
      }
    },
    { rootMargin: "-15% 0px -85% 0px" },
  );
  for (const variant of document.querySelectorAll(".variant")) inView.observe(variant);
}
