// Installs the service worker, and tells the app of updates. It does not need the wasm, so even a
// build that cannot start can be updated.
{
  const root = document.documentElement;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  const CHUNKS_PATIENCE_MS = 5000;
  const FIRST_RETRY_MS = 3000;
  const LONGEST_RETRY_MS = 120 * 1000;

  addEventListener("sur-cent:reload", () => {
    if (!registration?.waiting) return location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("activate");
  });

  const offerUpdate = () => {
    if (!registration?.waiting || !navigator.serviceWorker.controller) return;
    root.dataset.update = "ready";
    dispatchEvent(new Event("sur-cent:update-ready"));
  };

  const install = async () => {
    const found = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration = found;
    const follow = () => found.installing?.addEventListener("statechange", offerUpdate);
    found.onupdatefound = follow;
    follow();
    offerUpdate();
    // An installed app is seldom loaded afresh: it comes back to the front.
    document.onvisibilitychange = () => document.hidden || found.update().catch(() => {});
  };

  // crates/finish-bundle marks a release. Plain HTTP and some private modes have no worker, and the
  // app runs without.
  if ("release" in root.dataset) {
    // Only worker/retire.js sends a message.
    navigator.serviceWorker?.addEventListener("message", () => location.reload());
    // The worker keeps the workbook reader when it is fetched. It has missed an earlier fetch.
    navigator.serviceWorker?.addEventListener("controllerchange", () => {
      for (const { name } of performance.getEntriesByType("resource")) {
        if (name.endsWith("_workbook.wasm")) fetch(name).catch(() => {});
      }
    });
    // The worker waits for the app's chunks, and then finds them in the browser's cache. It does
    // not wait for ever on one that stalls.
    let patience = 0;
    let retry = 0;
    let retryDelay = FIRST_RETRY_MS;
    const loading = new MutationObserver(() => {
      if ("loaded" in root.dataset || "failure" in root.dataset) start();
      else patience = window.setTimeout(start, CHUNKS_PATIENCE_MS);
    });
    const start = () => {
      loading.disconnect();
      clearTimeout(patience);
      clearTimeout(retry);
      install().catch(() => {});
      // One file that fails spoils the whole installation, so it is tried until it has worked.
      retry = window.setTimeout(tryAgain, retryDelay);
      retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY_MS);
    };
    const tryAgain = () => {
      clearTimeout(retry);
      if (registration?.active || !navigator.serviceWorker) return;
      if (registration?.installing) retry = window.setTimeout(tryAgain, FIRST_RETRY_MS);
      else start();
    };
    addEventListener("online", tryAgain);
    addEventListener("sur-cent:chunk-recovered", tryAgain);
    loading.observe(root, { attributeFilter: ["data-started", "data-loaded", "data-failure"] });
  }
}
