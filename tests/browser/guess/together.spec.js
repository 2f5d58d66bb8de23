// Several people on one phone, and a game for a group.
import { fixture } from "../support/fixtures.js";
import { scanned } from "../support/scanner.js";
import { expect, test } from "../support/test.js";

const { dailies } = JSON.parse(fixture("puzzles-v1.json"));
const { secret } = dailies.find(({ date }) => date === "2026-12-25");

const ranking = (app) => app.page.locator(".ranking li");

async function scanDialog(app, button = "QR code") {
  await app.button(button).tap();
  await app.page.getByRole("dialog").getByRole("img", { name: "QR code" }).waitFor();
  const text = await scanned(app.page);
  await app.button("Close").tap();
  // The dialog goes once the browser has stepped back from its entry in the history.
  await app.page.locator("dialog.qr").waitFor({ state: "detached" });
  return text;
}

test("a second child has their own daily and streak, two taps away", async ({
  app,
  page,
  otherTab,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await app.open("#/daily");
  await app.submit({ name: "Sam" });
  await app.guess(secret);
  await app.open();
  await expect(page.locator("[href='#/people']")).toHaveCount(0);

  await app.open("#/settings");
  await app.link("Share this phone").tap();
  await app.submit({ name: "sam" });
  await expect(app.alert).toContainText("Someone here has that name");
  await app.submit({ name: "Zoé" });
  await app.open();
  await app.link("Zoé is playing").tap();
  await app.button("Sam").tap();
  await otherTab.open("#/daily");
  await expect(otherTab.page.getByText(/Sam.* has played this puzzle/)).toBeVisible();
  await expect(otherTab.hook("secret")).toHaveCount(0);
  await otherTab.button("See the result").tap();
  await otherTab.hook("secret").waitFor();
  await app.open();
  await app.link("Sam is playing").tap();
  await app.button("Zoé").tap();
  await app.expectFigure("streak", 0);
  await expect(otherTab.hook("secret")).toHaveCount(0);
  await app.open("#/daily");
  await app.expectFigure("attempts-left", 10);
  await app.guess((secret + 1) % 101, secret);
  await expect(ranking(app)).toHaveText(["1 Sam 1 attempt", "2 Zoé 2 attempts"]);

  await app.open("#/people");
  await app.button("Rename: Sam").tap();
  await app.field("new_name").fill("Samuel");
  await app.field("new_name").press("Enter");
  await app.button("Delete: Zoé").tap();
  await app.agree();
  await app.open();
  await expect(page.getByText("Hello, Samuel!")).toBeVisible();
  await app.expectFigure("streak", 1);
});

test("another name on the form is offered games of its own", async ({ app, page }) => {
  await app.startGame({ secret: 42 });
  await app.guess(42);
  await app.hook("new-game").tap();
  await app.fill({ name: "Zoé" });
  await app.button(/^Not .*Sam/).tap();
  await expect(page.getByRole("link", { name: /Zoé.* is playing/ })).toBeVisible();
  await app.open("#/people");
  await expect(page.locator(".people li")).toHaveCount(2);
});

test("a link opened in another's turn waits, and a switch leads back to it", async ({ app }) => {
  const [{ code, secret }] = JSON.parse(fixture("puzzles-v1.json")).challenges;
  await app.open("#/people");
  for (const name of ["Bo", "Zoé", "Sam"]) await app.next({ name });
  await app.open(`#/c/${code}`);
  await app.guess(secret);
  await app.reload();
  await app.link("Someone else’s turn").tap();
  await app.button("Bo").tap();
  await expect(app.page.locator(".challenger")).toBeVisible();
  await expect(app.hook("secret")).toHaveCount(0);
  await app.open("#/people");
  await app.button("Zoé").tap();
  await expect(app.link("challenges you")).toBeVisible();
});

test("a host passes the phone and shares the link, and one ranking holds everyone", async ({
  app,
  page,
  otherPhone,
}) => {
  await app.open("#/host");
  await app.submit({ name: "Papa", secret: 101 });
  await expect(app.alert).toHaveText("Pick a number from 0 to 100.");
  await app.submit({ secret: 73 });
  const link = await app.hook("share-link").inputValue();
  expect(await page.locator("main").innerText()).not.toContain("73");
  expect(await scanDialog(app, "Full screen")).toBe(link);

  for (const [player, guesses] of [
    ["Sam", [50, 75, 73]],
    ["Zoé", [73]],
  ]) {
    await app.submit({ player });
    await expect(page.locator(".challenger")).toContainText("Papa challenges you");
    await app.guess(...guesses);
    await app.hook("secret").waitFor();
    // Whoever opens the address next must not find the secret there.
    await (player === "Sam" ? app.button("Next player").tap() : app.reload());
    await expect(app.hook("secret")).toHaveCount(0);
  }
  await app.submit({ player: "sam" });
  await expect(app.alert).toContainText("Someone here has that name");
  await otherPhone.page.goto(link);
  await otherPhone.submit({ name: "Sam" });
  await otherPhone.guess(1, 2, 73);
  await page.goto(await otherPhone.hook("share-link").inputValue());
  await app.open();
  await app.link("Group game · Papa").tap();
  await app.reload();
  await expect(ranking(app)).toHaveText([
    "1 Zoé 1 attempt 46/100",
    /^2 Sam\b.* 3 attempts 70\/100$/,
    /^3 .?Sam\b.*\d{3}.* 3 attempts 16\/100$/,
  ]);
});

test("a host's own link deals them no game", async ({ app, page }) => {
  await app.startGame();
  await app.open("#/host");
  await app.submit({ secret: 7 });
  await page.goto(await app.hook("share-link").inputValue());
  await expect(page).toHaveURL(/#\/host\/\w+$/);
  await expect(app.field("guess")).toHaveCount(0);
});

test("a card's link and a match's scan at 320 px", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.createAlex();
  await app.unfoldMore();
  expect(await scanDialog(app)).toBe(await app.hook("share-link").inputValue());
  await app.foundClub();
  await app.playMatch();
  await app.unfold("The match in figures");
  expect(await scanDialog(app)).toBe(await app.hook("share-link").inputValue());
});
