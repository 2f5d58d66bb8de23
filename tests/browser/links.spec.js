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
  expect(link.split("#")[1].length).toBeLessThan(45);

  await otherPhone.startGame({ name: "Bo", secret: 5 });
  await otherPhone.guess(50);
  await otherPhone.page.goto(`${link.replace("#", "?fbclid=1#")}).`);
  await otherPhone.expectFigure("attempts-left", 8);
  expect(await otherPhone.page.locator("body").innerText()).not.toContain("73");
  await expect(otherPhone.page.getByText("Sam challenges you! To beat: 3 attempts.")).toBeVisible();
  await otherPhone.guess(1, 73);
  const duel = "Bo wins the duel1 Bo 2 attempts2 Sam 3 attempts";
  await expect(otherPhone.page.locator(".ranking")).toHaveText(duel);
  await expect(otherPhone.page.getByText("that is how Sam finds out")).toBeVisible();
  const reply = await otherPhone.hook("share-link").inputValue();
  await otherPhone.hook("new-game").tap();
  await otherPhone.field("name").waitFor();
  await otherPhone.open();
  await otherPhone.button("The secret number · 7 attempts left").tap();
  await otherPhone.expectFigure("attempts-left", 7);

  await app.openLinkField();
  await app.submit({ link: `Got you! ${reply}.` });
  await expect(app.page.locator(".ranking")).toHaveText(duel);
  await app.open("#/stats");
  await expect(app.page.getByText("0 wins0 ties1 defeat")).toBeVisible();
  await expect(app.page.locator("main")).not.toContainText("won");
});

test("pinned links open their puzzles, and wait on the home screen", async ({ app, page }) => {
  for (const [index, { code, secret, attempts, sender }] of challenges.entries()) {
    await app.open(`#/c/${code}`);
    await expect(page.locator(".challenger")).toContainText(sender);
    await app.open();
    await app.page.locator(".stack").getByRole("link", { name: "challenges you" }).tap();
    if (index === 0) await app.submit({ name: "Sam" });
    await expect(page.locator(".challenger")).toContainText(sender);
    await app.expectFigure("attempts-left", attempts);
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
  await app.openLinkField();
  await app.submit({ link: "hello" });
  await expect(app.alert).toHaveText(/not a Sur Cent link/);
});

test("sharing falls back to copying, then to selectable text", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.startGame();
  await app.guess(50, 42);
  const url = await app.hook("share-link").inputValue();
  const text = "Sur Cent · The secret number 0–100\n█▇ 🎯\nMe 2/8 · Coach 7 · Skill 62/100";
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
  await expect(page.locator(".ranking")).toHaveCount(0);
  const record = Object.keys(await app.storage()).find((key) => key.startsWith("sur-cent:game:"));
  await page.evaluate((key) => localStorage.removeItem(key), record);
  await app.reload();
  await expect(page.getByText("Already played: 2 attempts")).toBeVisible();
  await expect(page.locator(".ranking")).toHaveCount(0);
});
