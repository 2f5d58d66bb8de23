// Stand-ins for what an iPhone does. None of this has run on one.
import { readFileSync } from "node:fs";
import { twoColourJpeg } from "./support/pictures.js";
import { expect, test } from "./support/test.js";
import { swipe } from "./support/touch.js";

/** An installed app: it downloads nothing, and shares only within a tap. */
function installed() {
  Object.assign(navigator, { standalone: true, canShare: () => true });
  HTMLAnchorElement.prototype.click = () => console.error("a download in an installed app");
  navigator.storage.persist = async () => Object.assign(self, { persisted: true });
  navigator.share = async ({ files }) => {
    if (self.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    if (self.cancels) throw new DOMException("", "AbortError");
    self.shared = files[0];
  };
}

test("an installed app shares its card and its backup, and claims nothing sooner", async ({
  app,
  page,
}) => {
  await page.addInitScript(installed);
  await app.createAlex();
  await expect(async () => {
    await app.hook("save-image").tap();
    expect(await page.evaluate(() => self.shared?.type)).toBe("image/png");
  }).toPass();

  await app.open("#/settings");
  await app.hook("export").tap();
  await page.evaluate(() => Object.assign(self, { cancels: true }) && null);
  await app.button("Save or send the file").tap();
  await expect(page.getByText("It is not saved until")).toBeVisible();
  await page.evaluate(() => delete self.cancels);
  await app.button("Save or send the file").tap();
  await expect(page.getByText("Backup sent.")).toBeVisible();
  expect(await page.evaluate(() => self.shared.text())).toContain('"name":"Alex"');
  await page.waitForFunction(() => self.persisted);
});

test("the page listens for touches, without which keys show no press", async ({ app, page }) => {
  await app.open();
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", { expression: "document" });
  const { listeners } = await devtools.send("DOMDebugger.getEventListeners", result);
  expect(listeners).toContainEqual(expect.objectContaining({ type: "touchstart", passive: true }));
});

test("a photo is dragged without movementX, and canvases shrink with their screen", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["movementX", "movementY"]) delete MouseEvent.prototype[name];
  });
  await app.createAlex();
  await app.field("photo").setInputFiles(await twoColourJpeg(page));
  await page
    .locator(".viewfinder")
    .evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
  await swipe(page.locator(".viewfinder"), 0.5, [-32, 0]);
  await expect(page.getByRole("slider", { name: "Across" })).toHaveValue("82");

  const canvases = await page.evaluateHandle(() => [...document.querySelectorAll("canvas")]);
  await app.open();
  expect(await canvases.evaluate((all) => all.map(({ width }) => width))).toEqual([5, 5]);
});

test("a link has a preview, and each copy of the app its own identity", async ({ app, page }) => {
  await app.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await content("description")).toMatch(/secret number/);
  expect(readFileSync(`dist/${(await content("image")).split("/").at(-1)}`).length).toBeGreaterThan(
    10_000,
  );
  const { manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.id).toBe(app.url);
});

test("lasting storage is asked for again each time the app comes to the front", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: true });
    self.requests = 0;
    navigator.storage.persist = async () => ++self.requests < 0;
  });
  await app.open();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await page.evaluate(() => self.requests)).toBe(2);
});
