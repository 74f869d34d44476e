// Goes to the comparison of two chosen architectures, and draws the diagrams of a changed variant together.
"use strict";
{
  const form = document.querySelector("#pair"); // a site of one architecture has none
  const selects = [...(form?.querySelectorAll("select") ?? [])];
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const oldestFirst = site.archs.filter((arch) => selects.some((select) => select.value === arch));
    if (oldestFirst.length === 2) location.href = `${oldestFirst.join("-")}.html`;
  });
  form?.addEventListener("change", () => {
    const [first, second] = selects;
    second.setCustomValidity(first.value === second.value ? "Choose two different architectures." : "");
  });

  /** Takes a variant's syntax and diagram from its page. @param {HTMLAnchorElement} link */
  const borrow = async (link) => {
    const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
    const variant = page.getElementById(link.hash.slice(1));
    // Fields are numbered within a variant, so across two they go by name.
    const names = [...(variant?.querySelectorAll("tr[data-f]") ?? [])].map((row) => [row.getAttribute("data-f"), row.children[0].textContent]);
    const nameOf = Object.fromEntries(names);
    for (const part of variant?.querySelectorAll("[data-f]") ?? []) {
      const field = part.getAttribute("data-f") ?? "";
      part.setAttribute("data-f", encodeURIComponent(nameOf[field]?.trim() ?? part.textContent));
    }
    const line = Object.assign(document.createElement("p"), { className: "line" });
    const arch = Object.assign(document.createElement("span"), { className: "tag", textContent: page.documentElement.dataset.arch });
    line.append(arch, " ", ...(variant?.querySelector(".line")?.childNodes ?? []));
    return [line, variant?.querySelector(".diagram") ?? ""];
  };

  /** @param {HTMLButtonElement} button @param {HTMLTableRowElement} row @param {HTMLAnchorElement[]} links */
  const toggle = async (button, row, links) => {
    const open = button.ariaExpanded !== "true";
    button.ariaExpanded = String(open);
    if (!open) return row.nextElementSibling?.remove();
    const opened = Object.assign(document.createElement("tr"), { className: "opened" });
    const cell = Object.assign(opened.insertCell(), { colSpan: 3 });
    cell.dataset.scope = "";
    row.after(opened);
    const parts = await Promise.all(links.map(borrow)).catch(() => [["The pages could not be fetched."]]);
    cell.append(...parts.flat());
    prepareFields(cell);
  };

  // Pages that are opened from a disk cannot fetch each other.
  for (const row of location.protocol === "file:" ? [] : document.querySelectorAll(".changes tbody tr")) {
    const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (row.querySelectorAll(".twins > :nth-child(-n + 2) > a"))];
    if (links.length !== 2 || !(row instanceof HTMLTableRowElement)) continue;
    const button = Object.assign(document.createElement("button"), { className: "small", textContent: "diagrams", ariaExpanded: "false" });
    button.addEventListener("click", () => toggle(button, row, links));
    row.cells[1].prepend(button);
  }
}
