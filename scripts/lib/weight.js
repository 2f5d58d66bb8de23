// Prints what each file of dist/ weighs in gzip, and fails above the budget.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET_KB = 180;

/** @param {number} bytes @param {string} label */
const print = (bytes, label) =>
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${label}`);

let total = 0;
for (const name of readdirSync("dist")) {
  const bytes = gzipSync(readFileSync(`dist/${name}`)).length;
  total += bytes;
  print(bytes, name);
}
print(total, `the whole first visit (budget: ${BUDGET_KB} kB)`);
if (total > BUDGET_KB * 1000) {
  console.error("Over budget.");
  process.exit(1);
}
