// The workbench. Go assembles, decodes and draws; this keeps the state, in the address, and asks again when it changes.
"use strict";
{
  const bench = site.element("#bench", HTMLElement);
  const arch = site.element("#arch", HTMLSelectElement);
  const source = site.element("#source", HTMLTextAreaElement);
  const status = site.element("#status", HTMLElement);
  const listing = site.element("#listing", HTMLElement);
  const detail = site.element("#detail", HTMLElement);
  const maxRows = 12;

  /** @param {unknown} error */
  const report = (error) => {
    status.className = "bad";
    status.textContent = error instanceof Error ? error.message.replace(/^./, (first) => first.toUpperCase()) : "";
  };

  let line = 1;
  let latest = 0; // an answer to any earlier request is dropped

  /** @param {string} [word] to put in place of the chosen instruction */
  const refresh = async (word) => {
    const mine = ++latest;
    const fit = () => (source.rows = Math.min(maxRows, source.value.split("\n").length + 1));
    fit();
    bench.ariaBusy = "true";
    try {
      const response = await askCodec({ action: "inspect", arch: arch.value, text: source.value, line, word });
      if (mine !== latest) return;
      if (word) ({ text: source.value, line } = response);
      fit();
      show(response);
    } catch (error) {
      if (mine !== latest) return;
      report(error);
      listing.innerHTML = detail.innerHTML = "";
    }
    bench.ariaBusy = null;
    const state = new URLSearchParams({ arch: arch.value, text: source.value, ...(line > 1 && { line: String(line) }) });
    const values = new URLSearchParams(location.hash.slice(1)).get("values"); // those of try.js
    if (values !== null) state.set("values", values);
    history.replaceState(null, "", `#${state}`);
    dispatchEvent(new Event("benchchange"));
    document.querySelectorAll(".archs a").forEach((link, i) => {
      state.set("arch", site.archs[i]);
      link.setAttribute("href", `#${state}`);
      link.ariaCurrent = site.archs[i] === arch.value ? "true" : null;
    });
  };

  /** @param {CodecResponse} response */
  const show = (response) => {
    const focused = document.activeElement?.id ?? "";
    status.textContent = "";
    listing.innerHTML = response.listing;
    detail.innerHTML = response.detail;
    prepareFields(bench);
    document.getElementById(focused)?.focus({ preventScroll: true });
    const row = listing.querySelector(".selected")?.getBoundingClientRect();
    const frame = listing.getBoundingClientRect();
    if (row) listing.scrollTop += Math.min(0, row.top - frame.top) + Math.max(0, row.bottom - frame.bottom);
  };

  const load = () => {
    const state = new URLSearchParams(location.hash.slice(1));
    if (source.value !== "" && !state.has("text")) return; // an anchor, such as the one that skips the header
    arch.value = site.findArch(state.get("arch") ?? "") ?? site.arch;
    source.value = state.get("text") ?? bench.dataset.example ?? "";
    line = Number(state.get("line")) || 1;
    void refresh();
  };
  addEventListener("hashchange", load);
  if (site.backend === "wasm") status.textContent = "Loading the codec…";
  load();

  const caretLine = () => source.value.slice(0, source.selectionStart).split("\n").length;
  const followCaret = () => {
    line = caretLine();
    void refresh();
  };
  source.addEventListener("input", followCaret);
  for (const type of ["click", "keyup"]) source.addEventListener(type, () => line !== caretLine() && followCaret());
  arch.addEventListener("change", () => {
    site.remember("arch", (site.arch = arch.value));
    void refresh();
  });
  listing.addEventListener("click", ({ target }) => {
    const row = target instanceof Element && target.closest("[data-line]");
    if (!row) return;
    line = Number(row.getAttribute("data-line"));
    void refresh();
  });
  detail.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.dataset.bit) return;
    // The new word is noted at once, so that a second click before the answer builds on the first.
    const { dataset } = site.element("[data-word]", HTMLElement);
    const flipped = BigInt(dataset.word ?? 0) ^ (1n << BigInt(target.dataset.bit));
    dataset.word = `0x${flipped.toString(16).padStart(32, "0")}`;
    void refresh(dataset.word);
  });
  detail.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && refresh(target.value));

  // A file, with its functions.

  const picker = site.element("#file", HTMLInputElement);
  const chooser = site.element("#function", HTMLSelectElement);
  const binary = site.element("#binary", HTMLElement);
  const code = site.element("#code", HTMLElement);

  /** @param {File} file */
  const openFile = async (file) => {
    binary.hidden = true;
    const { functions, skipped } = await askCodec({ action: "contents" }, file);
    if (!functions) throw new Error(`it holds no function that can be listed. ${skipped?.join("; ") ?? ""}`);
    status.textContent = "";
    site.element("#file-name", HTMLElement).textContent = file.name;
    site.element("#skipped", HTMLElement).textContent = skipped ? `Skipped: ${skipped.join("; ")}` : "";
    chooser.replaceChildren();
    for (const f of functions) chooser.add(new Option(`${f.arch}: ${f.title} (${f.instructions} instructions)`));

    const showFunction = async () => {
      const f = functions[chooser.selectedIndex];
      const answer = askCodec({ action: "function", arch: f.arch, entry: f.entry, function: f.name }, file);
      const html = await answer.then((response) => response.listing, report);
      if (f === functions[chooser.selectedIndex]) code.innerHTML = html ?? "";
    };
    chooser.onchange = showFunction;
    await showFunction();
    binary.hidden = false;
  };

  /** @param {File | undefined} file */
  const take = (file) => file && openFile(file).catch((error) => report(new Error(`Cannot list ${file.name}: ${error.message}`)));
  picker.addEventListener("change", () => take(picker.files?.[0]));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    bench.classList.add("dropping");
  });
  addEventListener("dragleave", () => bench.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    bench.classList.remove("dropping");
    if (take(event.dataTransfer?.files[0])) event.preventDefault();
  });
}
