import { expect, test } from "../support/test.js";
import { doubleTap, swipe } from "../support/touch.js";

/** Takes a shot at a gap that is known to be around 70, and goes on. */
async function shoot(app, scores) {
  for (const aim of scores ? [70] : [0, 1, 2]) await app.shootAt(aim);
  await expect(app.hook("shot")).toHaveAttribute("data-value", scores ? "goal" : "saved");
  await app.hook("play-on").press("Enter");
}

async function takeFiveShots(app, goals) {
  for (let shot = 0; shot < 5; shot++) await shoot(app, shot < goals);
}

async function hideFiveGaps(app) {
  for (let gap = 1; gap <= 5; gap++) {
    await expect(app.page.locator(".prompt")).toHaveText(`Hide gap ${gap} of 5`);
    await app.hideGap(70);
  }
}

test("two play on one phone, behind a cover that a reload does not lift", async ({ app, page }) => {
  await app.open("#/duel");
  await app.hook("same-phone").tap();
  const { width } = await app.hook("gap").boundingBox();
  await swipe(app.hook("gap"), 10.5 / 101, [(60 * width) / 101, 10]);
  await expect(app.field("gap")).toHaveValue("70");
  await doubleTap(app.hook("hide-gap"));
  for (const reload of [false, true]) {
    if (reload) await app.reload();
    await expect(page.getByRole("heading", { name: "Pass the phone to Orange" })).toBeFocused();
    await expect(page.locator(".scene")).toHaveCount(0);
  }
  await app.hook("play-on").press("Enter");
  await expect(page.locator(".band.gap")).toHaveCount(0);
  await app.shootAt(0);
  await app.reload();
  await app.expectFigure("attempts-left", 2);
  await shoot(app, true);
  // Orange scores every shot, and Blue only the first two.
  for (let turn = 1; turn < 10; turn++) {
    await app.hideGap(70);
    await app.hook("play-on").press("Enter");
    await shoot(app, turn % 2 === 0 || turn < 4);
  }
  await expect(app.hook("final-score")).toHaveText("2–5");
  await expect(page.locator(".outcome h2")).toHaveText("Orange wins!");
});

test("by link, both phones end on one result, which counts once", async ({ app, otherPhone }) => {
  await app.open("#/duel");
  await app.hook("by-link").tap();
  await hideFiveGaps(app);
  const invitation = await app.sharedAddress();
  await otherPhone.open(invitation);
  await takeFiveShots(otherPhone, 2);
  await hideFiveGaps(otherPhone);
  const answer = await otherPhone.sharedAddress();
  await app.open(answer);
  await takeFiveShots(app, 4);
  const result = await app.sharedAddress();
  for (const [phone, record] of [
    [app, "1 won, 0 drawn, 0 lost"],
    [otherPhone, "0 won, 0 drawn, 1 lost"],
  ]) {
    for (const link of [result, answer, result]) {
      await phone.open(link);
      await expect(phone.hook("final-score")).toHaveText("4–2");
    }
    await phone.open("#/duel");
    await expect(phone.page.getByText(record)).toBeVisible();
  }
  await app.page.evaluate(() => localStorage.clear());
  await app.reload();
  await app.open(answer);
  await expect(app.alert).toHaveText(/did not begin in this browser/);
  await app.open(invitation.slice(0, -3));
  await expect(app.alert).toHaveText(/cut/);
});
