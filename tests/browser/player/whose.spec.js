// A saved player changes only from a screen that says so, and nothing of theirs is lost.
import { ALEX } from "../support/pages.js";
import { colourAt, twoColourJpeg } from "../support/pictures.js";
import { expect, test } from "../support/test.js";

const players = async (app) =>
  Object.entries(await app.storage())
    .filter(([key]) => key.includes(":player:"))
    .map(([, text]) => JSON.parse(text));

const pending = (app) => app.page.locator(".pending-changes");

async function pickPhoto(app, orientation) {
  await app.field("photo").setInputFiles(await twoColourJpeg(app.page, orientation));
}

test("the example's button starts a new player", async ({ app }) => {
  await app.createAlex();
  await app.open("#/example");
  await app.page.locator(".actions a").tap();
  await expect(app.field("name")).toHaveValue("");
  await expect(pending(app)).toHaveCount(0);
  await app.fill({ name: "Bo" });
  expect((await players(app)).map(({ name }) => name)).toEqual(["Alex"]);
});

test("no address opens a saved player for editing", async ({ app, otherTab }) => {
  await app.createAlex();
  await otherTab.open("#/example");
  await otherTab.page.locator(".bar a").tap();
  await expect(otherTab.field("name")).toHaveValue("");
  for (const step of ["identity", "budget", "season"]) {
    await app.open(`#/squad/${(await players(app))[0].id}`);
    await app.open(`#/player/${step}`);
    await expect(app.field("name")).toHaveValue("");
  }
  await otherTab.next({ ...ALEX.identity, name: "Bo" });
  for (let step = 0; step < 5; step++) await otherTab.next();
  await otherTab.next(ALEX.season);
  await otherTab.hook("rating").waitFor();
  expect((await players(app)).map(({ name }) => name).sort()).toEqual(["Alex", "Bo"]);
});

test("a draft that another tab has finished is not taken for an edit", async ({
  app,
  otherTab,
}) => {
  await app.buildAlex();
  await otherTab.open("#/player");
  await otherTab.next(ALEX.season);
  await expect(app.page.getByText("finished in another tab")).toBeVisible();
  await app.reload();
  await app.expectFigure("rating", "67.9");
});

test("after a reload, Back goes through one player's steps once", async ({ app, page }) => {
  await app.createAlex();
  await app.hook("new-player").press("Enter");
  await app.next({ ...ALEX.identity, name: "Bo" });
  await app.hook("budget-total").waitFor();
  await app.reload();
  await page.goBack();
  await expect(app.field("name")).toHaveValue("Bo");
  await page.goBack();
  await expect(page.locator(".home")).toBeVisible();
});

test("a tap just after a motto is typed sends the link, with the motto", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(self, { shared: text }) && undefined;
  });
  await app.createAlex();
  const before = await app.sharedAddress();
  await app.unfold("Kit, club and motto");
  await app.field("motto").pressSequentially("Go");
  await app.button("Send the link").click({ delay: 80 });
  expect(await app.sharedAddress()).not.toBe(before);
  expect(await page.evaluate(() => self.shared)).toContain(await app.sharedAddress());
});

test("an edit that was left is listed beside the button that would save it", async ({ app }) => {
  await app.createAlex();
  await app.edit("Identity");
  await expect(pending(app)).toHaveText("You are changing Alex’s card.");
  await app.fill({ age: 24 });
  await app.open();
  await app.page.getByText("Carry on · Alex (changes not saved)").tap();
  await expect(app.field("goals")).toBeVisible();
  await expect(pending(app)).toBeInViewport();
  await expect(pending(app)).toHaveText("Saving will change Alex: Age 23 → 24.");
  expect((await players(app))[0].age).toBe(23);
  await app.button("Save and see the card").press("Enter");
  await app.hook("rating").waitFor();
  expect((await players(app))[0].age).toBe(24);
});

test("a save that must wait for the points says so", async ({ app }) => {
  await app.createAlex();
  await app.edit("Identity");
  await app.choose("position", "forward");
  await app.button("Save and see the card").tap();
  await expect(app.alert).toHaveText(/^Not saved yet.*Physical/);
  expect((await players(app))[0].position).toBe("goalkeeper");
});

test("typed figures come back after the simulated season was saved", async ({ app }) => {
  await app.createAlex();
  await app.open("#/player/season");
  await app.hook("simulate").tap();
  await app.next();
  await app.hook("rating").waitFor();
  await app.open("#/player/season");
  await app.button("Bring back my figures").press("Enter");
  await expect(app.field("saves")).toHaveValue("18");
});

test("a motto that grows too long leaves no fragment", async ({ app }) => {
  await app.createAlex();
  await app.unfold("Kit, club and motto");
  await app.fill({ motto: "Never give" });
  await expect.poll(async () => (await players(app))[0].card?.motto).toBe("Never give");
  await app.fill({ motto: `Never give ${"up ".repeat(40)}` });
  await expect(app.alert).toBeVisible();
  expect((await players(app))[0].card).toBeUndefined();
});

test("a photo whose write is aborted changes nothing, and says so", async ({ app, page }) => {
  await app.createAlex();
  await pickPhoto(app, 1);
  await app.button("Done").tap();
  await expect.poll(async () => (await players(app))[0].photo).toBeDefined();
  const [before, colour] = [await app.storage(), await colourAt(page, 110, 172)];
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...photo) {
      const request = put.apply(this, photo);
      this.transaction.abort();
      return request;
    };
  });
  await pickPhoto(app, 3);
  await expect(app.alert).toHaveText(/could not be stored, so the card is as it was/);
  expect([await app.storage(), await colourAt(page, 110, 172)]).toEqual([before, colour]);
});
