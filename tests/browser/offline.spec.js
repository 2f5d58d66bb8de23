import { cpSync, readFileSync } from "node:fs";
import {
  buildOnShow,
  cacheNames,
  comeBack,
  goOffline,
  isControlled,
  rebuild,
} from "./support/builds.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

test("after one visit everything works with the server gone", async ({ app, page, site }) => {
  await app.open();
  await isControlled(page);
  await goOffline(app, site);
  await app.open("?from=a-message#/guess");
  await app.startGame();
  await app.guess(42);
  await app.createAlex();
  await app.reload();
  await app.expectFigure("rating", "67.9");
  await app.foundClub();
  await app.open("#/squad");
  await expect(app.hook("squad-row")).toHaveCount(1);
  await app.open("#/settings");
  await expect(app.hook("export")).toBeVisible();
});

test("in flight mode, home still has the news of chunks that were not opened", async ({
  app,
  page,
  context,
}) => {
  await app.foundClub();
  await isControlled(page);
  await app.open("#/guess");
  await context.setOffline(true);
  await app.reload();
  await app.open();
  await expect(app.link("Les Lynx")).toBeVisible();
});

test("an update is offered, is never mixed, keeps the game and works offline", async ({
  app,
  page,
  site,
}, info) => {
  await app.startGame();
  await app.guess(50);
  await isControlled(page);
  await page.evaluate(() => caches.open("another site"));

  site.folder = rebuild(info.outputPath("b"));
  await comeBack(page);
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await app.reload();
  expect(await buildOnShow(page)).toEqual(["A", "A"]);
  await Promise.all([page.waitForEvent("load"), app.button("Update").tap()]);
  await app.expectFigure("attempts-left", 7);
  expect(await buildOnShow(page)).toEqual(["B", "B"]);

  await goOffline(app, site);
  await app.reload();
  await app.expectFigure("attempts-left", 7);
  expect(await buildOnShow(page)).toEqual(["B", "B"]);
  expect(await cacheNames(page)).toEqual(["another site", expect.stringMatching(/^sur-cent /)]);
});

test("a tab left open across an update opens a screen that it had not loaded", async ({
  app,
  otherTab,
  page,
  site,
  errors,
}, info) => {
  await page.addInitScript(() => {
    const fromNetwork = fetch;

    self.fetch = (address, ...rest) =>
      !sessionStorage.isMended && `${address}`.includes("split_club")
        ? Promise.reject(new Error("cut"))
        : fromNetwork(address, ...rest);
  });
  await app.open();
  await isControlled(page);
  site.folder = rebuild(info.outputPath("b"));
  await otherTab.open();
  await comeBack(otherTab.page);
  await Promise.all([otherTab.page.waitForEvent("load"), otherTab.button("Update").tap()]);
  await otherTab.allLoaded();
  expect(await buildOnShow(otherTab.page)).toEqual(["B", "B"]);

  await goOffline(app, site);
  await page.evaluate(() => sessionStorage.setItem("isMended", "yes"));
  await app.foundClub();
  expect(await buildOnShow(page)).toEqual(["A", "A"]);
  expect(errors.splice(0)).toEqual([expect.stringMatching(/Error: cut/)]);

  // Its cache goes once the last tab of its version has.
  expect(await cacheNames(page)).toHaveLength(2);
  await app.reload();
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test("a deployment caught half-way installs nothing", async ({ app, page, site, errors }, info) => {
  await app.open();
  await isControlled(page);
  const folder = rebuild(info.outputPath("b"));
  cpSync("dist/index.html", `${folder}/index.html`);
  site.folder = folder;
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((settled) =>
      installing.addEventListener("statechange", () => settled(installing.state)),
    );
  });
  expect(state).toBe("redundant");
  expect(await cacheNames(page)).toHaveLength(1);
  for (const error of errors.splice(0)) expect(error).toMatch(/integrity|digest/);
});

test("a development build takes over from a release at the same address", async ({
  app,
  page,
  site,
}, info) => {
  await app.open();
  await isControlled(page);
  site.folder = rebuild(info.outputPath("development"), "debug");
  await comeBack(page);
  await expect(page.locator("[name=build]")).toBeAttached();
  await app.ready();
  expect(await cacheNames(page)).toEqual([]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("the manifest is sound, and its icons have the sizes it gives", async ({ app, page }) => {
  await app.open();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of [...icons, { src: "apple-touch-icon.png", sizes: "180x180" }]) {
    const png = readFileSync(`dist/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the page's policy refuses a script that is not its own", async ({ app, page, errors }) => {
  await app.open();
  const ran = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "self.ran = true" }),
    );
    return "ran" in self;
  });
  expect(ran).toBe(false);
  await expect.poll(() => errors.join()).toMatch(/Content Security Policy/);
  errors.length = 0;
});
