// What a newcomer meets: few controls, and few taps to a first game.
import { expect, test } from "./support/test.js";

const controls = (page) =>
  page.locator("main :is(a, button, input, select, textarea, summary)").filter({ visible: true });

test("a first home has six controls, and the rest appear with use", async ({ app, page }) => {
  await app.open();
  await app.allLoaded();
  await expect(controls(page)).toHaveText([
    /secret number/,
    /footballer/,
    /daily/i,
    /Take a shot/,
    /coaches and teachers/,
    "Settings",
  ]);
  await expect(app.field("link")).toBeAttached();
  await app.createAlex();
  await app.startGame();
  await app.guess(42);
  await app.open();
  await expect(page.locator(".shortcuts a")).toHaveText(["Squad", "Stats"]);
  await expect(page.locator(".door")).toHaveCount(5);
  await expect(page.locator("[data-leads]")).toHaveCount(0);
});

test("home leads with a game under way, then the daily, then the next match", async ({
  app,
  page,
}) => {
  const expectLead = async (text) => {
    await app.open();
    await expect(page.locator("[data-leads] > .door").first()).toContainText(text);
  };
  await page.clock.setFixedTime("2026-12-25T12:00");
  await app.foundClub();
  await expectLead("Next match");
  await app.startGame();
  await app.guess(50);
  await expectLead("7 attempts left");
  await app.open("#/guess");
  await app.guess(42);
  await app.open("#/daily/2026-12-24");
  await app.guess(50);
  await app.button("Give up").press("Enter");
  await app.agree();
  await expectLead(/daily/i);
});

test("home leads with a shoot-out that is under way", async ({ app, page }) => {
  await app.open("#/shootout");
  await app.takeShot();
  await app.open();
  await expect(page.locator("[data-leads] > .door").first()).toContainText("Carry on · 2 / 5");
});

test("the way in for coaches opens in view on a small phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.openLinkField();
  await expect(app.link("One secret for a whole class")).toBeInViewport({ ratio: 1 });
});

test("a new card has nine controls and the offer of a face, and its sheet is one tap away", async ({
  app,
  page,
}) => {
  await app.createAlex();
  await expect(app.button("Choose a face")).toBeVisible();
  await expect(controls(page).filter({ hasNotText: "Choose a face" })).toHaveCount(9);
  await expect(app.hook("share-link")).toBeHidden();
  await app.unfold("The full sheet");
  await expect(app.hook("sheet-text")).toBeVisible();
  await app.open("#/example");
  await expect(app.hook("sheet-text")).toBeInViewport();
});

test("a link is shown where it can be neither shared nor copied", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("#/example");
  await expect(app.hook("share-link")).toBeVisible();
});

test("a first guess takes three taps and a name, and a first card seven taps", async ({
  app,
  page,
}) => {
  await app.open();
  await app.link("The secret number").tap();
  await app.field("name").tap();
  await page.keyboard.type("Sam");
  await app.submit();
  await expect(app.field("guess")).toBeFocused();

  await app.open();
  await app.link("Create a footballer").tap();
  await app.submit({ name: "Inès", age: 12, number: 9 });
  await page.locator(".presets button").first().tap();
  await app.button("On to the season").tap();
  await app.hook("simulate").tap();
  await app.submit();
  await expect(app.hook("rating")).toBeVisible();
});

test("empty statistics say what to do, and show no zeros", async ({ app, page }) => {
  await app.open("#/stats");
  expect(await page.locator("main").innerText()).toMatch(/Finish a game\D*$/);
  await app.link("Play").tap();
  await expect(app.field("name")).toBeVisible();
});
