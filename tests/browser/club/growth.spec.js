import { fixture } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const level = async (app) => Number.parseInt(await app.hook("club-level").textContent(), 10);

async function playAtTheClub(app, matches) {
  for (let match = 0; match < matches; match++) {
    await app.playMatch();
    await app.open("#/club");
  }
}

test("players train by themselves, and the card shows it on its second side alone", async ({
  app,
  otherPhone,
  page,
}) => {
  await app.createAlex();
  await app.foundClub();
  await app.expectFigure("club-level", (765 + 4 * 720) / 5);
  await playAtTheClub(app, 1);
  await expect(app.hook("auto-train")).toHaveCount(0);
  expect(await level(app)).toBeGreaterThanOrEqual((765 + 4 * 720) / 5 + 3);
  const overall = await page.locator("[data-place='0'] b").textContent();
  expect(["68", "69"]).toContain(overall);

  await app.open("#/player/sheet");
  await app.expectFigure("overall", overall);
  await expect(app.hook("rating")).toBeHidden();
  await expect(page.locator(".career")).toContainText("1 season1 match");
  await otherPhone.open(await app.sharedAddress());
  await otherPhone.expectFigure("overall", overall);
  await otherPhone.button("Add to my squad").press("Enter");
  await expect(otherPhone.hook("rating")).toBeVisible();
  await expect(otherPhone.hook("overall")).toHaveCount(0);

  await app.button("Turn the card over").press("Enter");
  await expect(page.getByRole("img", { name: /67\.9.*Legend/ })).toBeVisible();
  await expect(app.hook("rating")).toBeVisible();
  await app.open("#/squad");
  await expect(app.hook("squad-row")).toContainText(`overall ${overall}`);
});

test("points that wait for the manager are spent once, on each player's drill", async ({
  app,
  otherTab,
  page,
}) => {
  await app.createAlex();
  await app.foundClub();
  await app.clubTab("Team");
  await app.field("trains_itself").uncheck();
  await playAtTheClub(app, 1);
  await app.expectFigure("club-level", (765 + 4 * 720) / 5);
  await expect(app.hook("auto-train")).toBeInViewport();
  await otherTab.open("#/club");
  await app.clubTab("Team");
  await page.locator("[data-place='0']").press("Enter");
  await expect(page.locator(".drills button").first()).toHaveText("Defending");
  await app.button("Passing").press("Enter");
  await expect(page.getByText("More passes get through.")).toBeVisible();
  await otherTab.hook("auto-train").press("Enter");
  await expect(app.hook("auto-train")).toHaveCount(0);
  const club = Object.entries(await app.storage()).find(([key]) => /^sur-cent:club:/.test(key))[1];
  const { gains, spent } = Object.values(JSON.parse(club).growth.members).find(
    ({ start }) => start === 765,
  );
  const [speed, accuracy, vision, longPassing] = [0, 4, 8, 14].map((index) => gains[index]);
  expect(speed + accuracy + vision + longPassing).toBe(spent);
});

test("a new frame is revealed once, with its link under the thumb", async ({ app, page }) => {
  await app.createAlex();
  await app.foundClub();
  const overall = page.locator(".rises li", { hasText: "Alex" }).locator("b");
  do {
    await app.open("#/club");
    await app.playMatch();
  } while (Number(await overall.textContent()) < 70);
  const dialog = page.getByRole("dialog", { name: "Emerald card!" });
  await expect(dialog.getByRole("img", { name: /overall 7\d, Emerald/ })).toBeVisible();
  await expect(dialog.getByRole("button", { name: "Share" })).toBeInViewport();
  await page.clock.install();
  await app.reload();
  await overall.waitFor();
  await page.clock.runFor(3000);
  await expect(dialog).toHaveCount(0);
});

test("a season ends in three steps, and an offer that is not taken waits on the Team tab", async ({
  app,
  page,
}) => {
  await app.foundClub();
  await expect(page.locator(".season-target")).toHaveText("Target: win two matches");
  await playAtTheClub(app, 5);
  await expect(page.locator(".season-review dt")).toContainText([
    /^Target/,
    /star of the season/,
    /top scorer/,
  ]);
  await expect(app.hook("table-row")).toHaveCount(6);
  for (const step of [".season-end", ".recruits"]) {
    await app.reload();
    await expect(page.locator(step)).toBeVisible();
    await expect(app.hook("kick-off")).toBeInViewport();
    await app.button("Continue").press("Enter");
  }
  await expect(page.locator(".new-season")).toHaveText(/^Season 2/);
  await playAtTheClub(app, 1);
  await app.clubTab("Team");
  await app.button("Three recruits are waiting").press("Enter");

  const recruit = page.locator(".recruit").last();
  await expect(recruit).toHaveAccessibleName(/Turn the card over replaces \w+ \d\d/);
  await recruit.press("Enter");
  const [name, replaced] = await recruit.locator("bdi").allTextContents();
  await recruit.press("Enter");
  await page.locator("dialog .primary").press("Enter");
  await app.reload();
  await expect(page.locator("[data-place]", { hasText: name })).toHaveCount(1);
  await expect(page.locator("[data-place]", { hasText: replaced })).toHaveCount(0);
  await app.button("Make their card").tap();
  await expect(page.getByRole("img", { name: `Card of ${name}` })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".signing").getByRole("button")).toHaveCount(0);
});

