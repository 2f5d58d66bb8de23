// Stand-ins for what an iPhone does. None of this has run on one.
import { readFileSync } from "node:fs";
import { comeBack } from "./support/builds.js";
import { fixture } from "./support/fixtures.js";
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
  await page.waitForFunction(() => self.requests === 1);
  await comeBack(page);
  await page.waitForFunction(() => self.requests === 2);
});

function countRequests(isGranted) {
  self.requests = 0;
  navigator.storage.persist = async () => ++self.requests > 0 && isGranted;
}

for (const [browser, requests] of [
  ["Chrome/140", 1],
  ["Firefox/140", 0],
]) {
  test.describe(browser, () => {
    test.use({ userAgent: browser });

    test("lasting storage waits for something to keep, and never puts a question", async ({
      app,
      page,
    }) => {
      await page.addInitScript(countRequests, true);
      await app.open("#/settings");
      await expect(app.hook("protection")).toHaveText(/not protected.*No backup/);
      expect(await page.evaluate(() => self.requests)).toBe(0);
      await app.foundClub();
      await app.exportBackup();
      const state = requests ? "are protected" : "not protected";
      await expect(app.hook("protection")).toHaveText(RegExp(`${state}.*Last backup: \\d`));
      expect(await page.evaluate(() => self.requests)).toBe(requests);
    });
  });
}

test.describe("in Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("the home screen is advised once, between games, with the backup", async ({ app, page }) => {
    await page.addInitScript(countRequests, false);
    await app.startGame();
    await app.guess(42);
    await app.allLoaded();
    await expect(app.hook("install-advice")).toHaveCount(0);
    await app.open();
    await app.link("Show me how").tap();
    await expect(page.locator(".steps li")).toHaveText([/Export/, /Add to Home Screen/, /import/]);
    await app.open();
    await app.reload();
    await app.allLoaded();
    await expect(app.hook("install-advice")).toHaveCount(0);
  });
});

test("a backup that came as no file can be copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.foundClub();
  const file = await app.exportBackup();
  await app.unfold("No file came?");
  await app.button("Copy the backup").press("Enter");
  await page.getByText("Copied!").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${file}`);
});

/** WebKit's rules: sound and a first wake lock need a recent tap. */
function needsATap() {
  Object.assign(self, { contexts: [], locks: 0, isTapped: false });
  Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive: self.isTapped }) });
  addEventListener("click", () => Object.assign(self, { isTapped: true }), true);
  const Real = AudioContext;
  self.AudioContext = class extends Real {
    constructor() {
      super();
      self.contexts.push(this);
    }
  };
  navigator.wakeLock.request = async () => {
    if (!self.isTapped) throw new DOMException("", "NotAllowedError");
    self.locks++;
    return { release() {} };
  };
}

const sound = (page) => page.evaluate(() => self.contexts.map(({ state }) => state === "closed"));

test("a replay starts with a tap, which wakes the sound and keeps the screen on", async ({
  app,
  page,
}) => {
  await page.addInitScript(needsATap);
  await app.open(`#/m/${JSON.parse(fixture("release-3/links.json")).match}`);
  expect([await sound(page), await page.evaluate(() => self.locks)]).toEqual([[], 0]);
  await app.hook("kick-off").tap();
  await page.waitForFunction(() => self.locks === 1);
  expect(await sound(page)).toEqual([false]);

  await page.evaluate(() => {
    self.isTapped = false;
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await expect.poll(() => sound(page)).toEqual([true]);
  await comeBack(page);
  await page.locator(".versus-board").tap();
  await page.waitForFunction(() => self.locks === 2);
  expect(await sound(page)).toEqual([true, false]);
});

test("a range field has a step of 1, and the mute has an icon either way", async ({
  app,
  page,
}) => {
  await app.open("#/shootout");
  await expect(app.field("aim")).toHaveAttribute("step", "1");
  await page.locator(".mute").press("Enter");
  await expect(page.locator(".mute[aria-pressed=true] path:visible")).toHaveCount(1);
  await app.startPlayer();
  await app.next();
  await expect(page.locator("[type=range][step='1']")).toHaveCount(3);
});
