// Keeps whole releases, a cache for each, and opens the newest whole one at every launch.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = new URL("./", worker.location.href).href;
/** The page's path without its last slash, as in `/game`. It lies outside the usual scope. */
const BARE_PATH = new URL(PAGE).pathname.slice(0, -1);
/** A download that brings nothing for this long is given up. `src/platform/network.rs` has the same limit. */
const SILENCE_MS = 8000;
/**
 * Recognises the game's page. The first pattern is in the page of every release, and the second comes so early that a
 * half-uploaded page has it too.
 */
const OUR_PAGE = /data-service-worker="?service-worker\.js|data-puzzles="?puzzles/;
/** The cache entry that says since when the host has served another page in place of the game's. */
const REPLACED_SINCE = `${PAGE}replaced-since`;
/** A whole day, so that maintenance that runs past midnight does not count as two days. */
const REPLACED_LIMIT_MS = 24 * 60 * 60 * 1000;

/** The server fills this in: see `Release` in `src/server/release.rs`. */
const RELEASE = __RELEASE__;
const HASHES = { ...RELEASE.needed, ...RELEASE.languages };

// Another copy of the game may live at another path of this origin.
const PREFIX = `four-in-a-row ${PAGE} `;
const CACHE = PREFIX + RELEASE.mark;

let isRetired = false;
/** @type {Map<string, string[]>} What each page has last asked to keep, until it has its answer. */
const openChecks = new Map();
/** @type {Set<() => void>} Restarts the wait of each download that may be queued behind one that is moving. */
const unanswered = new Set();

/** @returns {Promise<string[]>} Our caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Opening a cache creates it, so a cache that is opened while it is being deleted would come back. All that
 * opens or deletes one therefore takes turns, with the service workers of other releases too.
 * @template T
 * @param {(names: string[]) => Promise<T>} task Is given our caches, oldest first.
 * @returns {Promise<T>}
 */
async function withReleases(task) {
  return await navigator.locks.request(PREFIX, async () => task(await releases()));
}

/** @param {(names: string[]) => string[]} choose */
function removeReleases(choose) {
  return withReleases((names) => Promise.all(choose(names).map((name) => caches.delete(name))));
}

function openOwnCache() {
  return withReleases(() => (isRetired ? Promise.reject(new Error("retired")) : caches.open(CACHE)));
}

/** @param {string} path A path or an address of any release: `locales/de-0123456789ab.ftl` returns `de`. */
function languageOf(path) {
  return /(?:^|\/)locales\/([^/]+)-[0-9a-f]+\.\w+$/.exec(path)?.[1];
}

/**
 * @param {string[]} paths
 * @returns {Promise<string[]>} Those that this release's cache lacks.
 */
async function missing(paths) {
  const found = await Promise.all(paths.map((path) => caches.match(path, { cacheName: CACHE, ignoreVary: true })));
  return paths.filter((_, index) => !found[index]);
}

async function isWhole() {
  return (await missing([PAGE, ...Object.keys(RELEASE.needed)])).length === 0;
}

/**
 * @param {string[]} asked Files that a page has asked to keep.
 * @returns {Promise<string[]>} This release's file for each language that is asked for or in any cache.
 */
async function languagesInUse(asked) {
  const stored = await withReleases((names) =>
    Promise.all(names.map(async (name) => (await caches.open(name)).keys())),
  );
  const languages = [...asked, ...stored.flat().map(({ url }) => url)].map(languageOf);
  return Object.keys(RELEASE.languages).filter((path) => languages.includes(languageOf(path)));
}

/**
 * As `fetch`, but it fails if the host falls silent, before the headers or in the body.
 * @param {Request | string} wanted
 * @param {RequestInit} options
 */
async function download(wanted, options = { cache: "no-cache" }) {
  const controller = new AbortController();
  let timer = 0;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), SILENCE_MS);
  };
  const stopWaiting = () => clearTimeout(timer);
  const onBytes = () => [waitAfresh, ...unanswered].forEach((restart) => restart());

  waitAfresh();
  unanswered.add(waitAfresh);
  const response = await fetch(wanted, { ...options, signal: controller.signal }).finally(() =>
    unanswered.delete(waitAfresh),
  );
  waitAfresh();
  const progress = new WritableStream({ write: response.ok ? onBytes : waitAfresh });
  Promise.resolve(response.clone().body?.pipeTo(progress)).then(stopWaiting, stopWaiting);
  return response;
}

