// How quickly the running app answers.
import { serve } from "../../scripts/lib/pages-server.js";
import { squadBackup } from "../browser/support/fixtures.js";
import { interleaved, median, newPhone, percentile, reportRatio } from "./phone.js";

/** How many of the baseline's taps a new screen may take. */
const SCREEN_LIMIT = 3;

/** Times each `type` event, from the moment of the input to the next paint. */
async function delaysOf({ page }, type, act) {
  await page.evaluate((type) => {
    self.delays = [];
    self.timing = new AbortController();
    const time = ({ timeStamp }) => delays.push(nextPaint().then((painted) => painted - timeStamp));
    addEventListener(type, time, { capture: true, signal: timing.signal });
  }, type);
  await act();
  return page.evaluate(() => {
    timing.abort();
    return Promise.all(delays);
  });
}

/** Taps at a person's pace, with none of Playwright's own work in the page meanwhile. */
async function tap({ page }, locator) {
  await page.waitForTimeout(400);
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(150);
}

/** What the browser alone makes a tap cost on this machine: the baseline adds a line to a list. */
async function baselineTaps(browser) {
  const baseline = await serve("target/baseline/dist");
  const phone = await newPhone(browser, baseline.url);
  await phone.page.goto(baseline.url);
  await phone.slowDown();
  const taps = [];
  for (let game = 0; game < 3; game++) {
    await phone.page.reload();
    await phone.fill({ guess: 50 });
    const play = async () => {
      for (let guess = 0; guess < 7; guess++) await tap(phone, phone.button("Guess"));
    };
    taps.push(...(await delaysOf(phone, "click", play)));
  }
  await phone.page.context().close();
  await baseline.close();
  return taps;
}

function spread(delays) {
  const [slow, usual] = [percentile(delays, 0.95), median(delays)].map(Math.round);
  return `${slow} ms (median ${usual} ms, of ${delays.length})`;
}

/** The delays of a drag to and fro along the first range field. */
async function dragging(phone) {
  const { page } = phone;
  const { x, y, width, height } = await page.getByRole("slider").first().boundingBox();
  return delaysOf(phone, "pointermove", async () => {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    for (let move = 0; move < 80; move++) {
      await page.mouse.move(x + width * (0.1 + (move % 40) / 50), y + height / 2);
      await page.waitForTimeout(50);
    }
    await page.mouse.up();
  });
}

export async function inputs(browser, site) {
  const phone = await newPhone(browser, site.url);
  const { page } = phone;
  const submit = page.locator("[type=submit]");
  await phone.startGame({ variant: "liar", secret: 42 });
  await phone.slowDown();
  const taps = await delaysOf(phone, "click", async () => {
    for (const guess of [50, 25, 75, 37, 12, 62, 44, 31, 40, 43]) {
      for (const digit of `${guess}`) await tap(phone, phone.button(digit));
      await tap(phone, submit);
    }
  });
  await phone.startPlayer();
  const steps = await delaysOf(phone, "click", () => tap(phone, submit));
  taps.push(
    ...(await delaysOf(phone, "click", async () => {
      for (let press = 0; press < 24; press++)
        await tap(phone, page.locator(".attribute button").nth(press % 6));
      await tap(phone, phone.button("Even out"));
    })),
  );
  const moves = await dragging(phone);
  await phone.button("Even out").tap();
  steps.push(
    ...(await delaysOf(phone, "click", async () => {
      for (let step = 0; step < 5; step++) await tap(phone, submit);
    })),
  );
  await phone.open("#/shootout");
  const aims = await dragging(phone);
  await page.context().close();
  const baseline = await baselineTaps(browser);
  console.log(`| the baseline's own tap to paint, 95th percentile | ${spread(baseline)} | | |`);
  for (const [what, delays] of [
    ["a tap on a screen", taps],
    ["a slider move", moves],
    ["a drag of the aim", aims],
  ]) {
    const slowest = [delays, baseline].map((times) => percentile(times, 0.95));
    reportRatio(`${what} ÷ the baseline's tap, 95th percentiles`, slowest, 2);
  }
  reportScreen("a tap that opens a step", median(steps), baseline);
}

