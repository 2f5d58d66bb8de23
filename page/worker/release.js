// The service worker of a release. crates/finish-bundle puts FILES and VERSION above this.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites share the origin, and so may another copy of this one.
const PREFIX = `sur-cent ${scope} `;
const CACHE = PREFIX + VERSION;

/** Each file must match its hash, so a deployment caught half-way installs nothing. */
async function precache() {
  const download = async (/** @type {string} */ name) => {
    const integrity = FILES[name];
    const response = await fetch(name, { integrity, cache: "no-cache" }).catch(() =>
      fetch(name, { integrity, cache: "reload" }),
    );
    // Rebuilt, since a host that redirects index.html gives a response no navigation may use.
    return /** @type {const} */ ([name, new Response(response.body, response)]);
  };
  const files = await Promise.all(Object.keys(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

async function takeOver() {
  const outdated = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== CACHE,
  );
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event @param {string} name */
async function respond(event, name) {
  const cached = await caches.match(name, { cacheName: CACHE });
  if (cached) return cached;
  // Something emptied the cache.
  if (name === "index.html") event.waitUntil(precache().catch(() => {}));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(FILES, name))
    event.respondWith(respond(event, name));
});