/**
 * Checks the hash itself, since with the `integrity` option a slow download would look silent.
 * @param {string} path
 */
async function fetchIntact(path) {
  // "default" shares a download that the page has under way. "reload" gets past a bad copy in the HTTP cache.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const file = await download(path, { cache });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer()));
    if (file.ok && HASHES[path] === `sha256-${btoa(String.fromCharCode(...digest))}`) return file;
  }
  throw new Error(`${path} is missing or changed`);
}

async function fetchPage() {
  const page = await download(PAGE);
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE.mark)) throw new Error("the page is of another release");
  // The body goes into a new response, because Safari refuses one that came through a redirect.
  return new Response(html, { headers: page.headers });
}

/**
 * Fetches whatever the cache lacks. The page is stored last, so that no launch opens half a release.
 * @param {string[]} asked Files that a page has asked to keep.
 * @param {() => void} [onDownload] Called if something that play needs has to be fetched.
 */
async function fill(asked, onDownload) {
  const files = await missing([...Object.keys(RELEASE.needed), ...(await languagesInUse(asked))]);
  const lacksPage = (await missing([PAGE])).length > 0;
  if (lacksPage || files.length > 0) onDownload?.();

  const page = lacksPage && (await fetchPage());
  const cache = await openOwnCache();
  await Promise.all(files.map(async (path) => cache.put(path, await fetchIntact(path))));
  // Hosts optimise images and refuse unknown types, and the game plays without these files.
  const keepExtra = async (/** @type {string} */ path) => {
    const file = await download(path);
    if (file.ok) await cache.put(path, file);
  };
  await Promise.allSettled((await missing(RELEASE.extras)).map(keepExtra));
  if (page) await cache.put(PAGE, page);
}

/**
 * Mends the cache, and tells the page how that goes. `src/platform/offline.rs` is the other end.
 * @param {string[]} asked
 * @param {Client} page
 */
async function repair(asked, page) {
  openChecks.set(page.id, asked);
  const isReady = await fill(asked, () => page.postMessage("offline preparing")).then(isWhole, () => false);
  // A later check may be waiting for a language that this one knew nothing of.
  if (openChecks.get(page.id) !== asked) return;
  openChecks.delete(page.id);
  page.postMessage(isReady ? "offline ready" : "offline failed");
  if (isReady && (await isBarePathAllowed())) page.postMessage(`also register ${BARE_PATH}`);
}

/** Whether the host allows exactly the bare path as a scope. A wider scope may be meant for another service worker. */
async function isBarePathAllowed() {
  if (!BARE_PATH) return false;
  const script = await download(worker.location.href).catch(() => undefined);
  return script?.headers.get("service-worker-allowed") === BARE_PATH;
}

async function install() {
  const existed = await caches.has(CACHE);
  try {
    await fill([]);
  } catch (error) {
    if (!existed) await removeReleases(() => [CACHE]);
    throw error;
  }

  // After a rollback, the release that was withdrawn must not pass for the newest.
  await removeReleases((names) => names.slice(names.indexOf(CACHE) + 1));
}

async function activate() {
  await removeReleases((names) => names.slice(0, Math.max(names.indexOf(CACHE), 0)));
  await worker.clients.claim();
}

/**
 * @param {Request | string} wanted
 * @returns {Promise<Response | undefined>} From the newest release that has it.
 */
async function findCached(wanted) {
  for (const cacheName of (await releases()).reverse()) {
    const response = await caches.match(wanted, { cacheName, ignoreVary: true });
    if (response) return response.redirected ? new Response(response.body, response) : response;
  }
  return undefined;
}

/**
 * The page of the newest release. If its cache has lost a file, the host may no longer have that
 * file, so the host's page comes first.
 * @param {Request} request
 */
async function findPage(request) {
  const cached = await findCached(PAGE);
  const isDamaged = (await releases()).pop() === CACHE && !(await isWhole());
  return cached && isDamaged ? download(request, {}).catch(() => cached) : cached;
}

