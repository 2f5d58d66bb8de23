// Installs the service worker, and tells the app of updates. It does not need the wasm, so even a
// build that cannot start can be updated.
{
  const root = document.documentElement;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  const PIECES_PATIENCE_MS = 5000;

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

  // Asked of installed apps only, since some browsers put the question to the user. One that
  // refuses may agree once the app has been used more.
  const askForLastingStorage = () => {
    const isInstalled =
      Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;
    if (isInstalled && !document.hidden) navigator.storage?.persist?.().catch(() => {});
  };
  addEventListener("TrunkApplicationStarted", askForLastingStorage);
  document.addEventListener("visibilitychange", askForLastingStorage);

  // crates/finish-bundle marks a release. Plain HTTP and some private modes have no worker, and the
  // app runs without.
  if ("release" in root.dataset) {
    // Only worker/retire.js sends a message.
    navigator.serviceWorker?.addEventListener("message", () => location.reload());
    // The worker waits for the app's pieces, and then finds them in the browser's cache. It does
    // not wait for ever on one that stalls.
    let patience = 0;
    const loading = new MutationObserver(() => {
      if ("loaded" in root.dataset || "failure" in root.dataset) start();
      else patience = window.setTimeout(start, PIECES_PATIENCE_MS);
    });
    const start = () => {
      loading.disconnect();
      clearTimeout(patience);
      install().catch(() => {});
    };
    addEventListener("online", () => registration?.active || start());
    loading.observe(root, { attributeFilter: ["data-started", "data-loaded", "data-failure"] });
  }
}
