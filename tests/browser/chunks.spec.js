// The app comes in chunks: which ones a screen waits for, and what happens when one is late or fails.
import { SCREENS } from "../../scripts/lib/budget.js";
import { readBundle } from "../../scripts/lib/bundle.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { goOffline, isControlled } from "./support/builds.js";
import { fixture } from "./support/fixtures.js";
import { App } from "./support/pages.js";
import { expect, test } from "./support/test.js";

const { folder, chunks } = readBundle("dist");
const MAIN = ["chunks.js", "sur-cent.js", "sur-cent_bg.wasm"].map((name) => `${folder}/${name}`);

const READER = `${folder}/split_workbook.wasm`;
/** All that a first visit downloads. */
const FILES = [...new Set([...MAIN, ...Object.values(chunks).flat()])].filter(
  (name) => name !== READER,
);

const ADDRESSES = JSON.parse(fixture("addresses.json"));
/** The chunks whose first screen has no `input`. */
const WITHOUT_FIELD = ["check", "duel", "matchday"];

test.use({ serviceWorkers: "allow" });

/** Holds back the requests that match, and gives the function that lets them through. */
async function hold(page, isHeld) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(isHeld, (route) => released.then(() => route.continue()));
  return release;
}

const code = (requests) => requests.filter((name) => name.startsWith(folder)).sort();

/** What a download that is cut leaves in the console. */
function expectOnlyDownloadErrors(errors) {
  for (const error of errors.splice(0))
    expect(error).toMatch(/Failed to|HTTP status code|fetching the script/);
}

test.describe("without the worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const [chunk, addresses] of Object.entries(ADDRESSES)) {
    test(`${chunk}: an address asks for its files beside the main module, and needs no other`, async ({
      context,
    }) => {
      const needed = [...MAIN, ...(chunks[chunk] ?? [])].sort();
      for (const address of addresses) {
        const site = await serve("dist");
        const app = new App(await context.newPage(), site.url);
        const isNeeded = ({ href }) => needed.some((name) => href.endsWith(name));
        await hold(app.page, (url) => url.href.includes(folder) && !isNeeded(url));
        let finish;
        site.midWasm = new Promise((resolve) => {
          finish = resolve;
        });

        await app.page.goto(site.url + address, { waitUntil: "commit" });
        await expect.poll(() => code(site.requests), { message: address }).toEqual(needed);
        finish();
        await app.page.locator("[data-started] main:not(.late)").waitFor();
        expect(code(site.requests), "each is fetched once").toEqual(needed);
        await app.page.close();
        await site.close();
      }
    });
  }

  test("the rest arrives once the first screen works, so that moving about never waits", async ({
    app,
    site,
  }) => {
    await app.open();
    await app.allLoaded();
    const early = code(site.requests);

    await app.foundClub();
    await app.open("#/settings");
    await expect(app.hook("export")).toBeVisible();
    expect(early).toEqual(FILES.toSorted());
    expect(code(site.requests)).toEqual(early);
  });

  test("a late chunk shows the loading bar, and its door still starts a new game", async ({
    app,
    page,
  }) => {
    await app.startGame();
    await app.guess(42);
    await app.allLoaded();
    const release = await hold(page, "**/split_guess.wasm");
    await app.open();
    await app.reload();
    await app.link("The secret number").tap();
    await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
    release();
    await expect(app.field("max")).toBeVisible();
  });

  test("home opens with its news, and does not wait for a chunk that is late", async ({
    app,
    page,
  }) => {
    await app.foundClub();
    await app.allLoaded();
    await app.open();
    const release = await hold(page, "**/split_club.wasm");
    await app.reload();
    await expect(app.link("My club")).toBeVisible();
    release();
    await expect(app.link("Les Lynx")).toContainText("Next match");
  });

  test("a chunk that fails says so, loses nothing, and can be tried again", async ({
    app,
    page,
    site,
    errors,
  }) => {
    site.missing = `${folder}/split_club.wasm`;
    await app.startGame();
    await app.guess(50);
    await app.fill({ guess: 2 });
    await app.open("#/club");
    await expect(app.alert).toContainText("could not be downloaded");
    await expect(app.button("Reload the page")).toBeHidden();
    await app.hook("retry").press("Enter");
    await expect(app.button("Reload the page")).toBeVisible();

    await page.goBack();
    await app.expectFigure("attempts-left", 7);
    await expect(app.field("guess")).toHaveValue("2");
    await app.allLoaded();
    await page.goForward();
    await app.hook("retry").waitFor();
    site.missing = undefined;
    await app.hook("retry").tap();
    await expect(app.field("club")).toBeVisible();
    expectOnlyDownloadErrors(errors);
  });

  test("a chunk that stalls offers to try again", async ({ app, page, errors }) => {
    await page.clock.install();
    await hold(page, "**/split_club.wasm");
    await app.open();
    await app.open("#/club");
    await expect(async () => {
      await page.clock.runFor(11_000);
      await expect(app.hook("retry")).toBeVisible({ timeout: 200 });
      // The app asks once more by itself, along with the other chunks.
      await expect(page.locator("html[data-loaded]")).toBeAttached({ timeout: 200 });
    }).toPass();
    await page.unroute("**/split_club.wasm");
    await app.hook("retry").press("Enter");
    await expect(app.field("club")).toBeVisible();
    expectOnlyDownloadErrors(errors);
  });
});

