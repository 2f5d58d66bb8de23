// People's own browsers, keyboards and words.
import { squadBackup } from "../support/fixtures.js";
import { ALEX } from "../support/pages.js";
import { expect, test } from "../support/test.js";

test("names are searched and sorted as people read them", async ({ app }) => {
  const squad = [
    ["Zoé", 9],
    ["Øyvind", 19],
    ["Lecœur", 3],
    ["N’Dala", 4],
    ["Paul", 5],
  ];
  const file = JSON.parse(squadBackup(squad.length));
  for (const [index, [name, number]] of squad.entries())
    Object.assign(file.records[index], { name, number });
  await app.importBackup(JSON.stringify(file));
  await app.open("#/squad");
  const names = app.hook("squad-row").locator("bdi");
  await app.field("order").selectOption("name");
  await expect(names).toHaveText(["Lecœur", "N’Dala", "Øyvind", "Paul", "Zoé"]);
  const found = { "n'dala": "N’Dala", ndala: "N’Dala", lecoeur: "Lecœur", oyv: "Øyvind", 9: "Zoé" };
  for (const [search, name] of Object.entries(found)) {
    await app.fill({ search });
    await expect(names, search).toHaveText([name]);
  }
});

/** Runs in the page: swaps each text node for a copy in a wrapper, as a translator does. */
function translate() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter(
    ({ data, parentElement }) => data.trim() && parentElement.closest("main"),
  )) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}

test("a page translator freezes nothing", async ({ app, otherPhone }) => {
  const moves = [
    (phone) => phone.open("#/guess"),
    (phone) => phone.choose("variant", "liar"),
    (phone) => phone.startGame({ variant: "liar", secret: 20 }),
    ...[50, 75, "x", 60, 60, 20].map((guess) => (phone) => phone.guess(guess)),
    (phone) => phone.startPlayer(),
    (phone) => phone.next(),
    (phone) => phone.fill({ speed: 100, stamina: 100 }),
    (phone) => phone.next(),
    ...ALEX.groups.map((group) => (phone) => phone.next(group)),
    (phone) => phone.hook("simulate").tap(),
    ...[0, 1].map((at) => (phone) => phone.page.locator(".matches li button").nth(at).tap()),
    (phone) => phone.open("#/squad"),
  ];
  const text = ({ page }) => page.locator("main").textContent();
  for (const move of moves) {
    await Promise.all([move(app), move(otherPhone)]);
    await expect(async () => expect(await text(app)).toBe(await text(otherPhone))).toPass({
      timeout: 5000,
    });
    await app.page.evaluate(translate);
  }
});

test("forced colours keep the line, the pips and the slider tracks", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.startGame();
  await app.guess(50);
  const fill = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => getComputedStyle(part).backgroundColor);
  for (const selector of [".zoom .fits", ".pip"]) {
    expect([await fill("html"), "rgba(0, 0, 0, 0)"]).not.toContain(await fill(selector));
  }
  await app.startPlayer();
  await app.next();
  await expect(page.getByRole("slider").first()).toHaveCSS("background-image", /gradient/);
});

test("the unshifted row of a Mac or Belgian AZERTY types digits everywhere", async ({ app }) => {
  const type68 = async (name) => {
    await app.field(name).focus();
    await app.field(name).dispatchEvent("keydown", { key: "§", code: "Digit6" });
    await app.field(name).dispatchEvent("keydown", { key: "!", code: "Digit8" });
    await expect(app.field(name)).toHaveValue("68");
  };
  await app.startGame();
  await type68("guess");
  await app.startPlayer();
  await app.next();
  await type68("speed");
  await app.expectFigure("derived", 22);
});

test("9,999 is a whole number in English", async ({ app }) => {
  await app.open("#/guess");
  await app.rig(1500, 0, 9999);
  await app.submit({ name: "Sam", max: "9,999" });
  await app.guess("1,500");
  await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
});

test("150 in an attribute is flagged as it is typed, and counts as nothing", async ({
  app,
  page,
}) => {
  await app.startPlayer();
  await app.next();
  await app.fill({ stamina: 150 });
  await expect(page.getByText("Stamina: Pick a number from 0 to 100.")).toBeVisible();
  await expect(app.hook("derived")).toHaveText("?");
  await app.button("Stamina: one less").tap();
  await expect(app.field("stamina")).toHaveValue("99");
});

test("a friend's squad address says why it cannot open", async ({ app }) => {
  await app.open("#/SQUAD%2F8000000000");
  await expect(app.alert).toHaveText(/on another phone/);
});

test("home and the archive turn the page at midnight", async ({ app, page, otherTab }) => {
  await page.clock.setFixedTime("2026-12-25T23:59");
  await app.open("#/daily");
  await app.submit({ name: "Sam" });
  await app.guess(35);
  await app.open();
  await otherTab.open("#/archive");
  await expect(app.link("The daily puzzle")).toContainText("Already played");
  await page.clock.setFixedTime("2026-12-26T00:00");
  await expect(app.link("The daily puzzle")).toContainText("one hint may lie");
  await expect(otherTab.link("26 Play")).toBeVisible();
});
