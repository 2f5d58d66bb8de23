import { serve } from "../../scripts/lib/pages-server.js";
import { App } from "./support/pages.js";
import { expect, test } from "./support/test.js";

test("the same bundle runs at a site's root", async ({ page }) => {
  const root = await serve("dist", "/");
  const app = new App(page, root.url);
  await app.startGame();
  await app.guess(42);
  await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
  await root.close();
});

test("plain Trunk builds the whole app in one file", async ({ page }) => {
  const site = await serve("target/one-file");
  const app = new App(page, site.url);
  await app.startGame();
  await app.guess(42);
  await app.foundClub();
  expect(site.requests.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  await site.close();
});

test("an unknown address leads home", async ({ app, page }) => {
  for (const address of ["#/nowhere", "#/player/nowhere", "#%E0%A4%A"]) {
    await app.open(address);
    await expect(page).toHaveURL(/#\/$/);
    await expect(app.link("The secret number")).toBeVisible();
  }
});

test.describe("a French phone in dark mode", () => {
  test.use({ locale: "fr-CA", colorScheme: "dark" });

  test("gets French and the dark theme, and can switch both", async ({ app, page }) => {
    const root = page.locator("html");
    await app.createAlex();
    await app.expectFigure("rating", "67,9");
    await expect(root).toHaveCSS("color-scheme", "dark");
    await app.open("#/settings");
    await app.choose("theme", "light");
    await expect(root).toHaveCSS("color-scheme", "light");
    await app.choose("language", "en");
    await expect(root).toHaveAttribute("lang", "en");
    await app.open("#/player");
    await app.expectFigure("rating", "67.9");
  });
});

test("a refusal at the foot of a small screen is scrolled into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.openLinkField();
  await app.fill({ link: "hello" });
  await page.locator("[type=submit]").evaluate((button) => button.scrollIntoView(false));
  await app.submit();
  await expect(app.alert).toBeInViewport({ ratio: 1 });
});

test("screens that are left give their memory back", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("TrunkApplicationStarted", ({ detail }) => Object.assign(self, detail)),
  );
  await page.clock.install();
  await app.startGame();
  await app.allLoaded();
  const memoryAfter = (visits) =>
    page.evaluate(async (visits) => {
      for (let visit = 0; visit < visits; visit++) {
        location.replace(["#/settings", "#/", "#/player", "#/guess"][visit % 4]);
        await new Promise((shown) => addEventListener("hashchange", shown, { once: true }));
      }
      return self.wasm.memory.buffer.byteLength;
    }, visits);
  // The coach builds its table half a second into a game.
  await page.clock.runFor(700);
  const settled = await memoryAfter(20);
  // It grows by pages of 64 kB, and may be about to.
  expect((await memoryAfter(160)) - settled).toBeLessThanOrEqual(65_536);
});
