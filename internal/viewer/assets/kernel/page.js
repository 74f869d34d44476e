// The kernel page. Go analyses; this opens the file, function and instruction that the address names, and keeps the
// address true. Each of the three takes turns, so that an answer to an earlier choice never shows.

import { showFunction, showInstruction } from "./details.js";
import { BlockGraph } from "./graph.js";
import { Listing } from "./listing.js";
import { address, turns, wordSize } from "./parts.js";
import { Picker } from "./picker.js";
import { Pressure } from "./pressure.js";
import { Source } from "./source.js";

const page = site.element("#kernel", HTMLElement);
const status = site.element("#status", HTMLElement);
const progress = site.element("#progress", HTMLProgressElement);
const body = site.element("#function-body", HTMLElement);
const tabs = [.../** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll("[data-pane]"))];

const pressure = new Pressure();
const listing = new Listing((first, end) => pressure.frame(first, end));
const graph = new BlockGraph();
const source = new Source();
const picker = new Picker((place) => {
  state = { file: state.file, entry: String(place.entry), function: place.function, pane: state.pane };
  writeAddress("pushState");
  void openFunction().then(() => site.element("#code", HTMLElement).focus({ preventScroll: true }));
});

/**
 * What the address says. With no `file` it is a place in the file of `serve`.
 * @type {{file?: string, entry?: string, function?: string, at?: string, pane?: string}}
 */
let state = {};
/** @type {OpenFile | undefined} */
let file;
/** @type {KernelView | undefined} */
let view;
const [fileTurn, functionTurn, instructionTurn] = [turns(), turns(), turns()];

/** @param {string} message */
const say = (message) => (status.textContent = message.replace(/^./, (first) => first.toUpperCase()));

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

// The address.

const addressDelay = 200; // browsers refuse an address that changes too often, as it would under a held arrow key
let addressTimer = 0;

/** @param {"pushState" | "replaceState"} how */
const writeAddress = (how) => {
  clearTimeout(addressTimer);
  const given = Object.entries(state).filter(([, value]) => value !== undefined);
  history[how](null, "", `#${new URLSearchParams(given)}`);
};

const followAddress = () => {
  if (/^#[\w-]+$/.test(location.hash)) return writeAddress("replaceState"); // such as the link that skips the header
  clearTimeout(addressTimer);
  const before = state;
  state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!file || state.file !== before.file) void openFile();
  else if (!state.function || state.function !== before.function || state.entry !== before.entry) void openFunction();
  else showPlace();
};

// The file.

/** @param {Promise<KeptFile | undefined>} [given] the file that was just dropped */
const openFile = async (given) => {
  const latest = fileTurn();
  functionTurn();
  file = view = undefined;
  body.hidden = true;
  say("");
  picker.clear();
  page.dataset.state = "reading";
  progress.removeAttribute("value");
  try {
    const kept = await (given ?? (state.file === undefined ? undefined : keptFiles.find(state.file)));
    if (!latest()) return;
    if (given) {
      state = state.file === kept?.name ? state : { file: kept?.name };
      writeAddress("pushState");
    }
    const name = kept?.name ?? (state.file === undefined ? page.dataset.served : "");
    site.element("#file-name", HTMLElement).textContent = name ?? "";
    if (!name) {
      page.dataset.state = "empty";
      if (state.file) say(`This address is a place in ${state.file}. Open that file to see it.`);
      return;
    }
    file = openInCodec(kept);
    await source.take(kept?.sources ?? []);
    await readContents(file, latest).catch((error) =>
      Promise.reject(new Error(`cannot list ${name}: ${causeOf(error)}`)),
    );
  } catch (error) {
    if (!latest()) return;
    say(causeOf(error));
    page.dataset.state = view ? "read" : "empty";
  }
};

/**
 * Lists the file part by part. Its function shows as soon as it can.
 * @param {OpenFile} from @param {() => boolean} latest
 */
const readContents = async (from, latest) => {
  const asked = state.function;
  let shown = asked && latest() ? await openFunction() : false;
  /** @type {KernelFunction | undefined} */
  let first;
  for (let next = 0, entries = 1; next < entries && latest();) {
    const { contents } = await from.ask({ action: "contents", entry: next });
    if (!latest()) return;
    ({ next, entries } = contents);
    picker.add(contents);
    progress.value = next / entries;
    first ??= contents.functions.find((f) => f.kernel) ?? contents.functions[0];
    const instead = asked ? picker.find(asked) : first;
    if (shown || !instead || state.function !== asked) continue;
    state = { ...state, entry: String(instead.entry), function: instead.function };
    writeAddress("replaceState");
    await openFunction();
    shown = true;
  }
  if (!latest()) return;
  if (!first) throw new Error(`it holds no function that can be read. ${picker.skipped}`);
  page.dataset.state = "read";
};

takeFiles(page, async ({ binary, sources }) => {
  if (binary) {
    await openFile(keptFiles.keep(binary, sources));
  } else if (file) {
    await source.take(await keptFiles.addSources(state.file, sources));
    showPane("source");
  } else {
    say("That is text. Open a cubin, a fat binary, an object or a library first, and then its sources.");
  }
});

// The function.

/** @returns {Promise<boolean>} whether the function was there */
const openFunction = async () => {
  const latest = functionTurn();
  instructionTurn();
  view = undefined;
  body.ariaBusy = "true";
  try {
    const place = { entry: Number(state.entry) || 0, function: state.function ?? "" };
    const answer = state.function ? await file?.ask({ action: "function", ...place }) : undefined;
    if (!latest()) return true;
    view = answer?.view;
    say("");
  } catch (error) {
    if (!latest()) return true;
    say(causeOf(error));
  }
  body.ariaBusy = null;
  body.hidden = !view;
  if (!view) return false;
  document.title = `${view.title.slice(0, 80)} · sassatlas`;
  picker.current = view;
  showFunction(view);
  for (const part of [pressure, listing, graph, source]) part.show(view);
  showPlace();
  return true;
};

const showPlace = () => {
  showPane(state.pane);
  const index = parseInt(state.at ?? "", 16) / wordSize;
  if (view?.code[index]) void chooseInstruction(view, index);
};

/** @param {string | undefined} name */
const showPane = (name) => {
  const chosen = tabs.find((tab) => tab.dataset.pane === name)?.dataset.pane ?? (view?.files ? "source" : "graph");
  for (const tab of tabs) {
    tab.ariaPressed = String(tab.dataset.pane === chosen);
    site.element(`#${tab.dataset.pane}-pane`, HTMLElement).hidden = tab.dataset.pane !== chosen;
  }
  graph.update();
  source.update();
};

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    state.pane = tab.dataset.pane;
    writeAddress("replaceState");
    showPane(state.pane);
  });
}

// The instruction.

/** @param {KernelView} within @param {number} index */
const chooseInstruction = async (within, index) => {
  const latest = instructionTurn();
  listing.choose(index, source.choose(index));
  pressure.choose(index);
  graph.choose(index);
  try {
    const answer = await file?.ask({ action: "instruction", entry: within.entry, function: within.function, index });
    if (!answer || !latest()) return;
    listing.light(answer.instruction);
    showInstruction(within, index, answer.instruction, (position) => {
      showPane("source");
      source.goTo(position);
    });
  } catch (error) {
    if (latest()) say(causeOf(error));
  }
};

document.addEventListener("choose", (event) => {
  if (!view) return;
  const index = /** @type {CustomEvent<number>} */ (event).detail;
  state.at = address(index);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => writeAddress("replaceState"), addressDelay);
  void chooseInstruction(view, index);
});

// A link may be followed before the delay has passed, and the way back must find the place.
page.addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && writeAddress("replaceState"));
addEventListener("hashchange", followAddress);
followAddress();
