// Shows one of the page's plain messages when the wasm cannot start or has stopped.
{
  const { dataset } = document.documentElement;
  const PATIENCE_MS = 30 * 1000;

  /** @param {"unsupported" | "download" | "crash"} cause */
  const fail = (cause) => {
    dataset.failure ??= cause;
    document.querySelector("dialog")?.close();
  };

  /** @param {unknown} error */
  const explain = (error) => {
    if (typeof WebAssembly !== "object") return fail("unsupported");
    if (error instanceof WebAssembly.RuntimeError) return fail("crash");
    if (!("started" in dataset)) return fail("download");
    // Extensions throw errors into the page too: only the app's own have passed through the wasm.
    if (error instanceof Error && /wasm/.test(`${error.stack}`)) fail("crash");
  };

  if (typeof WebAssembly !== "object") fail("unsupported");
  addEventListener("unhandledrejection", (event) => explain(event.reason));
  // In the capture phase, to hear of a script that did not load.
  addEventListener(
    "error",
    ({ target, error }) =>
      (target === window || target instanceof HTMLScriptElement) && explain(error),
    true,
  );
  // The message gets its role and its hook only while it is on show: a screen has each once.
  const markMessage = () => {
    const message = document.querySelector("#failure");
    if (message) message.role = dataset.failure ? "alert" : null;
    const button = message?.querySelector("button");
    if (dataset.failure === "download") button?.setAttribute("data-testid", "retry");
    else button?.removeAttribute("data-testid");
  };
  addEventListener("DOMContentLoaded", markMessage);
  new MutationObserver(markMessage).observe(document.documentElement, {
    attributeFilter: ["data-failure"],
  });

  // A download may stall without failing. If it ends after all, the app clears the message.
  let stall = 0;
  const wait = () => {
    clearTimeout(stall);
    stall = window.setTimeout(() => "started" in dataset || fail("download"), PATIENCE_MS);
  };
  addEventListener("sur-cent:progress", wait);
  wait();

  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".failure button")) {
      dispatchEvent(new Event("sur-cent:reload"));
    }
  });
}
