// First and repeat visits, beside the baseline.
import { SCREENS } from "../../scripts/lib/budget.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { fixture } from "../browser/support/fixtures.js";
import { interleaved, newPhone, report, reportRatio } from "./phone.js";

async function load({ page }, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(async () => {
    const playable = await self.playable;
    const paint = await new Promise((seen) => {
      const firstContentful = (list) => list.getEntriesByName("first-contentful-paint").map(seen);
      new PerformanceObserver(firstContentful).observe({ type: "paint", buffered: true });
    });
    const files = [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ];
    const early = files.filter(({ startTime }) => startTime < playable);
    return {
      playable,
      paint: paint.startTime,
      bytes: early.reduce((sum, file) => sum + file.transferSize, 0),
    };
  });
}

export async function loading(browser, site) {
  const baseline = await serve("target/baseline/dist");
  const visit = (name, url, isRepeated) => async () => {
    const phone = await newPhone(browser, url);
    await phone.slowDown();
    const { playable, paint, bytes } = await load(phone, url);
    const measures = { [name]: playable, [`${name}Paint`]: paint, [`${name}Bytes`]: bytes };
    if (isRepeated) {
      await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
      await phone.page.goto("about:blank");
      await phone.devtools.send("Network.clearBrowserCache");
      await phone.slowDown();
      const again = await load(phone, url);
      Object.assign(measures, { repeat: again.playable, repeatBytes: again.bytes });
    }
    await phone.page.context().close();
    return measures;
  };
  const { challenge } = JSON.parse(fixture("release-2/links.json"));
  const guessing = SCREENS.find(({ chunk }) => chunk === "guess");
  const starts = [
    // A sheet and the settings have no form, by which to tell that a screen works.
    ...SCREENS.filter(({ chunk }) => chunk !== "sheet" && chunk !== "settings"),
    { ...guessing, screen: "the daily", address: "#/daily" },
    { ...guessing, screen: "a challenge link", address: `#/c/${challenge}` },
  ];
  const times = await interleaved(11, [
    visit("baseline", baseline.url),
    ...starts.map(({ screen, address }) => visit(screen, site.url + address, screen === "home")),
  ]);
  await baseline.close();

  reportRatio("first paint ÷ the baseline's", [times.homePaint, times.baselinePaint], 0.6);
  for (const { screen } of starts) {
    reportRatio(`cold start to ${screen} ÷ the baseline's`, [times[screen], times.baseline], 3.2);
  }
  reportRatio("repeat visit ÷ the baseline's cold start", [times.repeat, times.baseline], 0.6);
  report("fetched on a repeat visit", `${times.repeatBytes} bytes`, "0", times.repeatBytes === 0);
  for (const { screen, gate } of starts.filter(({ gate }) => gate)) {
    const kB = (times[`${screen}Bytes`] / 1000).toFixed(1);
    report(`fetched before ${screen} works, with headers`, `${kB} kB`, `≤ ${gate} kB`, kB <= gate);
  }
}
