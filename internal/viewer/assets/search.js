// The search box of every page. Its index is loaded when the box is first used.
"use strict";
{
  /**
   * @typedef {object} Hit
   * @property {number} rank lower is better
   * @property {string} name
   * @property {string} about
   * @property {SearchMnemonic} mnemonic
   * @property {number} archs
   * @property {string} [anchor]
   */

  /** @typedef {{name: string, about: string, where: string, href: string, locate?: string}} Result */

  const box = site.element("#search", HTMLInputElement);
  const list = site.element("#results", HTMLElement);
  const maxResults = 40;

  /** @param {SearchMnemonic} mnemonic @param {SearchForm} form @param {number} rank @param {string} [about] @returns {Hit} */
  const formHit = (mnemonic, form, rank, about = mnemonic.title) =>
    ({ rank, name: `${form.name} ${form.signature}`, about, mnemonic, archs: form.archs, anchor: form.anchor });

  /** Matches a name, or words of the description. @param {SearchMnemonic} m @param {string} query @returns {Hit[]} */
  const byName = (m, query) => {
    const name = m.name.toUpperCase();
    const words = query.split(/\s+/).map((word) => new RegExp(`\\b${word.replace(/[^A-Z0-9]/g, "\\$&")}`, "i"));
    const rank = [
      name === query,
      name.startsWith(query),
      name.includes(query),
      words.every((word) => word.test(`${m.name} ${m.title}`)),
      words.every((word) => word.test(`${m.name} ${m.title} ${m.text}`)),
    ].indexOf(true);
    return rank < 0 ? [] : [{ rank: 2 * rank, name: m.name, about: m.title, mnemonic: m, archs: m.archs }];
  };

  /** Matches IMAD.WIDE.U32, of which the last modifier may be unfinished. @param {SearchMnemonic} m @param {string} query */
  const bySpelling = (m, query) => {
    const [name, ...modifiers] = query.split(".");
    if (name !== m.name.toUpperCase() || modifiers.length === 0) return [];
    const has = (/** @type {SearchForm} */ form) =>
      modifiers.every((modifier, i) => form.modifiers.includes(`.${modifier}${i + 1 < modifiers.length ? "." : ""}`));
    const unasked = (/** @type {SearchForm} */ form) => form.name.toUpperCase().split(".").slice(1).some((own) => !modifiers.includes(own));
    const hits = m.forms.filter(has).map((form) => formHit(m, form, unasked(form) ? 1 : 0));
    return hits.length > 0 ? hits : byName(m, name);
  };

  /** Matches POPC_R_I_I, or the keys that agree longest with it. SNOWFLAKE is any kind. @param {SearchMnemonic} m @param {string} query */
  const byKey = (m, query) => {
    if (!query.startsWith(`${m.name.toUpperCase()}_`)) return [];
    const asked = query.replace(/_$/, "").split("_");
    const matches = m.forms.map((form) => {
      const key = form.anchor.replace(/-\d+$/, "");
      const parts = key.toUpperCase().split("_");
      const differs = asked.findIndex((part, i) => part !== parts[i] && (part !== "SNOWFLAKE" || i >= parts.length));
      return { form, key, agree: differs < 0 ? asked.length : differs, extra: Math.abs(parts.length - asked.length) };
    });
    const longest = Math.max(...matches.map(({ agree }) => agree));
    return matches
      .filter(({ agree }) => agree === longest)
      .map(({ form, key, extra }) => formHit(m, form, longest === asked.length && extra === 0 ? 0 : 2 + extra / 100, key));
  };

  /** Matches 0x1c26, and 0xc26 with bit 91 either way. @param {SearchMnemonic} m @param {string} query */
  const byOpcode = (m, query) => {
    if (!/^(0X[0-9A-F]{1,4}|[0-9A-F]{3,4})$/.test(query)) return [];
    const opcode = parseInt(query, 16);
    return m.forms
      .filter((form) => form.opcode === opcode || form.opcode % 0x1000 === opcode)
      .map((form) => formHit(m, form, form.opcode === opcode ? 3 : 3.5, `opcode 0x${form.opcode.toString(16).padStart(4, "0")}`));
  };

  /** Matches a PTX instruction with some of its modifiers, in any order. @param {SearchMnemonic} m @param {string} query @returns {Hit[]} */
  const byPTX = (m, query) => {
    const partsOf = (/** @type {string} */ text) => text.toLowerCase().split(/[.:]+/);
    const [instruction, ...modifiers] = partsOf(query);
    const names = Object.keys(m.ptx).filter((name) => {
      const parts = partsOf(name);
      return parts[0] === instruction && modifiers.every((modifier) => parts.some((part) => part.startsWith(modifier)));
    });
    if (names.length === 0) return [];
    names.sort((a, b) => a.length - b.length);
    const about = `from PTX ${names[0]}${names.length > 1 ? ` and ${names.length - 1} more` : ""}`;
    return [{ rank: 3, name: m.name, about, mnemonic: m, archs: names.reduce((archs, name) => archs | m.ptx[name], 0), anchor: "ptx" }];
  };

  /** @param {SearchIndex} index @param {string} query @returns {Result[]} */
  const find = (index, query) => {
    const here = 1 << index.archs.indexOf(site.arch);
    const hits = index.mnemonics.flatMap((m) => [byName, bySpelling, byKey, byOpcode, byPTX].flatMap((match) => match(m, query)));
    const away = (/** @type {Hit} */ hit) => (hit.archs & here ? 0 : 1.5);
    hits.sort((a, b) => a.rank + away(a) - b.rank - away(b) || b.mnemonic.uses - a.mnemonic.uses);
    // A variant has an entry for each run of architectures on which it is alike. The best one links; all count.
    return [...Map.groupBy(hits, (hit) => hit.name).values()].slice(0, maxResults).map((alike) => {
      const [hit] = alike;
      const all = index.archs.filter((_, i) => alike.some((each) => (each.archs >> i) & 1));
      const arch = hit.archs & here ? site.arch : index.archs[31 - Math.clz32(hit.archs)];
      return {
        name: hit.name,
        about: hit.about,
        where: all.length > 1 ? `${arch} +${all.length - 1}` : arch,
        href: `${site.root}${arch}/${hit.mnemonic.name}.html${hit.anchor ? `#${hit.anchor}` : ""}`,
      };
    });
  };

  const wordPattern = /[0-9a-f]{16}|^(\W*(0?x)?[0-9a-f]{2}\b){16}/i;
  const linePattern = /;|^@|\s[-~!|[]*(U?[RP](\d+|Z|T)|B\d|0x|`|c\[)/i;

  /** @param {string} text @returns {Result[]} */
  const resultsFor = (text) => {
    const pasted = wordPattern.test(text) || linePattern.test(text);
    const query = pasted ? (text.replace(/\/\*.*?\*\/|\[B[^\]]*\]|@\S+/g, "").match(/[\w.:]+/)?.[0] ?? "") : text;
    const results = globalThis.searchIndex && query ? find(globalThis.searchIndex, query.toUpperCase()) : [];
    if (!pasted || !site.backend) return results;
    const href = `${site.root}workbench.html#${new URLSearchParams({ arch: site.arch, text })}`;
    return [
      { name: "Go to its variant", about: "", where: site.arch, href, locate: text },
      { name: "Open in the workbench", about: "", where: site.arch, href },
      ...results,
    ];
  };

  /** @type {Result[]} */
  let results = [];
  let chosen = 0;

  /** @param {number} at */
  const choose = (at) => {
    chosen = (at + results.length) % results.length;
    [...list.children].forEach((option, i) => option.setAttribute("aria-selected", String(i === chosen)));
    list.children[chosen]?.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", list.children[chosen]?.id ?? "");
  };

  /** @param {boolean} open */
  const showList = (open) => {
    list.hidden = !open;
    box.setAttribute("aria-expanded", String(open));
  };

  /** @param {Result} result @param {number} i */
  const optionFor = (result, i) => {
    const option = Object.assign(document.createElement("a"), { id: `result-${i}`, role: "option", tabIndex: -1, href: result.href });
    for (const [tag, textContent] of [["b", result.name], ["span", result.about], ["i", result.where]]) {
      option.append(Object.assign(document.createElement(tag), { textContent }));
    }
    option.addEventListener("click", async (event) => {
      showList(false);
      if (!result.locate) return;
      event.preventDefault();
      // If no architecture takes it, the workbench shows why.
      const request = askCodec({ action: "locate", arch: site.arch, text: result.locate });
      location.href = await request.then(({ page }) => site.root + page, () => result.href);
    });
    return option;
  };

  const update = () => {
    const text = box.value.trim();
    results = resultsFor(text);
    list.replaceChildren(...results.map(optionFor));
    if (results.length === 0) {
      const none = wordPattern.test(text) ? "This copy of the site has no workbench to decode a word." : "Nothing matches.";
      const textContent = globalThis.searchIndex ? none : "Loading…";
      list.append(Object.assign(document.createElement("div"), { role: "option", ariaDisabled: "true", textContent }));
    }
    showList(text !== "" && document.activeElement === box);
    choose(0);
  };

  /** @type {Promise<void> | undefined} */
  let loaded;
  box.addEventListener("focus", () => {
    loaded ??= new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src: `${site.root}assets/search-index.js`, onload }));
    }).then(update);
    update();
  });
  box.addEventListener("input", update);
  box.addEventListener("blur", () => showList(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus until the click
  box.addEventListener("keydown", async (event) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Escape") {
      box.blur();
    } else if (event.key === "Enter") {
      await loaded;
      const option = list.children[chosen];
      if (option instanceof HTMLElement) option.click();
    }
  });

  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea, select");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      box.focus();
      box.select();
    }
  });
}
