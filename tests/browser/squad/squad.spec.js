import { fixture, squadBackup } from "../support/fixtures.js";
import { linesOf } from "../support/lines.js";
import { expect, test } from "../support/test.js";

const names = (app) => app.hook("squad-row").locator("bdi");

test("a squad of 500 is sorted, searched, and holds pixels only for the cards in view", async ({
  app,
  page,
}) => {
  await app.importBackup(squadBackup(500));
  await app.open("#/squad");
  await expect(names(app).first()).toHaveText("Player 499");
  await app.field("order").selectOption("name");
  await expect(names(app).first()).toHaveText("Player 0");
  await app.field("order").selectOption("rating");
  await expect(app.hook("squad-row").first()).toContainText("70.9");

  await expect(async () => {
    await page.evaluate(() => scrollTo(0, 1e6));
    expect(await app.hook("squad-row").count()).toBe(500);
  }).toPass({ intervals: [30] });
  const painted = () =>
    page.locator(".card").evaluateAll((cards) => cards.filter(({ width }) => width > 5).length);
  await expect.poll(painted).toBeGreaterThan(0);
  await expect.poll(painted).toBeLessThan(20);

  await app.fill({ search: "PLÀYER 432" });
  await expect(names(app)).toHaveText(["Player 432"]);
});

test("any two players are compared, with their radars overlaid", async ({ app, page }) => {
  await app.createAlex();
  await app.hook("new-player").tap();
  await app.startPlayer({ name: "Bo", position: "forward", total: 720 });
  for (let step = 0; step < 6; step++) await app.next();
  await app.unfoldMore();
  await app.link("Squad").tap();
  await app.button("Compare: Alex").tap();
  await app.link(/^Card of Bo/).tap();
  await expect(page.getByRole("columnheader", { name: /Alex|Bo/ })).toHaveText(["Alex", "Bo"]);
  await page.goBack();
  await app.button("Compare: Alex").tap();
  await app.button("Compare: Bo").tap();
  await app.reload();
  await expect(page.getByRole("row", { name: /^Rating/ })).toHaveText("Rating67.936.0");
  await expect(page.getByRole("row", { name: /^Speed/ })).toHaveText("Speed7045");
  const shapes = await page
    .locator(".radars path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(shapes).size).toBe(3);
});

test("sheet, card, list and link show the same figures", async ({ app, otherPhone }) => {
  await app.buildAlex();
  await app.hook("simulate").tap();
  await app.next();
  const rating = (await app.hook("rating").textContent()).split(" ")[0];
  const figures = ({ page }) => page.locator(".sheet dd, [data-testid=verdict]").allTextContents();
  await otherPhone.page.goto(`${await app.hook("share-link").inputValue()}).`);
  await otherPhone.expectFigure("rating", rating);
  expect(await figures(otherPhone)).toEqual(await figures(app));
  await expect(otherPhone.page.getByRole("img", { name: `${rating} out of 100` })).toBeVisible();

  await otherPhone.button("Add to my squad").tap();
  await otherPhone.page.goBack();
  await expect(otherPhone.link("Already in your squad")).toBeVisible();
  await otherPhone.open("#/squad");
  await expect(otherPhone.hook("squad-row")).toContainText([rating]);
});

test("a pinned player link opens, and a cut or forged one gets a message", async ({ app }) => {
  const { alex, forged } = JSON.parse(fixture("players-v1.json"));
  await app.open(`#/p/${alex}`);
  await app.expectFigure("rating", "67.9");
  for (const code of [alex.slice(0, -2), forged[0]]) {
    await app.open(`#/p/${code}`);
    await expect(app.alert).toHaveText(/cut short or altered/);
  }
});

test("a double tap deletes one player", async ({ app }) => {
  await app.importBackup(squadBackup(3));
  await app.open("#/squad");
  await app.button("Delete: Player 2").dblclick();
  await expect(names(app)).toHaveText(["Player 1", "Player 0"]);
});

test("a search that was left does not hide a new player", async ({ app }) => {
  await app.importRoster("Name\nAda\nBob\nEve\nIda");
  await expect(app.hook("squad-row")).toHaveCount(4);
  await expect(app.field("search"), "a few players need no search").toBeHidden();
  await app.importRoster("Name\nLou");
  await app.fill({ search: "Ada" });
  await app.importRoster("Name\nCy");
  await expect(app.hook("squad-row")).toHaveCount(6);
});

test("undoing an import asks first once its cards have played, and bins them", async ({ app }) => {
  await app.importRoster("Name\nAda\nBob");
  await app.foundClub();
  await app.playMatch();
  await app.open("#/squad");
  await app.button("Undo the import").press("Enter");
  await app.page.locator("dialog .danger").press("Enter");
  await expect(app.page.getByText("Recently deleted (2)")).toBeVisible();
});

test.describe("in French on a narrow phone", () => {
  test.use({ locale: "fr-FR", viewport: { width: 320, height: 568 } });

  test("the main button's word stays whole", async ({ app, page }) => {
    await app.open("#/squad/season");
    expect(await linesOf(page.locator(".actions .primary span"))).toBe(1);
  });
});
