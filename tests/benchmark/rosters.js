// What a coach's screens cost: a long roster, and a hundred cards to print.
import { readFileSync, statSync } from "node:fs";
import { fixture, squadBackup } from "../browser/support/fixtures.js";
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
    const importing = await phone.page.locator("[type=submit]").evaluate(async (button) => {
      const [start, painted] = [performance.now(), paintOf("[data-testid=squad-row]")];
      button.click();
      return (await painted) - start;
    });
    await phone.page.context().close();
    return { [rows]: time, [`import${rows}`]: importing };
  };
  const times = await interleaved(3, [preview(2000), preview(200)]);
  reportRatio("the preview of 2,000 rows ÷ of 200", [times[2000], times[200]], 12);
  reportRatio("the import of 2,000 rows ÷ of 200", [times.import2000, times.import200], 12);
}

/** A workbook of 100 kB that unpacks to 100 MB. The reader is downloaded before the clock starts. */
export async function workbooks(browser, site) {
  const phone = await newPhone(browser, site.url);
  await phone.page.addInitScript(() =>
    addEventListener("TrunkApplicationStarted", ({ detail }) => Object.assign(self, detail)),
  );
  await phone.pickRoster(fixture("rosters/workbook.xlsx"));
  await phone.hook("roster-row").first().waitFor();
  await phone.slowDown();
  const start = performance.now();
  await phone.field("roster").setInputFiles("tests/fixtures/rosters/unpacks-to-100-mb.xlsx");
  await phone.page.getByText("once unpacked").waitFor();
  const time = (performance.now() - start).toFixed(0);
  const megabytes = await phone.page.evaluate(() => wasm.memory.buffer.byteLength / 1e6);
  report(
    "wasm memory, refusing a workbook that unpacks to 100 MB",
    `${megabytes.toFixed(1)} MB, in ${time} ms`,
    "< 16 MB",
    megabytes < 16,
  );
  await phone.page.context().close();
}

async function renderers(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer");
}

/** The peak memory, in MB, of the process that has worked most since `before`. Only Linux tells it. */
async function busiestMemory(browser, before) {
  const work = ({ id, cpuTime }) => cpuTime - (before.find((each) => each.id === id)?.cpuTime ?? 0);
  const [{ id }] = (await renderers(browser)).toSorted((one, other) => work(other) - work(one));
  if (process.platform !== "linux") return Number.NaN;
  return readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
}

async function pdfOf(cards, browser, site) {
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

  await phone.importBackup(squadBackup(cards, photo));
  // Handing a file to a page costs Playwright 200 MB there, so the printing gets a new process.
  await phone.page.close();
  const tab = await newTab(phone.page.context(), site.url);
  await tab.open();
  await tab.slowDown();
  const [start, before] = [performance.now(), await renderers(browser)];
  await tab.open("#/squad/print");
  const saved = tab.page.waitForEvent("download", { timeout: 300_000 });
  await tab.hook("save-pdf").press("Enter");
  const megabytes = statSync(await (await saved).path()).size / 1e6;
  const [seconds, peak] = [
    (performance.now() - start) / 1000,
    await busiestMemory(browser, before),
  ];
  await tab.page.context().close();
  return { megabytes, seconds, peak };
}

export async function printing(browser, site) {
  const { megabytes } = await pdfOf(14, browser, site);
  report("the PDF of 14 cards with photos", `${megabytes.toFixed(1)} MB`, "< 5 MB", megabytes < 5);
  const { peak, seconds } = await pdfOf(100, browser, site);
  report(
    "the page's peak memory, making the PDF of 100 cards with photos",
    `${peak.toFixed(0)} MB, in ${seconds.toFixed(0)} s`,
    "< 250 MB",
    peak < 250,
  );
}
