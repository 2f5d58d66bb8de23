import { fixture } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const { dailies } = JSON.parse(fixture("puzzles-v1.json"));
const secretOn = (day) => dailies.find(({ date }) => date === day).secret;

test.use({ timezoneId: "Europe/Paris" });

async function openDaily(app, time) {
  await app.page.clock.setFixedTime(time);
  await app.open("#/daily");
  await app.submit({ name: "Sam" });
  await app.expectFigure("attempts-left", 10);
}

test("each date has its pinned puzzle, and the name is asked once", async ({ app, page }) => {
  await openDaily(app, "2036-12-01T12:00+01:00");
  // The native tests hold every pin.
  const shown = [dailies.find(({ lie }) => lie), dailies.at(-1)];
  for (const { date, number, secret, lie } of shown) {
    await app.open(`#/daily/${date}`);
    await expect(page.locator("h1")).toHaveText(`Puzzle #${number}`);
    await app.guess(...Array(6).fill((secret + 1) % 101), secret);
    await expect(page.locator("main")).toContainText(
      lie ? `Hint ${lie} was the lie` : "No hint lied",
    );
  }
  await app.expectFigure("streak", 1);
});

for (const [timezoneId, time] of [
  ["Pacific/Kiritimati", "00:30+14:00"],
  ["Pacific/Pago_Pago", "23:30-11:00"],
]) {
  test.describe(() => {
    test.use({ timezoneId });

    test(`29 February is the same puzzle in ${timezoneId}, once`, async ({ app }) => {
      await openDaily(app, `2028-02-29T${time}`);
      await app.guess(secretOn("2028-02-29"));
      await app.reload();
      await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
      await expect(app.hook("outcome")).toContainText("Found in 1 attempt");
      await expect(app.page.locator(".actions .primary")).toHaveText("Share");
      await expect(app.page.locator(".week a")).toHaveCount(7);
      await expect(app.page.locator(".week a").last()).toHaveText(/^Tue\s+won$/);
    });
  });
}

test("begun at 23:59 and won at 00:01, it counts for the old year", async ({ app, page }) => {
  await openDaily(app, "2026-12-31T23:59+01:00");
  await app.guess((secretOn("2026-12-31") + 1) % 101);
  await page.clock.setFixedTime("2027-01-01T00:01+01:00");
  await app.open("?reloaded#/daily");
  await app.expectFigure("attempts-left", 9);
  await app.guess(secretOn("2026-12-31"));
  await app.reload();
  await app.expectFigure("streak", 1);
  await app.link("Play today’s puzzle").tap();
  await app.expectFigure("attempts-left", 10);
  await app.guess(secretOn("2027-01-01"));
  await app.expectFigure("streak", 2);
});

test("the countdown knows a 23-hour day, and ends on the next puzzle", async ({ app, page }) => {
  await openDaily(app, "2027-03-28T00:30+01:00");
  await app.guess(secretOn("2027-03-28"));
  await expect(page.getByRole("timer")).toHaveText("22:30:00");
  await page.clock.setFixedTime("2027-03-29T00:00+02:00");
  await expect(app.link("Play today’s puzzle")).toBeVisible();
});

test("a past day leaves the streak alone, and a future one is not open", async ({ app, page }) => {
  await openDaily(app, "2026-12-25T12:00+01:00");
  await app.guess(secretOn("2026-12-25"));
  await app.link("Past days").tap();
  await app.link("24 Play").tap();
  await app.guess(secretOn("2026-12-24"));
  await app.expectFigure("streak", 1);
  await app.open("#/stats");
  await expect(page.locator(".modes h2")).toHaveText([
    "Your skill, out of 100",
    "Daily puzzle",
    "Past days",
  ]);
  await expect(page.locator(".figures").nth(1)).toHaveText(
    "1 played100% found1 current streak1 best streak",
  );
  for (const date of ["2026-12-26", "2026-11-30"]) {
    await app.open(`#/daily/${date}`);
    await expect(app.alert).toHaveText(/no puzzle for that day/);
  }
});

test("a newcomer is told the rules, and then when the lie is spent", async ({ app, page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await app.open("#/daily");
  await expect(page.locator("form")).toContainText(/0 to 100, in 10 attempts.*may be a lie/);
  await app.submit({ name: "Sam" });
  const news = page.getByText("One hint has lied");
  await app.guess(50, 30);
  await app.expectFigure("attempts-left", 8);
  await expect(news).toHaveCount(0);
  await app.guess(30);
  await expect(news).toBeVisible();
});

test("the calendar tells four results apart, dates its puzzles and keeps its month", async ({
  app,
  page,
}) => {
  await openDaily(app, "2026-12-25T12:00+01:00");
  await app.guess(secretOn("2026-12-25"));
  await page.clock.setFixedTime("2027-01-10T12:00+01:00");
  const miss = (day) => (secretOn(day) + 1) % 101;
  for (const [day, guesses] of [
    ["2026-12-24", [secretOn("2026-12-24")]],
    ["2026-12-31", Array(10).fill(miss("2026-12-31"))],
    ["2026-12-01", [miss("2026-12-01")]],
  ]) {
    await app.open(`#/daily/${day}`);
    await expect(page.locator("hgroup p")).toHaveText(`${Number(day.slice(-2))} December 2026`);
    await app.guess(...guesses);
  }
  await app.open("#/archive");
  await app.button("Previous month").tap();
  const marked = page.locator(".days [data-value]");
  await expect(marked).toHaveText([/^1 +begun/, /^24 +won late/, /^25 +won$/, /^31 +lost/]);
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(marked.nth(1))).toBe(await left(page.getByText("Thu")));
  await marked.first().tap();
  await app.field("guess").waitFor();
  await page.goBack();
  await app.reload();
  await expect(page.locator(".month h2")).toHaveText("December 2026");
});
