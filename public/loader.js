// Loads the wasm and hands it the page. The server puts this file inline.
// Its syntax is that of 2017, with `import()`, so that a browser too old for the game can still say so.

/** The smallest module that uses reference types, as the game's wasm does. */
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
const LINK_PART = /^(amp;)?(moves|pos|level|first|players)=/i;
const CATALOGUE_PATIENCE_MS = 4000;
const PAINT_PATIENCE_MS = 300;
const root = document.documentElement;
const catalogueDownload = new AbortController();
/** The source of the player's catalogue. It is empty for English, and until it has arrived. */
let catalogue = "";

/** @type {Promise<Event>} */
const installOffer = new Promise((resolve) => {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    resolve(offer);
  });
});

/**
 * Shows one of the messages that the page's template `#failure` carries as `data-` attributes.
 * @param {"noWasm" | "tooOld" | "notLoaded" | "crashed"} cause
 */
function fail(cause) {
  if (document.querySelector(".failure")) return;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
  const box = document.importNode(template.content, true);
  const message = /** @type {HTMLElement} */ (box.querySelector("p"));
  const reload = /** @type {HTMLElement} */ (box.querySelector("button"));
  message.textContent = template.dataset[cause] || "";
  reload.textContent = template.dataset.reload || "";
  reload.hidden = cause === "noWasm" || cause === "tooOld";
  reload.addEventListener("click", () => location.reload());
  // An open modal dialog would cover the message.
  document.querySelectorAll("dialog").forEach((dialog) => dialog.open && dialog.close());
  template.after(box);
  delete root.dataset.waiting;
  delete root.dataset.tapped;
  reload.focus();
}

/** After a trap the wasm's memory may be half changed, so it gets no more input. */
function crash() {
  app().setAttribute("inert", "");
  fail("crashed");
}

function app() {
  return /** @type {HTMLElement} */ (document.getElementById("app"));
}

/**
 * A link such as `#/help` stays in the page only if the address is the base with no query.
 * A game in the query moves to the fragment, where the app reads it.
 */
function mendAddress() {
  const { origin, pathname } = new URL(document.baseURI);
  const parts = location.search.slice(1).split("&");
  const link = parts.filter((part) => LINK_PART.test(part)).map((part) => part.replace(/^(amp;)?pos=/i, "moves="));
  const fragment = location.hash.slice(1);
  // A route or an anchor cannot share the fragment with a game.
  const kept = fragment && !fragment.includes("=") ? fragment : link.concat(fragment || []).join("&");
  const address = origin + pathname + (kept && `#${kept}`);
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/**
 * Keeps a tap on Start or on a column for the app, which has yet to start. Links work meanwhile.
 * @param {Event} click
 */
function keepTap(click) {
  click.stopPropagation();
  const control = /** @type {Element} */ (click.target).closest(".start, [data-column]");
  const hasDropped = "firstDisc" in root.dataset && Number(root.dataset.tapped) > 0;
  if (control && !hasDropped) root.dataset.tapped = control.getAttribute("data-column") || "start";
}

/** Fetches the player's catalogue beside the wasm, and takes from it what `fail` may have to say. */
async function fetchCatalogue() {
  const url = root.getAttribute(`data-locale-${root.dataset.language}`);
  if (url) catalogue = await (await fetch(url, { signal: catalogueDownload.signal })).text();
  for (const line of catalogue.split("\n")) {
    const [, name, text] = /^failure-(\S+) = (.+)/.exec(line) || [];
    if (name) /** @type {HTMLElement} */ (document.getElementById("failure")).setAttribute(`data-${name}`, text);
  }
}

/** The game needs Chrome 102, Firefox 114 or Safari 16.4. `docs/hosting.md` has the reasons. */
function isTooOld() {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(WASM_PROBE)));
    // Safari takes reference types before 16.4, but runs them wrongly. Lookbehind came with that version.
    new RegExp("(?<=.)");
    // Firefox got this constant together with module workers, which only starting a worker could show.
    return !CSS.supports("width", "calc(infinity * 1px)") || !("inert" in HTMLElement.prototype);
  } catch (error) {
    console.error(error);
    return true;
  }
}

/**
 * The board is drawn before the wasm takes the connection. A hidden page draws nothing, and does not wait.
 * @returns {Promise<unknown>}
 */
function firstPaint() {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, document.hidden || "waiting" in root.dataset ? 0 : PAINT_PATIENCE_MS);
  });
}

/**
 * Puts a file into the browser's cache. Whoever needs it asks again, and hears of a failure then.
 * @param {string} url
 */
function prefetch(url) {
  fetch(url)
    .then((file) => file.blob())
    .catch(() => undefined);
}

/** On a first visit the files come in the order of need: the board, the page's wasm, and what the first reply takes. */
async function load() {
  // With a service worker they are on the device already.
  const isRemote = !(navigator.serviceWorker && navigator.serviceWorker.controller);
  if (isRemote) await firstPaint();
  const [game, wasm] = await Promise.all([import("./pkg/four_in_a_row.js"), fetch("./pkg/four_in_a_row.wasm")]);
  if (isRemote) ["./worker.js", "./pkg/search.js"].forEach(prefetch);
  await game.default({ module_or_path: wasm });
  if (isRemote) prefetch("./pkg/search.wasm");
  return game;
}

/** @param {[Awaited<ReturnType<typeof load>>, void]} loaded */
async function start([game]) {
  // The app fetches a late catalogue itself, and the browser would queue that request behind this one.
  catalogueDownload.abort();
  // A panic is a trap. The worker's errors come with no `error`, and the app restarts it.
  addEventListener("error", ({ error, filename }) => {
    if (error instanceof WebAssembly.RuntimeError || (error && filename.includes("/four_in_a_row.js"))) crash();
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) crash();
  });
  try {
    await game.hydrate(app(), "./worker.js", installOffer, catalogue);
    app().removeEventListener("click", keepTap, true);
    /** @type {HTMLElement} */ (document.getElementById("/help")).remove();
  } catch (error) {
    console.error(error);
    crash();
  }
}

mendAddress();
/** @type {Promise<void>} Resolves when the catalogue has arrived, has failed or is late. */
const translated = new Promise((resolve) => {
  fetchCatalogue().then(resolve, () => resolve());
  setTimeout(resolve, CATALOGUE_PATIENCE_MS);
});
if (!("WebAssembly" in window)) {
  void translated.then(() => fail("noWasm"));
} else if (isTooOld()) {
  void translated.then(() => fail("tooOld"));
} else {
  app().addEventListener("click", keepTap, true);
  Promise.all([load(), translated]).then(start, (error) => {
    console.error(error);
    void translated.then(() => fail("notLoaded"));
  });
}
