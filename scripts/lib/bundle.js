// What a split bundle is made of, as its page says.
import { readdirSync, readFileSync } from "node:fs";

/**
 * The folder of the app's code, and the files in it that each chunk needs.
 * @param {string} dist
 * @returns {{ folder: string, chunks: Record<string, string[]> }}
 */
export function readBundle(dist) {
  const folder = readdirSync(dist).find((name) => name.startsWith("app-"));
  const table = readFileSync(`${dist}/index.html`, "utf8").match(/_bg\.wasm.,\s*(\{.*?\}\})\)/s);
  if (!folder || !table) throw new Error(`${dist} is not a split bundle: run scripts/build`);
  /** @type {Record<string, string[]>} */
  const chunks = {};
  // The minifier has taken the quotes off the chunks' names, so this is no JSON.
  for (const [, chunk, files] of table[1].matchAll(/(\w+)"?:\{(.*?)\}/g)) {
    chunks[chunk] = (files.match(/\w+\.wasm/g) ?? []).map((name) => `${folder}/${name}`);
  }
  return { folder, chunks };
}
