// What was started can be found again, and two copies of a club lose nothing.
import { linesOf } from "../support/lines.js";
import { expect, test } from "../support/test.js";

async function teamLink(phone, club) {
  await phone.foundClub(club);
  return phone.sharedAddress();
}

async function openFriends(phone) {
  await phone.open("#/club");
  await phone.clubTab("League");
  await phone.unfold("Play a friend");
}

test("a friendly waits under its friend until it is finished, then sent", async ({
  app,
  page,
  otherPhone,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
  await app.open(await teamLink(otherPhone, "Les Renards"));
  await app.playToHalfTime();
  await app.choose("plan", "counter");
  await app.reload();
  await expect(page.locator("[name=plan]:checked")).toHaveValue("counter");

  await openFriends(app);
  const friend = page.locator(".friends li", { hasText: "Les Renards" });
  await friend.getByRole("link", { name: "Back to the match" }).press("Enter");
  const score = await app.playSecondHalf();
  await expect(page.locator(".actions .is-due")).toHaveText("Send it back");
  await app.open();
  await expect(app.link("Match to send to Les Renards")).toBeVisible();
  await openFriends(app);
  await expect(friend).toContainText(`Match ${score}`);
  await app.button("Send it back").press("Enter");
  await expect(page.locator(".is-due")).toHaveCount(0);
  await app.open();
  await expect(app.link("Match to send")).toHaveCount(0);
});

test("a new team link asks before it resumes an old match", async ({ app, otherPhone }) => {
  await app.open(await teamLink(otherPhone, "Les Renards"));
  await app.playToHalfTime();
  await otherPhone.clubTab("Team");
  await otherPhone.choose("formation", "1-1-2");
  await app.open(await otherPhone.sharedAddress());
  await app.hook("kick-off").press("Enter");
  await app.button("Play the new team").press("Enter");
  await app.hook("skip").waitFor();
  await openFriends(app);
  await expect(
    app.page.locator(".friends").getByRole("link", { name: "Back to the match" }),
  ).toHaveCount(2);
});

test("a match opened where neither club is says that it counts for nobody", async ({
  app,
  page,
  otherPhone,
}) => {
  await app.open(await teamLink(otherPhone, "Les Renards"));
  await app.playMatch();
  const address = await app.sharedAddress();
  await page.evaluate(() => localStorage.clear());
  await app.open(address);
  await app.reload();
  await expect(page.getByText(/counts for nobody.*installed app/)).toBeInViewport();
  await app.hook("skip").press("Enter");
  await app.hook("final-score").waitFor();
  await expect(app.button("Copy the link")).toBeVisible();
  await otherPhone.open(address);
  await otherPhone.hook("skip").waitFor();
  await expect(otherPhone.page.getByText("counts for nobody")).toHaveCount(0);
});

test("a round that was played on two phones is kept both ways", async ({ app, otherPhone }) => {
  await app.foundClub();
  expect(await otherPhone.importBackup(await app.exportBackup())).toContain(
    "The club Les Lynx is now on this phone",
  );
  const scores = [];
  for (const [phone, formation] of [
    [app, "2-1-1"],
    [otherPhone, "1-1-2"],
  ]) {
    await phone.open("#/club");
    await phone.clubTab("Team");
    await phone.choose("formation", formation);
    scores.push(await phone.playMatch());
  }
  expect(await app.importBackup(await otherPhone.exportBackup())).toContain(
    "Both stories are kept",
  );
  await app.open("#/club");
  const result = app.page.locator(".results a b");
  await expect(result).toHaveText(scores[0]);
  for (const score of scores.toReversed()) {
    await app.button("Switch to the other").press("Enter");
    await app.open("#/club");
    await expect(result).toHaveText(score);
    await expect(app.button("Go on with this one")).toHaveCount(0);
    await app.link("Club options").press("Enter");
  }
});

test("a card goes to the bench of a small squad", async ({ app, page }) => {
  await app.createAlex();
  await app.foundClub();
  await app.clubTab("Team");
  await page.locator("[data-place='0']").press("Enter");
  await app.button("To the bench").press("Enter");
  await expect(page.locator(".line-up")).not.toContainText("Alex");
});

test("on a narrow phone a club's name breaks between words", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.foundClub("Villeurbannaise");
  await app.playMatch();
  expect(await linesOf(page.locator(".versus-board bdi").first())).toBe(1);
});

test("top scorers follow a new name", async ({ app, page }) => {
  // The clock and the draw seed the season, and so who scores in it.
  await page.clock.setFixedTime("2026-12-25T12:00");
  await app.open();
  await app.rig(50, 0, 100);
  await app.importRoster("Name,Position,Budget,Goals\nAda,Forward,960,99\nBob,Midfielder,960,99");
  await app.foundClub();
  for (let round = 0; round < 5; round++) {
    await app.playMatch();
    await app.open("#/club");
  }
  await app.pickRoster("Name\nAdá\nBób");
  for (const [place, row] of [2, 3].entries()) {
    await app.button(`Edit: row ${row}`).press("Enter");
    await app.field("take_name").nth(place).press("Space");
  }
  await app.next();
  await app.hook("squad-row").first().waitFor();
  await app.open("#/club");
  await expect(page.locator("ol.crested [aria-current] bdi").first()).toHaveText(/Adá|Bób/);
});

test("with two clubs a friend's link says which plays, and a match leads on to its own", async ({
  app,
  page,
  otherPhone,
}) => {
  await app.foundClub("Les Lynx");
  await app.playMatch();
  const match = new URL(page.url()).hash;
  await app.open("#/club/new");
  await app.next({ club: "Les Ours" });
  await app.open(await teamLink(otherPhone, "Les Renards"));
  await expect(page.getByText(/You play with .?Les Ours/)).toBeInViewport();
  await app.open(match);
  await app.button("Next match").press("Enter");
  await expect(page.locator("h1")).toContainText("Les Lynx");

  await app.open(await otherPhone.sharedAddress());
  await app.button("Switch to Les Ours").press("Enter");
  await app.playMatch();
  await otherPhone.open(await app.sharedAddress());
  await openFriends(otherPhone);
  const friend = otherPhone.page.locator(".friends li", { hasText: "Les Ours" });
  await friend.getByRole("link", { name: "Match received" }).press("Enter");
  await expect(otherPhone.button("Watch the match")).toBeVisible();
});

test("a club cannot take a rival's name", async ({ app, page }) => {
  await app.foundClub();
  const rival = await page.locator(".scouting bdi").last().textContent();
  await app.open("#/club/new");
  await app.next({ club: rival.toUpperCase() });
  await expect(app.alert).toContainText("A club in the league has that name");
});
