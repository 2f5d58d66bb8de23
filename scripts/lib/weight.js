// Prints what is fetched from dist/ before each screen works, in gzip, and fails above a gate.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SCREENS } from "./budget.js";
import { readBundle } from "./bundle.js";

/** @param {string[]} files */
const kilobytes = (files) =>
  files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1000;

/** @param {string[]} files @param {string} label */
const print = (files, label) =>
  console.log(`${kilobytes(files).toFixed(1).padStart(7)} kB  ${label} (${files.length})`);

const everything = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) =>
  statSync(`dist/${name}`).isFile(),
);

/** The page, the main module and its glue, the manifest and the tab's icon. */
const ALWAYS = /^(index\.html|app-.*(\.js|_bg\.wasm)|icon-.*\.svg|manifest\.webmanifest)$/;
const always = everything.filter((name) => ALWAYS.test(name));
const { chunks } = readBundle("dist");

console.log("Fetched before the screen works (files):");
for (const { screen, chunk, gate } of SCREENS) {
  const files = [...always, ...(chunk ? chunks[chunk] : [])];
  const isOver = gate !== undefined && kilobytes(files) > gate;
  print(files, `${screen}${gate ? `, gate ${gate} kB` : ""}${isOver ? ": OVER" : ""}`);
  if (isOver) process.exitCode = 1;
}
print(everything, "the whole bundle");
