// A browser's first field and first text at each size are slow to lay out. While the wasm downloads
// there is time to spare, so a specimen is laid out then, and taken away before it is painted.
{
  // A cached wasm has started by then.
  const DELAY_MS = 250;

  setTimeout(() => {
    const template = document.querySelector("template");
    const specimen = template?.content.firstElementChild;
    if (!specimen || "started" in document.documentElement.dataset) return;
    document.body.append(specimen);
    specimen.getBoundingClientRect();
    specimen.remove();
  }, DELAY_MS);
}
