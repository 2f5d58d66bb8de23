import { fixture } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const level = async (app) => Number.parseInt(await app.hook("club-level").textContent(), 10);

async function playAtTheClub(app, matches) {
  for (let match = 0; match < matches; match++) {
    await app.playMatch();
    await app.open("#/club");
  }
}

test("a match earns points that are spent once, whatever the tab, and leave the card alone", async ({
  app,
  otherTab,
  page,
}) => {
  await app.createAlex();
  await app.foundClub();
  await app.expectFigure("club-level", (765 + 4 * 720) / 5);
  await expect(app.hook("auto-train")).toHaveCount(0);
  await playAtTheClub(app, 1);
  await otherTab.open("#/club");
  const points = (await page.locator(".trainees small").allTextContents()).map(Number);
  const drill = page.getByRole("button", {
    name: /^Defending more tackles and saves .*Positioning.\+\d/,
  });
  await drill.tap();
  await expect(page.getByText(`Alex is now at level ${765 + points[0]}.`)).toBeVisible();
  await expect(otherTab.page.locator(".trainees button")).toHaveCount(4);
  await otherTab.hook("auto-train").tap();
  await expect(app.hook("auto-train")).toHaveCount(0);
  await app.reload();
  expect(await level(app)).toBe(
    Math.floor(points.reduce((sum, each) => sum + each, 765 + 4 * 720) / 5),
  );
  await app.open("#/player/sheet");
  await app.expectFigure("rating", "67\\.9");
  await expect(page.locator(".career")).toContainText("1 season1 match");
});

test("between seasons there is a review and one recruit, who can become a card", async ({
  app,
  page,
}) => {
  await app.foundClub();
  await expect(page.locator(".season-aim")).toHaveText("Aim: win two matches");
  await playAtTheClub(app, 5);
  await expect(page.locator(".season-review dt")).toContainText([
    /^Aim/,
    /star of the season/,
    /top scorer/,
  ]);
  await expect(page.locator(".recruits button")).toHaveCount(3);
  const [name] = (await page.locator(".recruits b").last().textContent()).split(" · ");
  await page.locator(".recruits button").last().tap();
  await app.button("Sign").press("Enter");
  await app.reload();
  await expect(page.locator("[data-place]", { hasText: name })).toHaveCount(1);
  await app.button(`Make a card for ${name}`).tap();
  await expect(page.getByRole("img", { name: `Card of ${name}` })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".recruits").getByRole("button")).toHaveCount(0);
  await expect(page.locator("[data-place]", { hasText: name })).toHaveCount(1);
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
      const [red, , blue] = pen.getImageData(47, 125, 1, 1).data;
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
  await app.hook("auto-train").tap();
  await app.link("Start another club").tap();
  await app.next({ club: "Les Ours" });
  await app.expectFigure("club-level", 720);
  await app.button("Switch to Les Lynx").press("Enter");
  await expect.poll(() => level(app)).toBeGreaterThan(720);
  await app.unfold("Rename or delete");
  await app.button("Delete the club").press("Enter");
  await app.agree();
  await expect(page.locator(".club-name h2")).toHaveText("Les Ours");
  await app.reload();
  await app.button("Bring back Les Lynx (30 days left)").tap();
  await expect.poll(() => level(app)).toBeGreaterThan(720);
});

test("a new player from the bench has the position of that place", async ({ app, page }) => {
  await app.foundClub();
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
