// What a development server sends in place of the service worker: it removes the one that a release left.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`four-in-a-row ${retiring.registration.scope} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await retiring.registration.unregister();
  for (const page of await retiring.clients.matchAll({ type: "window" })) void page.navigate(page.url);
}

retiring.addEventListener("install", (event) => event.waitUntil(retiring.skipWaiting()));
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
