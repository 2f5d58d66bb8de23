// The service worker of a release. crates/finish-bundle puts FILES and VERSION above this.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites share the origin, and so may another copy of this one.
const PREFIX = `sur-cent ${scope} `;
const CACHE = PREFIX + VERSION;

/** In the cache of an earlier version: the ids of the tabs that were open when it was replaced. */
const OLD_TABS = "old-tabs";

/** A file of the split bundle's folder, whose name has its hash. @param {string} name */
const isCode = (name) => name.startsWith("app-");

/** Few people pick a workbook, so only they download its reader. @param {string} name */
const isWorkbookReader = (name) => name.endsWith("/split_workbook.wasm");

/** Whether this version or an earlier one has kept the reader. */
async function hasWorkbookReader() {
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX)) continue;
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => isWorkbookReader(url))) return true;
  }
  return false;
}

/** @param {string} name */
async function keepWorkbookReader(name) {
  const response = await fetch(name, { integrity: FILES[name] });
  // A full disk must not keep the reader from the page that is waiting for it.
  await (await caches.open(CACHE)).put(name, response.clone()).catch(() => {});
  return response;
}

/** Each file must match its hash, so a deployment caught half-way installs nothing. */
async function precache() {
  const download = async (/** @type {string} */ name) => {
    const integrity = FILES[name];
    const cache = isCode(name) ? "force-cache" : "no-cache";
    const response = await fetch(name, { integrity, cache }).catch(() =>
      fetch(name, { integrity, cache: "reload" }),
    );
    // Rebuilt, since a host that redirects index.html gives a response no navigation may use.
    return /** @type {const} */ ([name, new Response(response.body, response)]);
  };
  const wantsReader = await hasWorkbookReader();
  const names = Object.keys(FILES).filter((name) => wantsReader || !isWorkbookReader(name));
  const files = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await cache.delete(OLD_TABS);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

const otherCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

const openTabs = async () =>
  (await worker.clients.matchAll({ includeUncontrolled: true }))
    .filter(({ url }) => url.startsWith(scope))
    .map(({ id }) => id);

/** A tab that is left open across an update may yet need a chunk of its own version. */
async function takeOver() {
  const tabs = JSON.stringify(await openTabs());
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    if (!(await cache.match(OLD_TABS))) await cache.put(OLD_TABS, new Response(tabs));
  }
  await dropUnusedCaches();
  await worker.clients.claim();
}

/** A cache that lists no tabs is that of a version which is waiting to take over. */
async function dropUnusedCaches() {
  const open = await openTabs();
  for (const cacheName of await otherCaches()) {
    /** @type {string[] | undefined} */
    const tabs = await (await caches.match(OLD_TABS, { cacheName }))?.json();
    if (tabs?.every((id) => !open.includes(id))) await caches.delete(cacheName);
  }
}

/** @param {FetchEvent} event @param {string} name */
async function respond(event, name) {
  // By now the page that this one replaces in its tab is gone.
  if (name.endsWith("_bg.wasm")) event.waitUntil(dropUnusedCaches());
  const cached = await caches.match(name, isCode(name) ? {} : { cacheName: CACHE });
  if (cached) return cached;
  if (isWorkbookReader(name) && Object.hasOwn(FILES, name)) return keepWorkbookReader(name);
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
  if (address.startsWith(scope) && (Object.hasOwn(FILES, name) || isCode(name)))
    event.respondWith(respond(event, name));
});
