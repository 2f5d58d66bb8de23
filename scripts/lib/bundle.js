// What a split bundle is made of, as its page says.
import { readdirSync, readFileSync } from "node:fs";

/**
 * The folder of the app's code, and the files in it that each piece needs.
 * @param {string} dist
 * @returns {{ folder: string, pieces: Record<string, string[]> }}
 */
export function readBundle(dist) {
  const folder = readdirSync(dist).find((name) => name.startsWith("app-"));
  const table = readFileSync(`${dist}/index.html`, "utf8").match(/_bg\.wasm.,\s*(\{.*?\}\})\)/s);
  if (!folder || !table) throw new Error(`${dist} is not a split bundle: run scripts/build`);
  /** @type {Record<string, string[]>} */
  const pieces = {};
  // The minifier has taken the quotes off the pieces' names, so this is no JSON.
  for (const [, piece, files] of table[1].matchAll(/(\w+)"?:\{(.*?)\}/g)) {
    pieces[piece] = (files.match(/\w+\.wasm/g) ?? []).map((name) => `${folder}/${name}`);
  }
  return { folder, pieces };
}
