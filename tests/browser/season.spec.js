import { ALEX } from "./support/pages.js";
import { expect, test } from "./support/test.js";

const figures = (app) =>
  Promise.all(Object.keys(ALEX.season).map((name) => app.field(name).inputValue()));

test("a simulated season fills the fields, replays, and shows what a change did", async ({
  app,
  page,
}) => {
  await app.buildAlex();
  await expect(app.field("saves")).toHaveValue("0");
  await app.hook("simulate").tap();
  await expect(page.locator(".matches li")).toHaveCount(10);
  const season = await figures(app);
  await expect(page.locator(".matches .saves")).toHaveCount(Number(season[2]));
  const scores = await page.locator(".matches li > b").allTextContents();
  const [won, drawn, lost] = [1, 0, -1].map(
    (sign) => scores.filter((score) => Math.sign(score[0] - score.at(-1)) === sign).length,
  );
  await expect(page.locator(".record")).toContainText(
    new RegExp(`^${won} won, ${drawn} drawn, ${lost} lost.*Saves: ${season[2]}`),
  );
  await app.reload();
  await app.hook("simulate").tap();
  expect(await figures(app)).toEqual(season);

  await app.open("#/player/budget");
  await app.button("Box commander").tap();
  await app.open("#/player/season");
  const saves = await app.field("saves").inputValue();
  await expect(page.getByText(`Saves ${season[2]} → ${saves}`)).toBeVisible();
  await app.next();
  await expect(page.locator(".sheet")).toContainText(/Box commander.*Simulated season/);
  await page.goBack();
  await app.next({ goals: 1 });
  await expect(page.locator(".sheet")).toContainText("Typed season");
});

test("the matches come one by one, and can be skipped", async ({ app, page }) => {
  await app.buildAlex();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.hook("simulate").tap();
  const last = page.locator(".matches li").last();
  await expect(last).toBeHidden();
  await app.button("Skip").tap();
  await expect(last).toBeVisible();
  await app.hook("simulate").tap();
  await expect(last).toBeHidden();
  await app.button("Skip").focus();
  await expect(app.button("Skip")).toBeHidden({ timeout: 20_000 });
  await expect(page.locator(".matches")).toBeFocused();
});

test("undo takes back a simulation, a preset and an edit, each on its own step", async ({
  app,
  page,
}) => {
  await app.buildAlex();
  await app.fill({ saves: 77 });
  await app.hook("simulate").tap();
  await app.button("Undo").tap();
  await expect(app.field("saves")).toHaveValue("77");

  await app.open("#/player/physical");
  await app.button("Sweeper-keeper").tap();
  await expect(app.button("Sweeper-keeper")).toHaveAttribute("aria-pressed", "true");
  await expect(app.field("speed")).toHaveValue("67");
  await app.next();
  await app.button("Undo").tap();
  await expect(page).toHaveURL(/physical$/);
  await expect(app.field("speed")).toHaveValue("70");
});
