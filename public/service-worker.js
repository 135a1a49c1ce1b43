// Keeps whole releases, a cache for each, and opens the newest whole one at every launch.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;

/** The server fills this in: see `Release` in `src/server/release.rs`. */
const RELEASE = __RELEASE__;

// Another copy of the game may live at another path of this origin.
const PREFIX = `four-in-a-row ${PAGE} `;
const CACHE = PREFIX + RELEASE.mark;

let isRetired = false;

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

/** @param {string} path A path or an address of any release: `locales/de-0123456789ab.ftl` gives `de`. */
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

async function fetchPage() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE.mark)) throw new Error("the page is of another release");
  // A new response, as Safari refuses one that came through a redirect.
  return new Response(html, { headers: page.headers });
}

/**
 * Fetches whatever the cache lacks. The page is stored last, so that no launch opens half a release.
 * @param {string[]} asked Files that a page has asked to keep.
 * @param {() => void} [onDownload] Called if something that play needs has to be fetched.
 */
async function fill(asked, onDownload) {
  const hashes = { ...RELEASE.needed, ...RELEASE.languages };
  const files = await missing([...Object.keys(RELEASE.needed), ...(await languagesInUse(asked))]);
  const lacksPage = (await missing([PAGE])).length > 0;
  if (lacksPage || files.length > 0) onDownload?.();

  const page = lacksPage && (await fetchPage());
  const cache = await openOwnCache();
  await cache.addAll(files.map((path) => new Request(path, { integrity: hashes[path], cache: "no-cache" })));
  // Hosts optimise images and refuse unknown types, and the game plays without these files.
  const extras = await missing(RELEASE.extras);
  await Promise.allSettled(extras.map((path) => cache.add(new Request(path, { cache: "no-cache" }))));
  if (page) await cache.put(PAGE, page);
}

/**
 * Mends the cache, and tells the page how that goes. `src/platform/offline.rs` is the other end.
 * @param {string[]} asked
 * @param {Pick<Client, "postMessage"> | null} page
 */
async function repair(asked, page) {
  const isReady = await fill(asked, () => page?.postMessage("offline preparing")).then(isWhole, () => false);
  page?.postMessage(isReady ? "offline ready" : "offline failed");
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
  return cached && isDamaged ? fetch(request).catch(() => cached) : cached;
}

/**
 * Browsers keep a service worker whose script is gone, which would hide for ever whatever is served here next.
 * @param {Pick<Client, "postMessage"> | null} page It reloads itself, as a `navigate()` from here can be refused.
 */
async function retireIfWithdrawn(page) {
  const script = await fetch(worker.location.href, { cache: "no-cache" }).catch(() => undefined);
  if (script?.status !== 404 && script?.status !== 410) return;
  isRetired = true;
  await worker.registration.unregister();
  await removeReleases((names) => names);
  page?.postMessage("withdrawn");
}

/** Unless another window still needs the old files. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(PAGE)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  const { data, source } = event;
  if (Array.isArray(data)) event.waitUntil(repair(data, source));
  else if (data === "opened") event.waitUntil(retireIfWithdrawn(source));
  else if (data === `loaded ${RELEASE.mark}`) event.waitUntil(takeOverIfAlone());
  // From the service workers of the first two releases.
  else if (data === "take over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  const isLaunch = request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(origin + pathname);
  if (request.mode === "navigate" && !isLaunch) event.waitUntil(retireIfWithdrawn(null));

  const cached = (isLaunch ? findPage(request) : findCached(request)).catch(() => undefined);
  const response = cached.then((response) => response ?? fetch(request));
  event.respondWith(response);
  if (languageOf(pathname)) event.waitUntil(Promise.allSettled([response.then(() => fill([pathname]))]));
});
