// A slow phone, and stopwatches that run inside its page.
import { App } from "../browser/support/pages.js";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

function installStopwatches() {
  // A message posted from an animation frame arrives once that frame is painted.
  self.nextPaint = () =>
    new Promise((painted) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => painted(performance.now());
        port2.postMessage(null);
      }),
    );
  self.paintOf = (selector) =>
    new Promise((painted, fail) => {
      setTimeout(() => fail(new Error(`no ${selector} at ${location.hash}`)), 120_000);
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        painted(nextPaint());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  self.playable = paintOf("form");
  addEventListener("TrunkApplicationStarted", ({ detail }) => {
    self.wasm = detail.wasm;
  });
}

export async function newPhone(browser, url, options = {}) {
  const screen = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
  return newTab(await browser.newContext({ ...screen, locale: "en-GB", ...options }), url);
}

export async function newTab(context, url) {
  const page = await context.newPage();
  await page.addInitScript(installStopwatches);
  await page.waitForTimeout(1500); // a new browser process is still starting up
  const devtools = await context.newCDPSession(page);
  const slowDown = async (rate = 4) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  };
  return Object.assign(new App(page, url), { devtools, slowDown });
}

export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** Runs the measures in turn, so that a busy moment hits them all, and gives each one's median. */
export async function interleaved(rounds, measures) {
  const samples = {};
  for (let round = 0; round < rounds; round++) {
    for (const measure of measures) {
      for (const [name, value] of Object.entries(await measure())) {
        samples[name] = [...(samples[name] ?? []), value];
      }
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, median(all)]));
}

export function report(what, measured, target, isMet) {
  console.log(`| ${what} | ${measured} | ${target} | ${isMet ? "met" : "MISSED"} |`);
}

export function reportRatio(what, [time, reference], limit) {
  const measured = `${time.toFixed(0)} ms ÷ ${reference.toFixed(0)} ms = ${(time / reference).toFixed(2)}`;
  report(what, measured, `≤ ${limit}`, time / reference <= limit);
}
