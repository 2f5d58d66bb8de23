import { fixture } from "./support/fixtures.js";
import { expect, test } from "./support/test.js";

async function check(app, sheet) {
  await app.field("sheet").fill(sheet);
  await app.button("Check").press("Enter");
  return app.hook("check-result").getAttribute("data-value");
}

test("a pasted sheet is marked, stays text and survives a reload", async ({ app, page }) => {
  await app.open("#/example");
  const example = await app.hook("sheet-text").textContent();
  await app.link("The player").press("Enter");
  expect(await check(app, example)).toBe("right");
  await expect(page.getByText("with 4 red cards, it should be 30")).toBeVisible();

  const wrong = String(fixture("sheets/integer-mean.txt")).replace("Alex", "<img src=x>");
  expect(await check(app, example + wrong + wrong)).toBe("wrong");
  await app.reload();
  await expect(app.field("sheet")).toHaveValue(example + wrong + wrong);
  await expect(app.hook("first-mistake")).toHaveAttribute("data-value", "mean");
  await expect(app.hook("first-mistake")).toContainText(/Sheet 2 of 3.*33\.8.*whole numbers/);
  await expect(page.locator("code", { hasText: "<img src=x>" })).toHaveCount(2);
  await app.field("sheet").fill(example);
  await expect(app.hook("check-result")).toHaveCount(0);
});

test("text with no sheet, or too much of it, gets a reason and an example", async ({
  app,
  page,
}) => {
  await app.open("#/check");
  const sheet = String(fixture("sheets/right-with-doubles.txt"));
  for (const [text, reason] of [
    ["", "no player’s sheet"],
    [sheet.padEnd(100_001), "more than 100,000 characters"],
  ]) {
    expect(await check(app, text)).toBe("unreadable");
    await expect(app.alert).toContainText(reason);
    await expect(page.locator("pre")).toContainText("OVERALL RATING");
  }
  expect(await check(app, sheet.padEnd(100_000))).toBe("right");
});

test("the guided test finds a missing attempt, through a reload and a slip", async ({
  app,
  page,
}) => {
  await app.open("#/check/guess");
  await app.submit({ n_max: "5" });
  await expect(app.alert).toContainText("10");
  await app.next({ n_max: "20" });
  const answer = (name) => page.locator(`.answers [value=${name}]`).press("Enter");
  await answer("started");
  await app.button("Take it back").press("Enter");
  const hard = ["refused", "refused", "too-low", "too-high", "too-low", "lost"];
  for (const name of ["refused", "refused", ...hard.slice(0, 1)]) await answer(name);
  await app.reload();
  await expect(page.locator(".question b")).toHaveText("21");
  for (const name of [...hard.slice(1), ...Array(6).fill("too-low"), "lost"]) await answer(name);
  await expect(app.hook("check-result")).toHaveAttribute("data-value", "wrong");
  await expect(page.locator("[data-mark=wrong] span")).toHaveText(/exactly 8 attempts/);
  await expect(page.locator("[data-mark=right]")).toHaveCount(6);
});