test("the Team tab fits the screen with a bench, a waiting offer and points to spend", async ({
  app,
  page,
}) => {
  await app.importRoster("Al\nBo\nCy\nDi\nEd\nFlo");
  await app.foundClub();
  await app.clubTab("Team");
  await app.field("trains_itself").uncheck();
  await playAtTheClub(app, 5);
  await app.button("Continue").press("Enter");
  await app.button("Continue").press("Enter");
  await app.clubTab("Team");
  await expect(page.getByRole("group", { name: "On the bench" })).toBeVisible();
  await expect(app.button("Three recruits are waiting")).toBeInViewport();
  await expect(app.hook("auto-train")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
});

test("honours are marked on the card and on its picture for paper", async ({ app, page }) => {
  await app.createAlex();
  const backup = JSON.parse(await app.exportBackup());
  const { id } = backup.records.find(({ kind }) => kind === "player");
  const cards = { [id]: [3, 15, 0, 0, 40, 2, 1] };
  const records = [{ v: 3, kind: "card-careers", id: "8000000001", cards }];
  /** The colour of the first medal's cup, in a picture of the card. */
  const medal = (picture) =>
    picture.evaluate((picture) => {
      const pen = new OffscreenCanvas(360, 504).getContext("2d");
      pen.drawImage(picture, 0, 0, 360, 504);
      const [red, , blue] = pen.getImageData(52, 133, 1, 1).data;
      return red > 225 && blue < 70;
    });
  await app.open(`#/squad/${id}`);
  await page.evaluate(
    () => new Promise((painted) => setTimeout(requestAnimationFrame, 0, painted)),
  );
  expect(await medal(page.locator("canvas"))).toBe(false);
  await app.importBackup(JSON.stringify({ ...backup, version: 3, records }));
  await app.open(`#/squad/${id}`);
  await expect(page.getByRole("img", { name: /2 titles, 1 award/ })).toBeVisible();
  await expect.poll(() => medal(page.locator("canvas"))).toBe(true);
  await app.open("#/squad/print");
  await expect.poll(() => medal(page.locator(".papers[data-ready] img").first())).toBe(true);
});

test("two children have a club each, and a deleted one comes back", async ({ app, page }) => {
  await app.foundClub("Les Lynx");
  await playAtTheClub(app, 1);
  await app.link("Club options").press("Enter");
  await app.link("Start another club").press("Enter");
  await app.next({ club: "Les Ours" });
  await app.expectFigure("club-level", 720);
  await app.link("Club options").press("Enter");
  await app.button("Switch to Les Lynx").press("Enter");
  await expect.poll(() => level(app)).toBeGreaterThan(720);
  await app.link("Club options").press("Enter");
  await app.button("Delete the club").press("Enter");
  await app.agree();
  await expect(page.locator("h1")).toHaveText("Les Ours");
  await app.reload();
  await app.button("Bring back Les Lynx (30 days left)").tap();
  await expect.poll(() => level(app)).toBeGreaterThan(720);
});

test("a new player from the bench has the position of that place", async ({ app, page }) => {
  await app.foundClub();
  await app.clubTab("Team");
  await page.locator("[data-place='4']").tap();
  await app.button("New player").press("Enter");
  await expect(page.locator("[name=position]:checked")).toHaveValue("forward");
  await app.fill({ name: "Inès" });
  await app.reload();
  await expect(page.locator("[name=position]:checked")).toHaveValue("forward");
});

test("a club of version 2 keeps the strength of its players", async ({ app, page }) => {
  const stored = JSON.parse(fixture("release-2/storage.json"));
  await app.open();
  await page.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
  await app.reload();
  await app.open("#/club");
  const totals = Object.entries(stored)
    .filter(([key]) => key.includes(":player:"))
    .map(([, text]) => JSON.parse(text).total);
  expect(totals.length).toBeLessThanOrEqual(5);
  expect(await level(app)).toBe(
    Math.floor(totals.reduce((sum, total) => sum + total - 720, 3600) / 5),
  );
});
