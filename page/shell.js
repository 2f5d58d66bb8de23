// The shell is the top of the home screen, in plain HTML, until the wasm replaces it.
{
  const root = document.documentElement;
  // On a deep link it shows the name and a loading bar, so that home does not flash by.
  const followAddress = () => root.toggleAttribute("data-deep-link", location.hash.length > 2);
  addEventListener("hashchange", followAddress);
  followAddress();

  addEventListener("sur-cent:progress", (event) => {
    const perCent = /** @type {CustomEvent<number>} */ (event).detail;
    document.querySelector("#shell progress")?.setAttribute("value", `${perCent}`);
    const figure = new Intl.NumberFormat(root.lang, { style: "percent" }).format(perCent / 100);
    document.querySelector("#loaded")?.replaceChildren(figure);
  });

  // iOS shows `:active`, and so a key's press, only on a page that listens for touches.
  document.addEventListener("touchstart", () => {}, { passive: true });

  // A press that begins on the shell and ends after the swap would make no click.
  /** @type {HTMLAnchorElement | null} */
  let pressed = null;
  const listening = new AbortController();
  const untilSwapped = { signal: listening.signal };
  /** @param {PointerEvent} event */
  const press = ({ target }) => {
    if ("started" in root.dataset) listening.abort();
    pressed = target instanceof Element ? target.closest("#shell a") : null;
  };
  const release = () => {
    if (pressed && !pressed.isConnected) location.hash = pressed.hash;
  };
  addEventListener("pointerdown", press, untilSwapped);
  addEventListener("pointerup", release, untilSwapped);
}
