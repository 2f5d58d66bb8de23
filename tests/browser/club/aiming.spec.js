import { fixture } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const minute = (app) => app.page.locator(".versus-board small").textContent().then(Number.parseInt);

test.beforeEach(({ page }) => page.clock.install());

test("an aimed friendly counts its goals, says who aimed, and replays the same", async ({
  app,
  otherPhone,
}) => {
  await otherPhone.foundClub("Les Lynx");
  await app.open(await otherPhone.sharedAddress());
  await app.hook("kick-off").press("Enter");
  const shots = [];
  while (await app.runToShot()) {
    await expect(app.hook("keeper")).toHaveAttribute("data-value", /^(habit|wall)$/);
    shots.push((await app.takeShot()).outcome);
    await app.hook("play-on").press("Enter");
  }
  const goals = shots.filter((outcome) => outcome === "goal").length;
  await app.expectFigure("final-score", goals);
  const address = await app.sharedAddress();
  expect(address.length).toBeLessThan(830);
  await otherPhone.open(address);
  await otherPhone.hook("skip").press("Enter");
  await expect(otherPhone.hook("final-score")).toHaveText(
    await app.hook("final-score").textContent(),
  );
  await expect(
    otherPhone.page.getByText(`My team aimed ${shots.length} of ${shots.length} shot`),
  ).toContainText("Les Lynx did not aim.");
});

test("a shot waits with its touches through a reload and in a second tab, until skip settles it", async ({
  app,
  otherTab,
  page,
}) => {
  await app.open();
  await app.rig(7, 0, 100);
  await app.foundClub();
  await app.playToFirstShot();
  await app.shootAt(0);
  const shot = await page.locator(".bubble").innerText();
  await page.clock.runFor(60_000);
  await app.reload();
  await otherTab.open(new URL(page.url()).hash);
  for (const tab of [app, otherTab]) {
    await tab.expectFigure("attempts-left", 2);
    expect(await tab.page.locator(".bubble").innerText()).toBe(shot);
  }
  await otherTab.hook("skip").press("Enter");
  await expect(app.hook("shoot")).toHaveCount(0);
});

test("the player keeps goal, and a reload neither moves the gap nor changes the search", async ({
  app,
  page,
}) => {
  await app.open();
  // A match is drawn from the dice and the time. This one has a shot to face in each half.
  await app.rig(7, 0, 100);
  await page.clock.setFixedTime("2026-12-21T12:00:00Z");
  await app.foundClub();
  await app.hook("kick-off").press("Enter");
  await app.hook("skip").waitFor();
  await page.clock.setSystemTime("2026-12-21T12:00:01Z");
  expect(await app.runToShot("hide-gap")).toBe(true);
  await expect(page.locator("#speech")).toContainText(/The crosses: \d+, \d+/);
  await app.hideGap(0);
  await expect(app.hook("shot")).toHaveText(/The gap was from 0 to \d+\.$/);
  const ending = await page.locator(".bubble").innerText();
  await app.reload();
  await expect(app.hook("play-on")).toBeVisible();
  expect(await page.locator(".bubble").innerText()).toBe(ending);
  await expect(app.field("gap")).toHaveCount(0);
  await app.hook("skip").press("Enter");
  await app.hook("kick-off").press("Enter");
  expect(await app.runToShot("hide-gap"), "once in each half").toBe(true);
  await expect(page.locator("#speech")).toContainText("Avoid your last hiding place, 0 to");
  await app.hook("skip").press("Enter");
  await expect(app.hook("final-score")).toBeVisible();
});

test("with aiming turned off, a match runs to its end by itself", async ({ app }) => {
  await app.open("#/settings");
  await app.field("aim_shots").uncheck();
  await app.foundClub();
  await app.hook("kick-off").press("Enter");
  await expect(app.button("Aim")).toHaveAttribute("aria-pressed", "false");
  while (!(await app.hook("final-score").count())) {
    await expect(app.page.locator(".scene")).toHaveCount(0);
    if (await app.hook("kick-off").count()) await app.hook("kick-off").press("Enter");
    await app.page.clock.runFor(900);
  }
});

test("a match waits while its tab is hidden, holds the screen awake, and a replay resumes", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => {
      locks++;
      return { release: () => locks-- };
    };
  });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.open(`#/m/${JSON.parse(fixture("club-v2.json")).match}`);
  await app.hook("kick-off").press("Enter");
  while ((await minute(app)) < 10) await page.clock.runFor(900);
  expect(await page.evaluate(() => locks)).toBe(1);
  await setHidden(true);
  const left = await minute(app);
  await page.clock.runFor(20_000);
  expect([await minute(app), await page.evaluate(() => locks)]).toEqual([left, 0]);
  await setHidden(false);
  await app.reload();
  await app.hook("kick-off").press("Enter");
  expect(await minute(app)).toBeGreaterThanOrEqual(left);
  await app.hook("skip").press("Enter");
  await expect(app.hook("final-score")).toHaveText("7–4");
  expect(await page.evaluate(() => locks)).toBe(0);
});
