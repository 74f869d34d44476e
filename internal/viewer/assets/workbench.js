// The workbench. Go assembles, decodes and draws; this keeps the state, and asks again when it changes.
"use strict";
{
  const bench = site.element("#bench", HTMLElement);
  const arch = site.element("#arch", HTMLSelectElement);
  const source = site.element("#source", HTMLTextAreaElement);
  const status = site.element("#status", HTMLElement);
  const listing = site.element("#listing", HTMLElement);
  const detail = site.element("#detail", HTMLElement);
  const maxRows = 12;

  /** @param {string} message */
  const say = (message, className = "bad") =>
    Object.assign(status, { className, textContent: message.replace(/^(?!sm_)./, (first) => first.toUpperCase()) });

  let line = 1;
  let caretMoved = false; // so `line` is yet to be counted

  /**
   * The clicks on one line since it was last typed in. Each word is written into the text as it was before them all,
   * so that a second click on a bit gives back the very line.
   * @type {{text: string, line: number, word: string, written: string} | undefined}
   */
  let edit;

  /** @type {{id: string, top: number} | undefined} The control that was used, which is to stay under the pointer. */
  let held;

  // Asking. One request is under way at a time, and the changes that come meanwhile share the next.

  let asking = false;
  let changed = false;

  const refresh = async () => {
    changed = true;
    if (asking) return;
    asking = true;
    bench.ariaBusy = "true";
    while (changed) {
      changed = false;
      await answer().catch((/** @type {Error} */ error) => {
        say(error.message);
        listing.innerHTML = detail.innerHTML = "";
      });
    }
    asking = false;
    bench.ariaBusy = null;
    writeAddress();
  };

  const answer = async () => {
    const refusal = await writeEdit().then(
      () => "",
      (/** @type {Error} */ error) => error.message,
    );
    followCaret();
    const text = source.value;
    source.rows = Math.min(maxRows, text.split("\n", maxRows).length + 1);
    const response = await askCodec({ action: "inspect", arch: arch.value, text, line });
    if (changed) return;
    say(refusal);
    if (response.arch && response.arch !== arch.value) {
      arch.value = response.arch;
      say(`The text says that it is code for ${response.arch}.`, "quiet");
    }
    line = response.line || line;
    show(response);
    dispatchEvent(new Event("benchchange"));
  };

  const writeEdit = async () => {
    const mine = edit;
    if (!mine || mine.word === mine.written) return;
    mine.written = mine.word;
    const { text } = await askCodec({ action: "rewrite", arch: arch.value, ...mine });
    followCaret(); // before the change moves it
    if (edit === mine) replaceText(text);
  };

  const followCaret = () => {
    if (caretMoved) line = source.value.slice(0, source.selectionStart).split("\n").length;
    caretMoved = false;
  };

  /** Marks the diagram as that of another line or text, so that it takes no clicks until the answer comes. */
  const leave = () => {
    detail.dataset.stale = "";
    held = undefined;
    void refresh();
  };

  // Showing.

  /** @param {CodecResponse} response */
  const show = (response) => {
    const focused = document.activeElement?.id ?? "";
    const scrolled = listing.querySelector(".rows")?.scrollTop ?? 0;
    bench.style.minHeight = held ? `${bench.offsetHeight}px` : ""; // a shorter page would scroll
    listing.innerHTML = response.listing;
    detail.innerHTML = response.detail;
    delete detail.dataset.stale;
    prepareFields(bench);
    if (focused !== source.id) document.getElementById(focused)?.focus({ preventScroll: true });
    holdStill();
    revealLine(scrolled);
  };

  /** @param {number} scrolled how far the listing before this one was */
  const revealLine = (scrolled) => {
    const [rows, row] = [listing.querySelector(".rows"), listing.querySelector(".selected")];
    if (!rows || !row) return;
    rows.scrollTop = scrolled;
    const [inner, outer] = [row.getBoundingClientRect(), rows.getBoundingClientRect()];
    rows.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
  };

  /** Puts the held control back where it was: by padding if it rose, and by scrolling if it sank. */
  const holdStill = () => {
    detail.style.paddingTop = "";
    const control = document.getElementById(held?.id ?? "");
    if (!held || !control) return;
    const sunk = control.getBoundingClientRect().top - held.top;
    if (sunk < 0) detail.style.paddingTop = `${-sunk}px`;
    if (sunk <= 0) return;
    bench.style.minHeight = `${Math.max(bench.offsetHeight, innerHeight + scrollY) + sunk}px`;
    scrollBy(0, sunk);
  };

  // Changing the text. Only execCommand, old as it is, puts a change into the browser's own history of edits.

  let commanding = false;

  /** @param {() => void} command which needs the focus in the text */
  const inSource = (command) => {
    const focused = document.activeElement;
    commanding = true;
    source.inputMode = "none"; // or a phone shows its keyboard
    source.focus({ preventScroll: true });
    const [x, y] = [scrollX, scrollY];
    command();
    scrollTo(x, y);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    source.inputMode = "";
    commanding = false;
  };

  /** @param {string} text */
  const replaceText = (text) => {
    const old = source.value;
    if (text === old) return;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    // From the start of the line, since only a range that is not empty makes a step of its own in the history.
    head = old.slice(0, head).lastIndexOf("\n") + 1;
    inSource(() => {
      source.setSelectionRange(head, old.length - tail);
      document.execCommand("insertText", false, text.slice(head, text.length - tail));
    });
  };

  /** @param {HTMLElement} control @param {(old: bigint) => bigint} change */
  const changeWord = (control, change) => {
    if ("stale" in detail.dataset) return;
    // The new word is noted at once, so that a second click before the answer builds on the first.
    const { dataset } = site.element("[data-word]", HTMLElement);
    dataset.word = `0x${change(BigInt(dataset.word ?? 0))
      .toString(16)
      .padStart(32, "0")}`;
    if (edit?.line !== line) edit = { text: source.value, line, word: "", written: "" };
    edit.word = dataset.word;
    held = { id: control.id, top: control.getBoundingClientRect().top };
    void refresh();
  };
  detail.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.dataset.bit) return;
    const bit = 1n << BigInt(target.dataset.bit);
    changeWord(target, (word) => word ^ bit);
  });
  detail.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) changeWord(target, () => BigInt(target.value));
  });

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const inText = event.target instanceof Element && event.target.matches("textarea, input");
    if (inText || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    inSource(() => document.execCommand(key === "y" || event.shiftKey ? "redo" : "undo"));
    typed();
  });

  const typed = () => {
    edit = undefined;
    caretMoved = true;
    leave();
  };
  source.addEventListener("input", () => commanding || typed());

  let caret = -1;
  for (const type of ["click", "keyup"]) {
    source.addEventListener(type, () => {
      if (type === "keyup" && caret === source.selectionStart) return;
      caret = source.selectionStart;
      caretMoved = true;
      leave();
    });
  }
  listing.addEventListener("click", ({ target }) => {
    const row = target instanceof Element && target.closest("[data-line]");
    if (!row) return;
    line = Number(row.getAttribute("data-line"));
    caretMoved = false;
    leave();
  });
  arch.addEventListener("change", () => {
    site.remember("arch", (site.arch = arch.value));
    edit = undefined;
    leave();
  });
  document.querySelectorAll(".archs a").forEach((link, i) =>
    link.addEventListener("click", (event) => {
      if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      arch.value = site.archs[i];
      arch.dispatchEvent(new Event("change"));
    }),
  );

  // The state. The address holds it for links, and the tab's storage for a reload, which may come before the answer.

  const maxLinkedText = 64 << 10;
  const addressDelay = 250; // browsers refuse an address that changes too often
  let addressTimer = 0;

  const inAddress = () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");

  /** It keeps what other scripts have put in the address. @param {number} maxText */
  const state = (maxText) => {
    const all = inAddress();
    all.set("arch", arch.value);
    all.set("text", source.value);
    all.set("line", String(line));
    if (source.textLength > maxText) all.delete("text");
    if (line === 1) all.delete("line");
    return all;
  };

  const writeAddress = () => {
    const links = document.querySelectorAll(".archs a");
    links.forEach((link, i) => (link.ariaCurrent = site.archs[i] === arch.value ? "true" : null));
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => {
      const linked = state(maxLinkedText);
      history.replaceState(null, "", `#${linked}`);
      links.forEach((link, i) => {
        linked.set("arch", site.archs[i]);
        link.setAttribute("href", `#${linked}`);
      });
    }, addressDelay);
  };

  /** @param {URLSearchParams} from */
  const load = (from) => {
    arch.value = site.findArch(from.get("arch") ?? "") ?? site.arch;
    source.value = from.get("text") ?? bench.dataset.example ?? "";
    line = Number(from.get("line")) || 1;
    edit = undefined;
    caretMoved = false;
    leave();
  };

  addEventListener("hashchange", ({ oldURL }) => {
    const asked = inAddress();
    if (asked.size === 0) return history.replaceState(null, "", oldURL); // such as the link that skips the header
    if (!asked.has("text")) asked.set("text", source.value);
    load(asked);
  });
  addEventListener("pagehide", () => {
    followCaret();
    site.keepInTab("draft", `${location.hash} ${state(Infinity)}`);
  });

  const [address, draft] = site.keptInTab("draft").split(" ");
  if (site.backend === "wasm") say("Loading the codec…", "quiet");
  // A reload may bring back the address of a moment before the draft's.
  const reloaded = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
  load(draft && (reloaded || address === location.hash) ? new URLSearchParams(draft) : inAddress());

  // A binary is shown on the kernel page, and a text here.
  let latestFile = 0;
  takeFiles(bench, async ({ binary, sources }) => {
    const mine = ++latestFile;
    const taken = binary ? await keptFiles.keep(binary, sources) : await sources[sources.length - 1].text();
    if (mine !== latestFile) return;
    if (typeof taken !== "string")
      return void (location.href = `kernel.html#${new URLSearchParams({ file: taken.name })}`);
    replaceText(taken.replace(/\r\n?/g, "\n"));
    source.setSelectionRange(0, 0);
    typed();
  });
}
