// Asks for the wasm as soon as the page starts to arrive, with the chunk of a deep link beside it,
// and reports how much is in. Trunk.toml and crates/split-bundle have the scripts that call this.
{
  /** The chunk that holds each address: the first that matches, as `Route::chunk` has it. A test holds the two together. */
  const ADDRESSES = {
    guess: /^(guess|daily|c)\b/,
    results: /^(archive|stats|people)\b/,
    class: /^host\b/,
    settings: /^settings\b/,
    sheet: /^(player\/sheet|example|p|squad\/[\da-f]{10}(?!\/\w))\b/,
    creator: /^player\b/,
    shootout: /^(shootout|s)\b/,
    duel: /^(duel|d)\b/,
    club: /^(club|t)\b/,
    matchday: /^(match|m)\b/,
    squad: /^squad\b/,
    check: /^check\b/,
  };

  let [expected, received] = [0, 0];

  /** @param {Response} response @param {(bytes: number) => void} onPacket */
  const readToEnd = async ({ body }, onPacket) => {
    const reader = body?.getReader();
    for (let packet = await reader?.read(); packet?.value; packet = await reader?.read()) {
      onPacket(packet.value.length);
    }
  };

  /** @param {number} bytes */
  const reportProgress = (bytes) => {
    noteProgress();
    received += bytes;
    const perCent = Math.min(100, Math.floor((100 * received) / expected));
    dispatchEvent(new CustomEvent("sur-cent:progress", { detail: perCent }));
  };

  const fromNetwork = fetch.bind(globalThis);

  /** A chunk that has had no byte for this long fails, and its screen offers to try again. */
  const STALL_SECONDS = 10;
  /** How many packets have come, of any file. Files that share a slow network wait for one another. */
  let packets = 0;

  /** @param {RequestInfo | URL} address @param {RequestInit} [options] */
  const fetchUnlessStalled = (address, options) => {
    const request = new AbortController();
    let packetsSeen = packets;
    let idleSeconds = 0;
    const watch = setInterval(() => {
      idleSeconds = packets === packetsSeen ? idleSeconds + 1 : 0;
      packetsSeen = packets;
      if (idleSeconds >= STALL_SECONDS) request.abort(new Error("Failed to download: it stalled."));
    }, 1000);
    const response = fromNetwork(address, { ...options, signal: request.signal });
    response
      .then((arrived) => readToEnd(arrived.clone(), noteProgress))
      .catch(() => {})
      .finally(() => clearInterval(watch));
    return response;
  };

  const noteProgress = () => {
    packets += 1;
  };

  /**
   * @param {URL} address
   * @param {number} bytes Its size: a response gives only the compressed one.
   * @param {(address: URL) => Promise<Response>} request
   */
  const download = (address, bytes, request) => {
    expected += bytes;
    const response = request(address);
    // Whoever takes the response reports a download that breaks.
    response.then((arrived) => readToEnd(arrived.clone(), reportProgress)).catch(() => {});
    return response;
  };

  /** @param {URL} mainModule @param {Record<string, Record<string, number>>} chunks */
  const downloadChunksEarly = (mainModule, chunks) => {
    /** @type {Map<string, Promise<Response>>} */
    const early = new Map();
    // The splitter's loader calls `fetch`, and is handed the response that is on its way, once.
    // A preload link would do, but Safari downloads such a file twice.
    globalThis.fetch = (address, options) => {
      const response = early.get(`${address}`);
      early.delete(`${address}`);
      return response ?? fetchUnlessStalled(address, options);
    };
    const followAddress = () => {
      const path = location.hash.toLowerCase().replaceAll("%2f", "/").replace(/^#\/*/, "");
      const [chunk = ""] = Object.entries(ADDRESSES).find(([, its]) => its.test(path)) ?? [];
      for (const [name, bytes] of Object.entries(chunks[chunk] ?? {})) {
        const address = new URL(name, mainModule);
        if (early.has(address.href)) continue;
        const response = download(address, bytes, fetchUnlessStalled);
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
   * @param {Record<string, Record<string, number>>} [chunks] The size of each file of each chunk.
   */
  const downloadWasm = (address, chunks) => {
    const mainModule = new URL(address, location.href);
    // crates/finish-bundle writes the size into the page.
    const bytes = Number(document.documentElement.dataset.wasmBytes);
    const response = download(mainModule, bytes, fromNetwork);
    if (chunks) downloadChunksEarly(mainModule, chunks);

    /** @param {(options: { module_or_path: Promise<Response> }) => Promise<unknown>} init */
    const startApp = async (init) => {
      const wasm = await init({ module_or_path: response });
      dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
    };
    Object.assign(globalThis, { startApp });
  };
  Object.assign(globalThis, { downloadWasm });
}
