// What a coach's screens cost: a long roster, and a hundred cards to print.
import { readFileSync } from "node:fs";
import { squadBackup } from "../browser/support/fixtures.js";
import { interleaved, newPhone, newTab, report, reportRatio } from "./phone.js";

export async function rosters(browser, site) {
  const preview = (rows) => async () => {
    const phone = await newPhone(browser, site.url);
    await phone.open("#/squad/import");
    await phone.slowDown();
    const lines = Array.from({ length: rows }, (_, row) => `Child ${row};11;${(row % 99) + 1}`);
    const time = await phone.field("roster_text").evaluate(
      async (field, text) => {
        const [start, painted] = [performance.now(), paintOf("[data-testid=roster-row]")];
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        return (await painted) - start;
      },
      ["Name;Age;Number", ...lines].join("\n"),
    );
    await phone.page.context().close();
    return { [rows]: time };
  };
  const times = await interleaved(3, [preview(2000), preview(200)]);
  reportRatio("the preview of 2,000 rows ÷ of 200", [times[2000], times[200]], 12);
}

/** The memory of the browser's pages, in MB. Linux tells it; elsewhere it is not a number. */
async function pagesMemory(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const megabytes = ({ id }) =>
    process.platform === "linux"
      ? readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000
      : Number.NaN;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(megabytes));
}

export async function printing(browser, site) {
  const phone = await newPhone(browser, site.url);
  await phone.open();
  const photo = await phone.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 480 });
    const pen = canvas.getContext("2d");
    for (let spot = 0; spot < 3000; spot++) {
      pen.fillStyle = `hsl(${spot * 7} 60% 50%)`;
      pen.fillRect((spot * 37) % 480, (spot * 101) % 479, 12, 12);
    }
    return canvas.toDataURL("image/jpeg", 0.6);
  });
  await phone.importBackup(squadBackup(100, photo));
  // Handing a file to a page costs Playwright 200 MB there, so the printing gets a new process.
  await phone.page.close();
  const tab = await newTab(phone.page.context(), site.url);
  await tab.open();
  await tab.slowDown();
  const start = performance.now();
  await tab.open("#/squad/print");
  await tab.page.locator(".papers[data-ready]").waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  const peak = await pagesMemory(browser);
  await phone.page.context().close();
  report(
    "the page's peak memory, drawing 100 cards with photos",
    `${peak.toFixed(0)} MB, in ${seconds.toFixed(0)} s`,
    "< 400 MB",
    peak < 400,
  );
}
