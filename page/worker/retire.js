// Served as sw.js in development. If a release was once served at the same address, its worker
// would go on showing that build: this one replaces it, clears up and leaves.
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const prefix = `sur-cent ${retiring.registration.scope} `;
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await retiring.registration.unregister();
  for (const tab of await retiring.clients.matchAll()) tab.postMessage("retired");
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
