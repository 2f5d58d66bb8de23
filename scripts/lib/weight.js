// Prints what each file of dist/ weighs in gzip, and fails above the budget.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUDGET_KB } from "./budget.js";

/** @param {number} bytes @param {string} label */
const print = (bytes, label) =>
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${label}`);

/** The page, the wasm and its glue, the manifest and the tab's icon. The rest is fetched later, for offline play. */
const BEFORE_PLAYABLE = /^(index\.html|sur-cent-.*|icon-.*\.svg|manifest\.webmanifest)$/;

let [first, whole] = [0, 0];
for (const name of readdirSync("dist")) {
  const bytes = gzipSync(readFileSync(`dist/${name}`)).length;
  first += BEFORE_PLAYABLE.test(name) ? bytes : 0;
  whole += bytes;
  print(bytes, name);
}
print(whole, "the whole bundle");
print(first, `fetched before playable (budget: ${BUDGET_KB} kB)`);
if (first > BUDGET_KB * 1000) {
  console.error("Over budget.");
  process.exit(1);
}
