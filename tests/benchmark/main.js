// Prints the table of docs/performance.md. Run by scripts/benchmark. It reports and never fails:
// times depend on the machine.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { loading } from "./loading.js";
import { matchFrames, seasons } from "./matches.js";
import { memory } from "./memory.js";
import { growth, inputs, review, screens } from "./play.js";
import { replies } from "./replies.js";
import { printing, rosters, workbooks } from "./rosters.js";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log("| | measured | target | |\n|---|---|---|---|");
const asked = process.argv.slice(2);
for (const part of [
  loading,
  inputs,
  review,
  screens,
  matchFrames,
  growth,
  seasons,
  replies,
  rosters,
  workbooks,
  printing,
  memory,
]) {
  if (asked.length === 0 || asked.includes(part.name)) await part(browser, site);
}
await browser.close();
await site.close();
