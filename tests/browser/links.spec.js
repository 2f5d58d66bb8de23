import { fixture } from "./support/fixtures.js";
import { expect, test } from "./support/test.js";

const { challenges } = JSON.parse(fixture("puzzles-v1.json"));

test("a challenge gives a friend the same puzzle, then both results, both ways", async ({
  app,
  otherPhone,
}) => {
  await app.startGame({ secret: 73 });
  await app.guess(50, 75, 73);
  const link = await app.hook("share-link").inputValue();
  expect(link.split("#")[1].length).toBeLessThan(35);

  await otherPhone.startGame({ name: "Bo", secret: 5 });
  await otherPhone.guess(50);
  await otherPhone.page.goto(`${link.replace("#", "?fbclid=1#")}).`);
  await otherPhone.expectFigure("attempts-left", 8);
  expect(await otherPhone.page.locator("body").innerText()).not.toContain("73");
  await otherPhone.guess(1, 73);
  await expect(otherPhone.page.locator(".versus")).toHaveText("Bo wins2 attempts Bo3 attempts Sam");
  const reply = await otherPhone.hook("share-link").inputValue();
  await otherPhone.hook("new-game").tap();
  await otherPhone.expectFigure("attempts-left", 7);

  await app.open();
  await app.submit({ link: `Got you! ${reply}.` });
  await expect(app.page.locator(".versus")).toHaveText("Bo wins3 attempts Sam2 attempts Bo");
});

test("pinned links open their puzzles, and wait on the home screen", async ({ app, page }) => {
  for (const [index, { code, secret, attempts, sender }] of challenges.entries()) {
    await app.open(`#/c/${code}`);
    await expect(page.locator("form h2, .prompt")).toContainText(sender);
    if (index === 0) await app.submit({ name: "Sam" });
    await app.guess(1);
    await app.open();
    await app.link("Challenge ·").tap();
    await app.expectFigure("attempts-left", attempts - 1);
    await app.guess(secret);
    await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
  }
});

test("a cut or altered link gets a message", async ({ app }) => {
  const [{ code }] = challenges;
  for (const broken of [code.slice(0, -1), `${code}0`, `2${code.slice(1)}`, ""]) {
    await app.open(`#/c/${broken}`);
    await expect(app.alert).toHaveText(/altered/);
  }
  await app.open();
  await app.submit({ link: "hello" });
  await expect(app.alert).toHaveText(/not a Sur Cent link/);
});

test("sharing falls back to copying, then to selectable text", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.startGame();
  await app.guess(50, 42);
  const url = await app.hook("share-link").inputValue();
  const text = "Sur Cent · The secret number 0–100\n2/8 · par 7\n🟩🎯";
  const shareSheetAnswers = (name) =>
    page.evaluate((name) => {
      navigator.share = async (data) => {
        self.shared = data;
        throw new DOMException("", name);
      };
    }, name);

  await shareSheetAnswers("AbortError");
  await app.button("Share").tap();
  expect(await page.evaluate(() => self.shared)).toEqual({ text: `${text}\n${url}` });
  await expect(page.locator(".status")).toBeEmpty();

  await shareSheetAnswers("NotAllowedError");
  await app.button("Share").tap();
  await expect(page.getByText("Copied!")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${text}\n${url}`);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await app.button("Share").tap();
  await expect(page.locator("textarea")).toHaveValue(`${text}\n${url}`);
});

test("one's own link makes no rival, and a game whose record is gone is not dealt again", async ({
  app,
  page,
}) => {
  await app.startGame();
  await app.guess(50, 42);
  await page.goto(await app.hook("share-link").inputValue());
  await expect(page).toHaveURL(/#\/c\//);
  await app.reload();
  await expect(app.hook("outcome")).toBeVisible();
  await expect(page.locator(".versus")).toHaveCount(0);
  const record = Object.keys(await app.storage()).find((key) => key.startsWith("sur-cent:game:"));
  await page.evaluate((key) => localStorage.removeItem(key), record);
  await app.reload();
  await expect(page.getByText("Already played: 2 attempts")).toBeVisible();
});
