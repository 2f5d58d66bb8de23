import { ALEX } from "../support/pages.js";
import { expect, test } from "../support/test.js";

test("the reference player, entered by hand", async ({ app, page, context }) => {
  await app.startPlayer();
  await app.expectFigure("budget-total", 900);
  await expect(page.locator(".who")).toHaveText(/Alex.*9.*23.*Goalkeeper/);
  await expect(page.getByText("180 + 135 + 225 + 360 = 900")).toBeVisible();
  await app.submit();
  for (const [index, [budget, derived]] of [
    [180, 30],
    [135, 10],
    [225, 50],
    [360, 90],
  ].entries()) {
    await app.expectFigure("group-budget", budget);
    await app.fill(ALEX.groups[index]);
    await app.expectFigure("derived", derived);
    await app.submit();
  }
  await app.submit(ALEX.season);
  const scores = { "score-attributes": "64.2", "score-stats": 90, malus: 4, rating: "67.9" };
  for (const [id, figure] of Object.entries(scores)) await app.expectFigure(id, figure);
  await expect(app.hook("verdict")).toHaveText(/^Excellent goalkeeper.*technique/);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.unfold("The full sheet");
  await app.button("Copy as text").tap();
  await expect(page.getByText("Copied!")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /RATING +: 67\.9 \/ 100/,
  );

  await app.hook("new-player").tap();
  await expect(app.field("name")).toHaveValue("");
});

test("a refused identity keeps every field", async ({ app }) => {
  await app.open("#/player");
  await app.submit({ name: "Alex", age: 9, number: "x" });
  await expect(app.alert).toHaveText(/10 to 45/);
  await expect(app.field("age")).toBeFocused();
  await app.submit({ age: 45 });
  await expect(app.alert).toHaveText(/not a number/);
  await expect(app.field("name")).toHaveValue("Alex");
});

test("a group over budget, and one whose fourth passes 100", async ({ app }) => {
  await app.startPlayer();
  await app.next();
  await app.submit({ speed: 90, stamina: 90, strength: 5 });
  await expect(app.alert).toHaveText(/take off 5 points/);
  await app.expectFigure("derived", -5);
  await app.submit({ speed: 30, stamina: 30, strength: 19 });
  await expect(app.alert).toHaveText(/Agility.*add 1 point /);
  await app.button("Speed: one more").tap();
  await app.expectFigure("derived", 100);
  await app.page.getByRole("slider", { name: "Stamina" }).fill("60");
  await expect(app.field("stamina")).toHaveValue("60");
  await app.submit();
  await app.expectFigure("group-budget", 135);
});

test("Back and forward go step by step and lose nothing", async ({ app, page }) => {
  await app.createAlex();
  await app.rig(720, 720, 960);
  await page.goBack();
  await expect(app.field("saves")).toHaveValue("18");
  for (const group of ALEX.groups.toReversed()) {
    await page.goBack();
    const [[name, value]] = Object.entries(group);
    await expect(app.field(name)).toHaveValue(`${value}`);
  }
  await page.goBack();
  await page.goBack();
  await expect(app.field("age")).toHaveValue("23");
  for (let step = 0; step < 7; step++) await page.goForward();
  await app.expectFigure("budget-total", 900);
  await app.expectFigure("rating", "67.9");
});

test("a new position splits the same total and flags the groups to redo", async ({ app, page }) => {
  await app.createAlex();
  await app.edit("Identity");
  await app.choose("position", "defender");
  await app.submit();
  await app.expectFigure("budget-total", 900);
  await expect(page.locator("li", { hasText: "to redo" })).toHaveText([/Physical/, /General/]);
  await app.open("#/player/sheet");
  await expect(page).toHaveURL(/#\/player\/physical$/);
  await expect(app.field("speed")).toHaveValue("70");
});

test("a name that looks like HTML stays text, with no clipboard too", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.createAlex({ name: "</textarea><img src=x>{0}" });
  await expect(page.locator("dd").first()).toHaveText("</textarea><img src=x>{0}");
  await app.unfold("The full sheet");
  await app.button("Copy as text").tap();
  await expect(page.locator("textarea")).toHaveValue(/Name: <\/textarea><img src=x>\{0\} /);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a double tap confirms one step, and touches nothing on the next", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.startPlayer();
  await page.locator("[type=submit]").dblclick();
  await app.expectFigure("group-budget", 180);
  await expect(app.button("Undo")).toBeEnabled();
  await app.button("Undo").tap();
  await expect(page).toHaveURL(/identity$/);
});

test("a change to a saved player goes straight back to the sheet, if it is valid", async ({
  app,
  page,
}) => {
  await app.createAlex();
  await app.unfoldMore();
  await expect(app.link("Saved in your squad")).toBeVisible();
  await app.edit("Physical");
  await app.fill({ speed: 100, stamina: 100 });
  await app.button("Save and see the card").tap();
  await expect(app.alert).toHaveText(/take off 50/);
  await app.fill({ stamina: 20 });
  await app.button("Save and see the card").tap();
  await expect(page.locator("dl", { hasText: "Speed" })).toContainText("Speed100Stamina20");
  expect(Object.keys(await app.storage()).join()).not.toContain(":draft:");

  await app.edit("Identity");
  await app.button("Discard changes").tap();
  await app.expectFigure("rating", "67.9");
  await app.edit("Identity");
  await app.choose("position", "forward");
  await app.button("Save and see the card").tap();
  await expect(app.alert).toContainText("Not saved yet");
  await app.next();
  await expect(page.locator(".shares")).toContainText("to redo");
  await expect(app.button("Save and see the card")).toHaveCount(0);
});

test("each figure of the season shows what one does to the rating", async ({ app }) => {
  await app.buildAlex();
  await expect(app.field("saves")).toHaveAccessibleDescription("+1.5");
  await expect(app.field("yellow_cards")).toHaveAccessibleDescription("−2");
  await app.next({ ...ALEX.season, saves: 19, yellow_cards: 2 });
  await app.expectFigure("rating", "67.4");
});
