// Asks for the wasm as soon as the page starts to arrive, with the piece of a deep link beside it,
// and reports how much is in. Trunk.toml and crates/split-bundle have the scripts that call this.
{
  /** The piece that holds each address: the first that matches, as `Route::piece` has it. */
  const ADDRESSES = {
    guess: /^(guess|daily|c)\b/,
    extras: /^(archive|stats|host|people|settings)\b/,
    sheet: /^(player\/sheet|example|p|squad\/[\da-f]{10}(?!\/\w))\b/,
    creator: /^player\b/,
    shootout: /^(shootout|s)\b/,
    club: /^(club|match|t|m)\b/,
    squad: /^squad\b/,
  };

  let [expected, received] = [0, 0];

  /** @param {Response} response */
  const reportProgress = async ({ body }) => {
    const reader = body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      received += chunk.value.length;
      const perCent = Math.min(100, Math.floor((100 * received) / expected));
      dispatchEvent(new CustomEvent("sur-cent:progress", { detail: perCent }));
    }
  };

  const fromNetwork = fetch.bind(globalThis);

  /** @param {URL} address @param {number} bytes Its size: a response gives only the compressed one. */
  const download = (address, bytes) => {
    expected += bytes;
    const response = fromNetwork(address);
    // Whoever takes the response reports a download that breaks.
    response.then((arrived) => reportProgress(arrived.clone())).catch(() => {});
    return response;
  };

  /** @param {URL} mainModule @param {Record<string, Record<string, number>>} pieces */
  const downloadPiecesEarly = (mainModule, pieces) => {
    /** @type {Map<string, Promise<Response>>} */
    const early = new Map();
    // The splitter's loader calls `fetch`, and is handed the response that is on its way, once.
    // A preload link would do, but Safari downloads such a file twice.
    globalThis.fetch = (address, options) => {
      const response = early.get(`${address}`);
      early.delete(`${address}`);
      return response ?? fromNetwork(address, options);
    };
    const followAddress = () => {
      const path = location.hash.toLowerCase().replaceAll("%2f", "/").replace(/^#\/*/, "");
      const [piece = ""] = Object.entries(ADDRESSES).find(([, its]) => its.test(path)) ?? [];
      for (const [name, bytes] of Object.entries(pieces[piece] ?? {})) {
        const address = new URL(name, mainModule);
        if (early.has(address.href)) continue;
        const response = download(address, bytes);
        early.set(address.href, response);
        response.catch(() => early.delete(address.href));
      }
    };
    followAddress();
    // A tap on one of the shell's doors changes the address before the app is there to follow it.
    addEventListener("hashchange", followAddress);
    addEventListener("TrunkApplicationStarted", () =>
      removeEventListener("hashchange", followAddress),
    );
  };

  /**
   * @param {string} address
   * @param {Record<string, Record<string, number>>} [pieces] The size of each file of each piece.
   */
  const downloadWasm = (address, pieces) => {
    const mainModule = new URL(address, location.href);
    // crates/finish-bundle writes the size into the page.
    const response = download(mainModule, Number(document.documentElement.dataset.wasmBytes));
    if (pieces) downloadPiecesEarly(mainModule, pieces);

    /** @param {(options: { module_or_path: Promise<Response> }) => Promise<unknown>} init */
    const startApp = async (init) => {
      const wasm = await init({ module_or_path: response });
      dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
    };
    Object.assign(globalThis, { startApp });
  };
  Object.assign(globalThis, { downloadWasm });
}
