// A saved player changes only when the user saves.
import { squadBackup } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const savedPlayer = async (app) =>
  JSON.parse(Object.entries(await app.storage()).find(([key]) => key.includes(":player:"))[1]);

test("going back to the sheet saves nothing, and shows what is pending", async ({ app, page }) => {
  await app.createAlex();
  const before = await savedPlayer(app);
  await app.edit("Typed season");
  await app.hook("simulate").tap();
  await page.goBack();
  await expect(page.getByText("Changes not saved yet: Season.")).toBeVisible();
  await app.reload();
  await app.expectFigure("rating", "67.9");
  expect(await savedPlayer(app)).toEqual(before);

  await app.button("Resume").tap();
  await app.button("Undo").tap();
  await expect(app.field("saves")).toHaveValue("18");
  await app.open("#/player/sheet");
  await expect(page.getByText("not saved yet")).toHaveCount(0);
});

test("changes that were left are not saved along with later ones", async ({ app, page }) => {
  await app.importBackup(squadBackup(1));
  await app.open("#/squad");
  await app.button("Edit: Player 0").tap();
  await app.fill({ name: "Left", age: 40 });
  await page.goBack();
  await app.link("Player 0").tap();
  await expect(page.locator(".notice")).toContainText("Name Player 0 → Left, Age 23 → 40");
  await app.edit("Typed season");
  await expect(page.getByRole("dialog")).toContainText("Name Player 0 → Left");
  await app.agree();
  await app.submit({ assists: 9 });
  await app.hook("rating").waitFor();
  expect(await savedPlayer(app)).toMatchObject({ name: "Player 0", age: 23 });
  expect((await savedPlayer(app)).stats[1]).toBe(9);
});

test("undo stops at a save made in another tab", async ({ app, otherTab }) => {
  await app.createAlex();
  await app.edit("Identity");
  await app.fill({ age: 30 });
  await expect(app.button("Undo")).toBeEnabled();
  await otherTab.open("#/player");
  await otherTab.next({ saves: 20 });
  await expect(app.button("Undo")).toBeDisabled();
  expect(await savedPlayer(app)).toMatchObject({ age: 30, stats: [3, 5, 20, 1, 0, 2] });
});

test("two tabs that edit two players each stay on their own", async ({ app, otherTab }) => {
  await app.importBackup(squadBackup(2));
  for (const [index, tab] of [app, otherTab].entries()) {
    await tab.open("#/squad");
    await tab.button(`Edit: Player ${index}`).tap();
    await tab.next();
  }
  await app.link("Back").tap();
  await expect(app.field("name")).toHaveValue("Player 0");
});
