// The creator as the programming exercise has it, and the quick way through it.
import { fixture } from "../support/fixtures.js";
import { ALEX } from "../support/pages.js";
import { expect, test } from "../support/test.js";

test.describe(() => {
  test.use({ locale: "fr-FR" });

  test("one tap shows the reference sheet, and touches neither draft nor squad", async ({
    app,
    page,
  }) => {
    await app.open("#/player");
    await app.fill({ name: "Zoé" });
    const before = await app.storage();
    await app.hook("load-example").tap();
    await app.expectFigure("rating", "67,9");
    expect(await app.hook("sheet-text").textContent()).toBe(`${fixture("reference-sheet.txt")}`);
    await expect(page.getByText(/Passe longue 95.*Tir 10/).first()).toBeVisible();
    expect(await app.storage()).toEqual(before);
    await page.goBack();
    await expect(app.field("name")).toHaveValue("Zoé");
  });
});

test("a typed total is checked, survives a reload, and is called chosen, in a link too", async ({
  app,
  otherPhone,
}) => {
  await app.startPlayer({ total: 777 });
  await app.hook("choose-total").tap();
  await app.submit({ total: 961 });
  await expect(app.alert).toHaveText(/720 to 960/);
  await app.reload();
  await expect(app.field("total")).toHaveValue("961");
  await app.expectFigure("budget-total", 777);
  await app.submit({ total: 900 });
  for (const fields of [...ALEX.groups, ALEX.season]) await app.next(fields);
  await otherPhone.page.goto(await app.hook("share-link").inputValue());
  for (const phone of [app, otherPhone]) {
    await phone.expectFigure("rating", "67.9");
    await expect(phone.hook("sheet-text")).toContainText("Total budget drawn : 900 pts");
    await expect(phone.page.locator("dt", { hasText: "Total chosen" })).toBeAttached();
  }
});

test("the points run down, a slider's fill is its value, and a group evens out", async ({
  app,
  page,
}) => {
  await app.startPlayer();
  await app.next();
  await app.fill(ALEX.groups[0]);
  await expect(page.locator(".points-left")).toHaveText(/^30 points left out of 180 .*Agility$/);
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveCSS("background-image", / 70%/);
  await app.button("Even out").tap();
  await app.expectFigure("derived", 45);
  await app.button("Bring back my points").tap();
  await app.expectFigure("derived", 30);
});

test("the draw counts up once, over a total that is there from the start", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.startPlayer({ total: 900 });
  const countAt = (time) =>
    app.hook("budget-total").evaluate((total, time) => {
      total.parentElement.toggleAttribute("data-counts-up");
      total.getAnimations({ subtree: true });
      total.parentElement.toggleAttribute("data-counts-up");
      for (const animation of total.getAnimations({ subtree: true })) animation.currentTime = time;
      return Number(getComputedStyle(total, "::before").getPropertyValue("--count"));
    }, time);
  const counts = [await countAt(0), await countAt(400), await countAt(1199)];
  expect([counts[0], counts[1] > 720 && counts[1] < 900, counts[2]]).toEqual([720, true, 900]);
  await app.expectFigure("budget-total", 900);
  await app.next();
  await page.goBack();
  await app.hook("budget-total").waitFor();
  await expect(page.locator("[data-counts-up]")).toHaveCount(0);
});

test("seven taps lead from home to a finished card, and home then starts another", async ({
  app,
  page,
}) => {
  await app.open();
  await app.link("Create a footballer").tap();
  await app.fill(ALEX.identity);
  await app.choose("position", "forward");
  for (const button of [
    "Continue",
    "Winger",
    "On to the season",
    "Simulate the season",
    "See the rating",
  ]) {
    await app.button(button).tap();
  }
  for (const part of [
    page.getByRole("img", { name: /Card of Alex, Winger/ }),
    app.hook("verdict"),
    app.hook("save-image"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await app.open();
  await app.link("Create a footballer").tap();
  await expect(app.field("name")).toHaveValue("");
});
