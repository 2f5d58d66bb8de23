import { squadBackup } from "./support/fixtures.js";
import { linesOf } from "./support/lines.js";
import { expect, test } from "./support/test.js";
import { doubleTap, swipe } from "./support/touch.js";

const names = (app) => app.hook("squad-row").locator("bdi");
const scroll = (page) => page.evaluate(() => Math.round(scrollY));

test("a double tap on Undo deletes no other player", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.importBackup(squadBackup(10));
  await app.open("#/squad");
  await doubleTap(app.button("Delete: Player 9"));
  await expect(names(app)).toHaveCount(9);
  await doubleTap(app.button("Undo"));
  await expect(names(app)).toHaveCount(10);
  await doubleTap(app.button("Compare: Player 9"));
  await expect(app.button("Compare: Player 9")).toHaveAttribute("aria-pressed", "true");
});

test("a double tap never answers the question that it opens", async ({ app, page }) => {
  await page.setViewportSize({ width: 430, height: 932 });
  await app.importBackup(squadBackup(1));
  await app.button("Erase everything").tap();
  const yes = await page.locator("dialog .danger").boundingBox();
  await app.button("Cancel").tap();
  // Wherever the layout puts it, the button is moved right under the answer.
  await app.button("Erase everything").evaluate((button, { x, y, width }) => {
    Object.assign(button.style, {
      position: "fixed",
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
    });
  }, yes);
  await doubleTap(app.button("Erase everything"));
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(Object.keys(await app.storage())).toHaveLength(1);
});

test("a double tap on Play or on a day types no digit, and one on a key types two", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/guess");
  await app.fill({ name: "Sam" });
  await doubleTap(app.button("Play"));
  await expect(app.field("guess")).toHaveValue("");
  await app.open("#/archive");
  await doubleTap(app.link("25 Play"));
  await expect(app.field("guess")).toHaveValue("");
  await doubleTap(app.button("5"));
  await expect(app.field("guess")).toHaveValue("55");
});

test("a vertical swipe over a slider only scrolls, and a sideways one or a tap sets it", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 520 });
  await app.startPlayer();
  await app.next();
  const slider = page.getByRole("slider", { name: "Stamina" });
  await swipe(slider, 0.9, [2, -120]);
  await expect.poll(() => scroll(page)).toBeGreaterThan(0);
  await expect(app.field("stamina")).toHaveValue("45");
  await expect(slider).toHaveValue("45");
  await swipe(slider, 0.45, [200, 3]);
  await expect(app.field("stamina")).toHaveValue("100");
  await slider.tap();
  await expect(app.field("stamina")).toHaveValue("50");
});

test("the squad keeps its search and its place through Back, delete and undo", async ({
  app,
  page,
}) => {
  await app.importBackup(squadBackup(60));
  await app.open("#/squad");
  await app.fill({ search: "play" });
  const row = app.hook("squad-row").nth(20);
  await page.evaluate(() => scrollTo(0, 1e6));
  await row.evaluate((row) => row.scrollIntoView({ block: "center" }));
  const place = await scroll(page);
  expect(place).toBeGreaterThan(2000);
  const isInPlace = async () => {
    await expect(app.field("search")).toHaveValue("play");
    await expect.poll(() => scroll(page)).toBe(place);
  };
  await row.getByRole("link").tap();
  await app.hook("rating").waitFor();
  await page.goBack();
  await isInPlace();
  await row.getByRole("button", { name: /^Edit/ }).tap();
  await app.link("Back").tap();
  await isInPlace();
  await row.getByRole("button", { name: /^Delete/ }).tap();
  await isInPlace();
  // Playwright's own tap would scroll the pinned button out of the page's scroll padding.
  await doubleTap(app.button("Undo"));
  await expect(app.button("Undo")).toHaveCount(0);
  await isInPlace();

  await app.link("Home").tap();
  await app.link("Squad").tap();
  await expect(app.field("search")).toHaveValue("");
});

test("Back after New player skips the steps of the last one", async ({ app, page }) => {
  await app.createAlex();
  await app.hook("new-player").tap();
  await app.next({ name: "Bo", age: 20, number: 4 });
  await page.goBack();
  await expect(app.field("name")).toHaveValue("Bo");
  await page.goBack();
  await expect(app.link("The secret number")).toBeVisible();
});

test("Back from an edit that is not valid reaches the sheet", async ({ app, page }) => {
  await app.createAlex();
  await app.edit("Identity");
  await app.fill({ age: 3 });
  await page.goBack();
  await expect(page.getByText("Age 23 → 3")).toBeVisible();
});

test("a split screen of 360 × 320 shows the hint and the keys", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 320 });
  for (const variant of ["classic", "liar"]) {
    await app.startGame({ variant });
    await app.tapIn(50, 30, 70);
    for (const part of [
      app.hook("hint"),
      app.hook("attempts-left"),
      app.button("0"),
      app.button("Guess"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.guess(42);
    await app.hook("new-game").tap();
  }
});

test.describe(() => {
  test.use({ locale: "fr-FR", viewport: { width: 320, height: 568 } });

  test("at 320 px a long name stays in the result, and captions stay apart", async ({
    app,
    page,
  }) => {
    await app.startGame({ name: "W".repeat(30) });
    await app.guess(42);
    const { x, width } = await page.locator(".outcome bdi").boundingBox();
    expect([x >= 0, x + width <= 320]).toEqual([true, true]);
    await app.open("#/stats");
    const gaps = await page.locator(".figure small:visible").evaluateAll((captions) => {
      const boxes = captions.map((caption) => caption.getBoundingClientRect());
      return boxes
        .slice(1)
        .flatMap(({ left, top }, at) => (top === boxes[at].top ? [left - boxes[at].right] : []));
    });
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(12);
  });

  test("at 320 px a ranking does not cut a first name in two", async ({ app }) => {
    await app.open("#/host");
    await app.submit({ name: "Papa", secret: 73 });
    await app.submit({ player: "Maximilienne" });
    await app.guess(50, 73);
    expect(await linesOf(app.hook("ranking-row").locator("bdi"))).toBe(1);
  });
});
