// Other builds of the app, and what becomes of its service worker.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { readBundle } from "../../../scripts/lib/bundle.js";

export const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);
export const cacheNames = (page) => page.evaluate(() => caches.keys());
export const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Build B: a new title, a wasm with other bytes in another folder, and the real hook run on it. */
export function rebuild(folder, profile = "release") {
  cpSync("dist", folder, { recursive: true });
  const code = readBundle("dist").folder;
  renameSync(`${folder}/${code}`, `${folder}/app-b`);
  appendFileSync(`${folder}/app-b/sur-cent_bg.wasm`, Buffer.from([0, 2, 1, 66])); // an empty custom section
  const page = readFileSync(`${folder}/index.html`, "utf8")
    .replace(/<meta http-equiv[^>]*>/, '<meta name="build" content="B">')
    .replace(/ data-release data-wasm-bytes=\d+/, "")
    .replaceAll(code, "app-b");
  writeFileSync(`${folder}/index.html`, page);
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: profile };
  execFileSync("target/debug/finish-bundle", { env, stdio: "ignore" });
  return folder;
}

/** Which build the page is, then each build that it has taken code from. */
export const buildOnShow = (page) =>
  page.evaluate(() => {
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    const code = files.filter((name) => name.includes("/app-"));
    const builds = new Set(code.map((name) => (name.includes("/app-b/") ? "B" : "A")));
    return [document.querySelector("[name=build]") ? "B" : "A", ...builds];
  });

export async function goOffline(app, site) {
  await site.close();
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send("Network.clearBrowserCache");
}