/** @returns {Promise<number | undefined>} When another page was first seen, unless the game's has been seen since. */
async function replacedSince() {
  const note = await caches.match(REPLACED_SINCE, { cacheName: CACHE });
  return note && Number(await note.text());
}

/** Notes that the host serves another page, and returns whether that has lasted too long to be maintenance. */
async function noteOtherPage() {
  const [since, now] = [await replacedSince(), Date.now()];
  // A time in the future means that the clock has been set back, so the wait starts again.
  if (since !== undefined && since <= now) return now - since >= REPLACED_LIMIT_MS;
  await (await openOwnCache()).put(REPLACED_SINCE, new Response(String(now)));
  return false;
}

async function forgetOtherPage() {
  if ((await replacedSince()) !== undefined) await (await openOwnCache()).delete(REPLACED_SINCE);
}

/** Whether the game has left this host. A 404, an error or an empty page may be only a deploy that is under way. */
async function isWithdrawn() {
  const [script, page] = await Promise.all(
    [worker.location.href, PAGE].map((url) => download(url).catch(() => undefined)),
  );
  if (script?.status === 410 || page?.status === 410) return true;
  const html = page?.status === 200 ? await page.text().catch(() => "") : "";
  if (html.trim() === "") return false;
  if (!OUR_PAGE.test(html)) return noteOtherPage();
  await forgetOtherPage();
  return false;
}

/**
 * Browsers keep a service worker whose script is gone, which would hide for ever whatever is served here next.
 * @param {Pick<Client, "postMessage"> | null} page It reloads itself, as a `navigate()` from here can be refused.
 */
async function retireIfWithdrawn(page) {
  if (!(await isWithdrawn())) return;
  isRetired = true;
  await worker.registration.unregister();
  await removeReleases((names) => names);
  page?.postMessage("withdrawn");
}

/** Activates this release at once, unless another window still needs the old files. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(PAGE)).length <= 1) await worker.skipWaiting();
}

/** @param {ExtendableMessageEvent} event */
function onMessage(event) {
  const { data, source } = event;
  if (Array.isArray(data) && source && "id" in source) event.waitUntil(repair(data, source));
  else if (data === "opened") event.waitUntil(retireIfWithdrawn(source));
  else if (data === `loaded ${RELEASE.mark}`) event.waitUntil(takeOverIfAlone());
  // The service workers of the first two releases send this message.
  else if (data === "take over") event.waitUntil(worker.skipWaiting());
}

/** @param {FetchEvent} event */
function onFetch(event) {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  // Some programs escape the `#` of a link.
  const [path, ...fragment] = (origin + pathname).split("%23");
  const isLaunch = request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(path);
  if (isLaunch && fragment.length > 0) return event.respondWith(Response.redirect(`${PAGE}#${fragment.join("%23")}`));
  if (request.mode === "navigate" && !isLaunch) event.waitUntil(retireIfWithdrawn(null));

  const cached = (isLaunch ? findPage(request) : findCached(request)).catch(() => undefined);
  // A page that aborts a request does not abort ours, so the game's files get a timeout that frees the connection.
  const isOurFile = request.url.slice(PAGE.length) in HASHES;
  const response = cached.then((response) => response ?? (isOurFile ? download(request, {}) : fetch(request)));
  event.respondWith(response);
  if (languageOf(pathname)) event.waitUntil(Promise.allSettled([response.then(() => fill([pathname]))]));
}

/**
 * All that the registration for the bare path does: it leads on to the page, while a release is kept.
 * @param {FetchEvent} event
 */
function onFetchAtBarePath(event) {
  const { pathname, search } = new URL(event.request.url);
  if (event.request.mode !== "navigate" || pathname !== BARE_PATH) return;
  const answer = async () => {
    if (await findCached(PAGE)) return Response.redirect(PAGE + search);
    await worker.registration.unregister();
    return fetch(event.request);
  };
  event.respondWith(answer());
}

if (worker.registration.scope === PAGE) {
  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", onMessage);
  worker.addEventListener("fetch", onFetch);
} else {
  worker.addEventListener("fetch", onFetchAtBarePath);
}
