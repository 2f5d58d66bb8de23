import { expect, test } from "./support/test.js";

/** Opens an address with the wasm held back, and gives the function that lets it through. */
async function openSlowly({ page, url }, address = "") {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(url + address, { waitUntil: "commit" });
  await page.locator("#shell h1").waitFor();
  return release;
}

for (const [locale, width, height] of [
  ["fr-FR", 320, 568],
  ["en-GB", 390, 844],
  ["fr-FR", 844, 390],
  ["en-GB", 1280, 800],
]) {
  test.describe(() => {
    test.use({ locale, viewport: { width, height } });

    test(`nothing jumps when the wasm starts: ${locale} at ${width}`, async ({ app, page }) => {
      const top = () =>
        page.locator(".brand, .door:nth-child(-n+2)").evaluateAll((parts) =>
          parts.map((part) => [
            // biome-ignore lint/performance/useDomNodeTextContent: the shell hides its other language
            part.innerText,
            part.querySelector(".poster")?.dataset.game,
            part.getBoundingClientRect(),
          ]),
        );
      const release = await openSlowly(app);
      const shell = await top();
      release();
      await app.ready();
      expect(await top()).toEqual(shell);
    });
  });
}

test("a tap before the wasm is not lost", async ({ app }) => {
  const release = await openSlowly(app);
  await app.link("Create a footballer").tap();
  release();
  await expect(app.field("age")).toBeVisible();
});

test("nor is a press that lasts through the swap", async ({ app, page }) => {
  const release = await openSlowly(app);
  await app.link("The secret number").hover();
  await page.mouse.down();
  release();
  await app.ready();
  await page.mouse.up();
  await expect(app.field("max")).toBeVisible();
});

test("a tap before the wasm shows that it is loading, and how far", async ({ app, page, site }) => {
  let finish;
  site.midWasm = new Promise((resolve) => {
    finish = resolve;
  });
  await page.goto(app.url, { waitUntil: "commit" });
  const bar = page.getByRole("progressbar", { name: /^Loading… [1-8]\d%$/ });
  await expect(bar).toBeHidden();
  await app.link("The secret number").tap();
  await expect(bar).toBeVisible();
  expect(await bar.evaluate(({ position }) => position)).toBeGreaterThan(0.1);
  finish();
  await expect(app.field("max")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a deep link does not flash home", async ({ app, page }) => {
  const release = await openSlowly(app, "#/settings");
  await expect(page.getByRole("link")).toHaveCount(0);
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(app.hook("export")).toBeVisible();
});

test("a repeat visit waits on no request", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.requests.length = 0;
  await page.reload();
  await page.locator("[data-started]").waitFor();
  expect(site.requests.filter((name) => name !== "sw.js")).toEqual([]);
  await page.close();
});
