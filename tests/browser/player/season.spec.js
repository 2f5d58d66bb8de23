import { ALEX } from "../support/pages.js";
import { expect, test } from "../support/test.js";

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
  let saves = 0;
  for (const result of await page.locator(".matches li button").all()) {
    await result.press("Enter");
    saves += await page.locator(".moments .saves").count();
  }
  expect(saves).toBe(Number(season[2]));
  const scores = await page.locator(".matches li b + span").allTextContents();
  const [won, drawn, lost] = [1, 0, -1].map(
    (sign) => scores.filter((score) => Math.sign(score[0] - score.at(-1)) === sign).length,
  );
  await expect(page.locator(".record")).toContainText(
    new RegExp(`^${won} won, ${drawn} drawn, ${lost} lost.*${season[2]} saves`),
  );
  await app.reload();
  await app.hook("simulate").tap();
  expect(await figures(app)).toEqual(season);

  await app.open("#/player/budget");
  await app.button("Box commander").tap();
  await app.button("On to the season").tap();
  const second = await app.field("saves").inputValue();
  await expect(page.locator(".changes")).toHaveText(
    new RegExp(`Rating .*Saves ${season[2]} → ${second}`),
  );
  await app.open("#/player/budget");
  await app.button("Sweeper-keeper").tap();
  await app.button("On to the season").tap();
  await app.reload();
  await expect(page.locator(".changes")).toContainText(
    `Saves ${second} → ${await app.field("saves").inputValue()}`,
  );
  await app.next();
  await expect(page.locator(".sheet")).toContainText(/Sweeper-keeper.*Simulated season/);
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

  await app.open("#/player/budget");
  await app.button("Sweeper-keeper").tap();
  await expect(app.button("Sweeper-keeper")).toHaveAttribute("aria-pressed", "true");
  await app.next();
  await expect(app.field("speed")).toHaveValue("67");
  await app.button("Undo").tap();
  await expect(page).toHaveURL(/budget$/);
  await app.next();
  await expect(app.field("speed")).toHaveValue("70");
});