export async function review(browser, site) {
  const finish = (name, setUp, misses) => async () => {
    const phone = await newPhone(browser, site.url);
    await phone.open("#/guess");
    await setUp(phone);
    await phone.rig(0, 0, 9999);
    await phone.submit({ name: "Sam" });
    await phone.guess(...misses);
    await phone.fill({ guess: 0 });
    await phone.page.waitForTimeout(600); // no person finishes a game in half a second
    await phone.slowDown();
    const [delay] = await delaysOf(phone, "click", () =>
      tap(phone, phone.page.locator("[type=submit]")),
    );
    await phone.page.locator(".review").first().waitFor();
    await phone.page.context().close();
    return { [name]: delay };
  };
  const times = await interleaved(5, [
    finish(
      "the liar, 12 guesses",
      (phone) => phone.choose("variant", "liar"),
      [99, 98, 97, 96, 95, 94, 93, 92, 91, 90, 89],
    ),
    finish(
      "0 to 9,999, 8 guesses",
      (phone) => phone.fill({ max: 9999 }),
      [9999, 9998, 9997, 9996, 9995, 9994, 9993],
    ),
  ]);
  const baseline = await baselineTaps(browser);
  for (const [game, time] of Object.entries(times)) {
    reportScreen(`last tap to the result: ${game}`, time, baseline);
  }
}

function reportScreen(what, time, baseline) {
  reportRatio(`${what} ÷ the baseline's tap`, [time, median(baseline)], SCREEN_LIMIT);
}

/** Each screen's first opening in a visit, on a phone with a squad, a club and a month of dailies. */
export async function screens(browser, site) {
  const phone = await newPhone(browser, site.url);
  await phone.importBackup(squadBackup(14));
  await phone.importBackup(dailyBackup(25));
  await phone.foundClub();
  await phone.startGame();
  await phone.slowDown();
  const measures = [
    ["#/daily", ".play"],
    ["#/archive", ".days"],
    ["#/stats", ".modes"],
    ["#/host", "[name=secret]"],
    ["#/people", ".people"],
    ["#/club", ".scouting"],
    ["#/squad", ".squad a"],
    ["#/squad/a000000001", ".card"],
    ["#/squad/import", ".source"],
    ["#/squad/season", ".tallies"],
    ["#/squad/kit", ".team-kit"],
    ["#/squad/print", ".papers"],
  ].map(([address, selector]) => async () => ({
    [address]: await opening(address, selector)(phone),
  }));
  const times = await interleaved(5, measures);
  await phone.page.context().close();
  const baseline = await baselineTaps(browser);
  for (const [address, time] of Object.entries(times)) {
    reportScreen(`opening \`${address}\``, time, baseline);
  }
}

function dailyBackup(days) {
  const months = {};
  for (let number = 1; number <= days; number++) {
    const noon = new Date(Date.UTC(2026, 11, number, 12));
    const month = noon.toISOString().slice(0, 7);
    months[month] = [
      ...(months[month] ?? []),
      `${number.toString(16).padStart(10, "0")} d ${noon / 1000} 9`,
    ];
  }
  const records = Object.entries(months).map(([id, games]) => ({
    v: 1,
    kind: "results",
    id,
    games,
  }));
  return JSON.stringify({ format: "sur-cent-backup", version: 1, records });
}

/** Two phones, with a small and a large backup, do the same thing in turn. */
export async function scaling(browser, site, backups, measure) {
  const phones = [];
  for (const backup of backups) {
    const phone = await newPhone(browser, site.url);
    await phone.importBackup(backup);
    phones.push(phone);
  }
  const timed = (phone, index) => async () => {
    await phone.slowDown();
    const time = await measure(phone);
    await phone.slowDown(1);
    return { [index]: time };
  };
  // Slowed down, the same screen takes from 60 to 300 ms, so a ratio needs many runs.
  const times = await interleaved(21, phones.map(timed));
  for (const { page } of phones) await page.context().close();
  return [times[1], times[0]];
}

export const opening = (address, selector) => async (phone) => {
  await phone.open();
  await phone.reload();
  await phone.page.waitForTimeout(1500);
  return phone.page.evaluate(
    async ([address, selector]) => {
      const [start, painted] = [performance.now(), paintOf(selector)];
      location.hash = address;
      return (await painted) - start;
    },
    [address, selector],
  );
};

export async function starting(phone) {
  await phone.open();
  await phone.reload();
  return phone.page.evaluate(() => self.playable);
}

export async function growth(browser, site) {
  const squads = [squadBackup(50), squadBackup(500)];
  reportRatio(
    "opening a squad of 500 ÷ of 50",
    await scaling(browser, site, squads, opening("#/squad", ".squad a")),
    2,
  );
  const histories = [dailyBackup(1), dailyBackup(3653)];
  reportRatio(
    "starting after ten years of dailies ÷ one day",
    await scaling(browser, site, histories, starting),
    1.2,
  );
  reportRatio(
    "opening their statistics ÷ one day's",
    await scaling(browser, site, histories, opening("#/stats", ".chart")),
    1.2,
  );
}
