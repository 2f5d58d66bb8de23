// Reads a QR code from a screenshot, as a camera would.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// Left to itself, the decoder would download its wasm.
const decoder = fileURLToPath(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({ overrides: { wasmBinary: readFileSync(decoder) } });

/** Many cameras read only dark on light. */
export async function scanned(pageOrLocator) {
  const [code] = await readBarcodes(await pageOrLocator.screenshot(), { tryInvert: false });
  return code?.text;
}
