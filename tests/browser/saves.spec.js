import { fixture, squadBackup } from "./support/fixtures.js";
import { ALEX } from "./support/pages.js";
import { expect, test } from "./support/test.js";

const results = async (app) =>
  Object.entries(await app.storage())
    .filter(([key]) => key.startsWith("sur-cent:results:"))
    .flatMap(([, text]) => JSON.parse(text).games);

test("a reload gives back no attempt, keeps the secret and counts the game once", async ({
  app,
}) => {
  await app.startGame({ difficulty: "hard" });
  await app.guess(50);
  await app.fill({ guess: 4 });
  await app.reload();
  await app.expectFigure("attempts-left", 3);
  await expect(app.field("guess")).toHaveValue("4");
  await app.guess(42);
  await app.reload();
  await app.reload();
  await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
  expect(await results(app)).toHaveLength(1);
  await app.hook("new-game").tap();
  await app.reload();
  await expect(app.field("name")).toHaveValue("Sam");
  await expect(app.page.locator("[value=hard]")).toBeChecked();
});

test("a reload at each step of the creator returns to it, half-typed fields too", async ({
  app,
}) => {
  await app.startPlayer({ total: 900 });
  await app.reload();
  await app.expectFigure("budget-total", 900);
  await app.next();
  for (const fields of [...ALEX.groups, ALEX.season]) {
    const [name] = Object.keys(fields);
    await app.fill({ [name]: "7," });
    await app.reload();
    await expect(app.field(name)).toHaveValue("7,");
    await app.next(fields);
  }
  await app.reload();
  await app.open("#/player");
  await app.expectFigure("rating", "67.9");
  await app.open("#/squad");
  await expect(app.hook("squad-row")).toHaveCount(1);
});

test("abandoning a draft asks first", async ({ app }) => {
  await app.startPlayer();
  await app.button("Start over").tap();
  await app.button("Cancel").tap();
  await app.expectFigure("budget-total", 900);
  await app.button("Start over").tap();
  await app.agree();
  await expect(app.field("name")).toHaveValue("");
});

test("a player can be reopened, edited beside a draft, deleted and brought back", async ({
  app,
}) => {
  await app.createAlex();
  await app.hook("new-player").tap();
  await app.fill({ name: "Half-made" });
  await app.open("#/squad");
  await app.link("Alex").tap();
  await app.edit("Typed season");
  await app.submit({ saves: 20 });
  await app.expectFigure("rating", "70.9");

  await app.open("#/squad");
  await app.button("Delete: Alex").tap();
  await expect(app.hook("squad-row")).toHaveCount(0);
  await app.button("Undo").tap();
  await app.reload();
  await expect(app.hook("squad-row")).toHaveText([/70\.9/]);
  await app.open();
  await app.button("Carry on · Half-made").tap();
  await expect(app.field("name")).toHaveValue("Half-made");
});

test("what version 1 stored opens whole", async ({ app, page }) => {
  await app.open();
  await page.evaluate(
    (saved) => Object.assign(localStorage, saved),
    JSON.parse(fixture("storage-v1.json")),
  );
  await app.reload();
  await app.open("#/guess");
  await app.expectFigure("attempts-left", 6);
  await app.open("#/player");
  await expect(app.field("age")).toHaveValue("1x");
  await app.open("#/squad");
  await expect(app.hook("squad-row").filter({ hasText: "Alex" })).toContainText("67.9");
});

test("two tabs share one game's attempts, keep each other's saves and fall silent", async ({
  app,
  otherTab,
}) => {
  await app.startGame();
  await otherTab.open("#/guess");
  await app.guess(1);
  await otherTab.expectFigure("attempts-left", 7);
  await otherTab.guess(2);
  await app.expectFigure("attempts-left", 6);

  const instant = Date.now() + 500;
  const guessAt = ([instant, guess]) => {
    while (Date.now() < instant);
    const field = document.querySelector("[name=guess]");
    field.value = guess;
    field.dispatchEvent(new Event("input"));
    field.form.requestSubmit();
  };
  await Promise.all([
    app.page.evaluate(guessAt, [instant, 3]),
    otherTab.page.evaluate(guessAt, [instant, 4]),
  ]);
  await app.expectFigure("attempts-left", 4);
  await otherTab.expectFigure("attempts-left", 4);

  await otherTab.createAlex();
  await app.guess(42);
  await app.open("#/squad");
  await expect(app.hook("squad-row")).toHaveCount(1);
  await otherTab.open("#/guess");
  await expect(otherTab.hook("outcome")).toBeVisible();
  expect(await results(app)).toHaveLength(1);

  const hearsAWrite = () =>
    new Promise((heard) => {
      window.onstorage = () => heard(true);
      setTimeout(heard, 700, false);
    });
  expect(await Promise.all([app, otherTab].map(({ page }) => page.evaluate(hearsAWrite)))).toEqual([
    false,
    false,
  ]);
});

const BROKEN_STORAGE = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`other-${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`storage ${fault}: both games play, and the backup has them`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.startGame();
    await expect(page.getByText("Nothing is being kept")).toBeVisible();
    await app.guess(50, 42);
    await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
    await app.createAlex();
    await app.link("Backup").tap();
    const { records } = JSON.parse(await app.exportBackup());
    expect(records.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["player", "results"]));
  });
}

for (const [text, notice] of [
  ['{"v":1,"ki', /damaged/],
  ['{"v":5}', /newer version/],
]) {
  test(`a save that reads ${text} is reported and left as it is`, async ({ app, page }) => {
    await app.createAlex();
    await app.startGame();
    const keys = Object.keys(await app.storage()).filter((key) => /game|name/.test(key));
    await page.evaluate(
      ([keys, text]) => keys.map((key) => localStorage.setItem(key, text)),
      [keys, text],
    );
    await app.reload();
    await expect(page.locator(".notices")).toHaveText(notice);
    await app.startGame();
    await app.guess(50);
    await app.reload();
    await app.expectFigure("attempts-left", 7);
    await app.open("#/squad");
    await expect(app.hook("squad-row")).toHaveCount(1);
    expect(await app.storage()).toMatchObject(Object.fromEntries(keys.map((key) => [key, text])));
    await app.open("#/settings");
    await app.button("Erase everything").tap();
    await app.agree();
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

test("unconfirmed changes to a player are resumed, not saved", async ({ app }) => {
  await app.createAlex();
  await app.edit("Identity");
  await app.fill({ name: "Al" });
  await app.open();
  await app.link("Carry on · Al").tap();
  await app.button("Discard changes").tap();
  await app.agree();
  await expect(app.page.locator("dd").first()).toHaveText("Alex");
});

test("giving up a game that another tab has put away does nothing", async ({ app, otherTab }) => {
  await app.startGame();
  await app.guess(50);
  await app.button("Give up").tap();
  await otherTab.open("#/guess");
  await otherTab.guess(42);
  await otherTab.hook("new-game").tap();
  await app.field("name").waitFor();
  await app.agree();
  expect(await results(app)).toEqual([expect.stringMatching(/ 2$/)]);
});

test("a tab left on the squad reads each player once while another imports them", async ({
  app,
  otherTab,
}) => {
  await otherTab.open("#/squad");
  await otherTab.page.evaluate(() => {
    const { getItem } = Storage.prototype;
    self.reads = 0;
    Storage.prototype.getItem = function (key) {
      self.reads++;
      return getItem.call(this, key);
    };
  });
  await app.importBackup(squadBackup(1000));
  await expect(otherTab.page.getByText("1000 players")).toBeVisible({ timeout: 60_000 });
  expect(await otherTab.page.evaluate(() => self.reads)).toBe(1000);
});
