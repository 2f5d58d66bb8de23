// The app comes in pieces: which ones a screen waits for, and what happens when one is late or fails.
import { SCREENS } from "../../scripts/lib/budget.js";
import { readBundle } from "../../scripts/lib/bundle.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { goOffline, isControlled } from "./support/builds.js";
import { fixture } from "./support/fixtures.js";
import { App } from "./support/pages.js";
import { expect, test } from "./support/test.js";

const { folder, pieces } = readBundle("dist");
const MAIN = ["pieces.js", "sur-cent.js", "sur-cent_bg.wasm"].map((name) => `${folder}/${name}`);
const links = JSON.parse(fixture("release-2/links.json"));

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

  for (const [piece, addresses] of Object.entries({
    home: ["", "#/", "#/nowhere"],
    guess: [
      "#/guess",
      "#/daily",
      "#/daily/2026-12-01",

      `#/c/${links.challenge}`,
      `#%2FC%2F${links.host.toUpperCase()}`,
    ],
    extras: ["#/settings", "#/archive", "#/stats", "#/host", "#/people"],
    shootout: ["#/shootout", "#/s/3kj6rqmyhrbs63ntjsj46cvpjhe1r0av5"],
    creator: ["#/player", "#/player/budget"],
    sheet: ["#/example", "#/squad/8000000010", `#/p/${links.player}`],
    club: ["#/club", "#/match/8000000010", `#/t/${links.team}`, `#/m/${links.match.code}`],
    squad: [
      "#/squad",
      "#/squad/import",
      "#/squad/season",
      "#/squad/kit",
      "#/squad/print",
      "#/squad/8000000010/8000000020",
    ],
  })) {
    test(`${piece}: an address asks for its files beside the main module, and needs no other`, async ({
      context,
    }) => {
      const needed = [...MAIN, ...(pieces[piece] ?? [])].sort();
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
    const all = new Set([...MAIN, ...Object.values(pieces).flat()]);

    await app.foundClub();
    await app.open("#/settings");
    await expect(app.hook("export")).toBeVisible();
    expect(early).toEqual([...all].sort());
    expect(code(site.requests)).toEqual(early);
  });

  test("a late piece shows the loading bar, and its door still starts a new game", async ({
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

  test("home opens with its news, and does not wait for a piece that is late", async ({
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

  test("a piece that fails says so, loses nothing, and can be tried again", async ({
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
});

async function expectToRecover(browser, errors, cut) {
  const [site, context] = [
    await serve("dist"),
    await browser.newContext({ serviceWorkers: "block", hasTouch: true, locale: "en-GB" }),
  ];
  const app = new App(await context.newPage(), site.url);
  // A file that several pieces share is cut for the first screen that needs it.
  const piece =
    [...SCREENS.map((each) => each.piece), "review", "pdf"].find((name) =>
      pieces[name]?.includes(cut),
    ) ?? "guess";
  const { address } = SCREENS.find((each) => each.piece === piece) ?? SCREENS[1];
  context.on(
    "weberror",
    (thrown) => /RuntimeError/.test(thrown.error()) && errors.push(`${cut}: ${thrown.error()}`),
  );
  site.missing = cut;
  await app.page.goto(site.url + address);
  if (piece === "pdf") {
    await app.importRoster("Al");
    await app.open("#/squad/print");
    await app.hook("save-pdf").press("Enter");
  } else if (piece === "review") {
    await app.startGame();
    await app.guess(42);
  }
  await expect(app.alert, cut).toContainText("could not be downloaded");
  // The app asks once more by itself, along with the other pieces.
  if (!MAIN.includes(cut)) await app.allLoaded();
  site.missing = undefined;
  await app.hook(piece === "pdf" ? "save-pdf" : "retry").press("Enter");
  await expect(app.page.locator("main:not(.late, #shell) input").first(), cut).toBeAttached();
  if (piece === "pdf") await expect(app.page.getByText("in your downloads")).toBeVisible();

  await context.close();
  await site.close();
}

const FILES = [...new Set([...MAIN, ...Object.values(pieces).flat()])];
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
