// Asks for the wasm as soon as the page starts to arrive, and reports how much of it is in.
// Trunk.toml has the two scripts that use this.
{
  /** @param {Response} response */
  const reportProgress = async ({ body }) => {
    // crates/finish-bundle writes the size into the page.
    const total = Number(document.documentElement.dataset.wasmBytes);
    const reader = body?.getReader();
    let received = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      received += chunk.value.length;
      const perCent = Math.min(100, Math.floor((100 * received) / total));
      dispatchEvent(new CustomEvent("sur-cent:progress", { detail: perCent }));
    }
  };

  /** @param {string} address */
  const downloadWasm = (address) => {
    const wasmResponse = fetch(address).then((response) => {
      // A download that breaks also fails the app's start, which page/failure.js reports.
      reportProgress(response.clone()).catch(() => {});
      return response;
    });
    Object.assign(globalThis, { wasmResponse });
  };
  Object.assign(globalThis, { downloadWasm });
}
