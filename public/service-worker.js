// Keeps whole releases, a cache for each, and opens the newest whole one at every launch.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;

/**
 * The server fills this in. `files` maps each path to its hash, and the page of this release
 * contains `pageMark`.
 * @type {{ name: string, pageMark: string, files: Record<string, string> }}
 */
const RELEASE = __RELEASE__;

// Another copy of the game may live at another path of this origin.
const PREFIX = `four-in-a-row ${PAGE} `;
const CACHE = PREFIX + RELEASE.name;

/** The opening book is the last file that a launch asks for. */
const LAST_FILE = /\/book[^/]*\.bin$/;

/** @type {ServiceWorker | null} The release that was waiting at the last launch. */
let launched = null;

/** @returns {Promise<string[]>} Our caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Stores the page last, so that a cache with a page is a whole release. */
async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE.pageMark)) throw new Error("the page is of another release");

  const existed = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(
      Object.entries(RELEASE.files).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
    );
    // A new response, as Safari refuses one that came through a redirect.
    await cache.put(PAGE, new Response(html, { headers: page.headers }));
  } catch (error) {
    if (!existed) await caches.delete(CACHE);
    throw error;
  }

  // After a rollback, the release that was withdrawn must not pass for the newest.
  const names = await releases();
  await Promise.all(names.slice(names.indexOf(CACHE) + 1).map((name) => caches.delete(name)));
}

async function removeOlderReleases() {
  const names = await releases();
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/**
 * @param {Request | string} wanted
 * @returns {Promise<Response | undefined>} From the newest whole release that has it.
 */
async function findCached(wanted) {
  for (const cacheName of (await releases()).reverse()) {
    const response = await caches.match(wanted, { cacheName, ignoreVary: true });
    if (response) return response.redirected ? new Response(response.body, response) : response;
  }
  return undefined;
}

/** The release that a launch has opened takes over, unless another window still needs the old files. */
async function handOver() {
  const next = launched;
  launched = null;
  if (next && (await worker.clients.matchAll({ type: "window" })).length <= 1) next.postMessage("take over");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(removeOlderReleases().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  const isLaunch = request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(origin + pathname);
  if (isLaunch) launched = worker.registration.waiting;
  // Chromium can lose a request that starts during the hand-over, so that waits for the last one.
  if (LAST_FILE.test(pathname)) event.waitUntil(handOver());
  const cached = findCached(isLaunch ? PAGE : request).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
