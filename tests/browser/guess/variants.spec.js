import { expect, test } from "../support/test.js";

test("the liar is taught once, shows three states and reveals its lie", async ({ app, page }) => {
  // One rigged word gives both the secret, 20, and the lie, on attempt 1.
  await app.startGame({ secret: 20, variant: "liar" });
  await app.expectFigure("attempts-left", 12);
  await expect(page.getByText("if the second hint lied")).toBeVisible();
  await app.guess(50, 75, 60);
  await expect(page.getByText("if the second hint lied")).toBeHidden();
  const line = "If one hint lied: 0 to 49. Possible: 51 to 59. If one hint lied: 61 to 74";
  await expect(page.getByRole("img", { name: line, exact: true })).toBeVisible();
  await app.guess(20);
  await expect(app.page.locator("main")).toContainText("Hint 1 was the lie: “50 is too low”");
  await expect(page.locator(".review li").first()).toHaveText(
    /lie.*Sure win kept101 numbers left, then 100. The coach’s pick too/,
  );
  await app.hook("new-game").tap();
  await app.startGame({ variant: "liar", difficulty: "hard" });
  await app.expectFigure("attempts-left", 10);
  await expect(page.getByText("if the second hint lied")).toBeHidden();
});

test("a range of one's own shows its odds, and is checked", async ({ app, page }) => {
  await app.open("#/guess");
  await expect(app.field("max")).toHaveValue("100");
  await app.submit({ name: "Sam", max: 10000 });
  await expect(app.alert).toHaveText(/10 to 9999/);
  await app.fill({ max: "9 999" });
  await expect(page.getByText("255 times in 10000 (2.6%)")).toBeVisible();
  await app.rig(9999, 0, 9999);
  await app.submit();
  await app.guess(10000);
  await expect(app.alert).toHaveText(/0 to 9999/);
  await app.guess(5000, 9999);
  await expect(page.locator(".review li").first()).toHaveText(
    /No sure win.*10000 numbers left, then 4999. The coach would have played\s4999/,
  );
});

test("the liar's lesson and line fit 320 × 568", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  await app.startGame({ variant: "liar", name: "Maximilienne de la Rivière" });
  expect(await height()).toBe(568);
  await app.guess(50, "4,5");
  expect(await height()).toBe(568);
});