test("a chunk that failed once does not cost the visit its offline play", async ({
  app,
  page,
  site,
  errors,
}) => {
  site.missing = `${folder}/split_club.wasm`;
  await app.open("#/club");
  await app.allLoaded();
  await expect.poll(() => site.requests.includes("sw.js")).toBe(true);
  await page.waitForFunction(async () => !(await navigator.serviceWorker.getRegistration()));
  site.missing = undefined;
  await app.hook("retry").press("Enter");
  await isControlled(page);
  await goOffline(app, site);
  await app.reload();
  await app.foundClub();
  expectOnlyDownloadErrors(errors);
});

test("the workbook reader comes when a workbook is picked, and then stays offline", async ({
  app,
  page,
  site,
  errors,
}) => {
  await app.open();
  await isControlled(page);
  expect(site.requests).not.toContain(READER);
  site.missing = READER;
  await app.pickRoster(fixture("rosters/workbook.xlsx"));
  await expect(app.alert).toContainText("could not be downloaded");
  site.missing = undefined;
  await app.importRoster(fixture("rosters/workbook.xlsx"));
  await goOffline(app, site);
  await app.reload();
  await app.pickRoster(fixture("rosters/workbook.ods"));
  await expect(app.hook("roster-row")).toHaveCount(3);
  expectOnlyDownloadErrors(errors);
});

test("a reader that came before the worker did is kept too", async ({
  app,
  page,
  site,
  errors,
}) => {
  site.missing = "sw.js";
  await app.importRoster(fixture("rosters/workbook.xlsx"));
  site.missing = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await isControlled(page);
  await expect
    .poll(() => page.evaluate(async (it) => (await caches.match(it))?.ok, READER))
    .toBe(true);
  expectOnlyDownloadErrors(errors);
});

async function expectToRecover(browser, errors, cut) {
  const [site, context] = [
    await serve("dist"),
    await browser.newContext({ serviceWorkers: "block", hasTouch: true, locale: "en-GB" }),
  ];
  const app = new App(await context.newPage(), site.url);
  // A file that several chunks share is cut for the first screen that needs it.
  const chunk =
    [...SCREENS.map((each) => each.chunk), "results", "pdf", ...WITHOUT_FIELD].find((name) =>
      chunks[name]?.includes(cut),
    ) ?? "guess";
  const hasField = !WITHOUT_FIELD.includes(chunk);
  const address = hasField
    ? (SCREENS.find((each) => each.chunk === chunk) ?? SCREENS[1]).address
    : ADDRESSES[chunk][0];
  context.on(
    "weberror",
    (thrown) => /RuntimeError/.test(thrown.error()) && errors.push(`${cut}: ${thrown.error()}`),
  );
  site.missing = cut;
  await app.page.goto(site.url + address);
  if (chunk === "pdf") {
    await app.importRoster("Al");
    await app.open("#/squad/print");
    await app.hook("save-pdf").press("Enter");
  } else if (chunk === "results") {
    await app.startGame();
    await app.guess(42);
    await app.expectFigure("secret", 42);
    await expect(app.hook("new-game")).toBeVisible();
  }
  await expect(app.alert, cut).toContainText("could not be downloaded");
  // The app asks once more by itself, along with the other chunks.
  if (!MAIN.includes(cut)) await app.allLoaded();
  site.missing = undefined;
  await app.hook(chunk === "pdf" ? "save-pdf" : "retry").press("Enter");
  await expect(
    app.page.locator(`main:not(.late, #shell) ${hasField ? "input" : "h1"}`).first(),
    cut,
  ).toBeAttached();
  if (chunk === "pdf") await expect(app.page.getByText("in your downloads")).toBeVisible();

  await context.close();
  await site.close();
}

const FILES_A_TEST = 12;

for (let first = 0; first < FILES.length; first += FILES_A_TEST) {
  test(`a first visit that is cut at any one file recovers: from file ${first + 1}`, async ({
    browser,
    errors,
  }) => {
    test.slow();
    for (const cut of FILES.slice(first, first + FILES_A_TEST))
      await expectToRecover(browser, errors, cut);
  });
}

test("a first visit that was cut is finished when the network is back", async ({
  app,
  page,
  context,
  site,
  errors,
}) => {
  const release = await hold(page, "**/split_creator.wasm");
  await app.open();
  await context.setOffline(true);
  release();
  await app.allLoaded();
  await context.setOffline(false);
  await isControlled(page);
  await goOffline(app, site);
  await app.reload();
  await app.startPlayer();
  await app.foundClub();
  expectOnlyDownloadErrors(errors);
});
