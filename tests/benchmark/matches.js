// What five-a-side costs: a frame of a match, and a long career.
import { fixture } from "../browser/support/fixtures.js";
import { median, newPhone, percentile, report, reportRatio } from "./phone.js";
import { opening, scaling, starting } from "./play.js";

const FRAME_MICROSECONDS = 1e6 / 60;

/** The main thread's busy time in each sixtieth of a second of a trace, in ms. */
function workPerFrame(trace) {
  const mainThreads = trace.filter(({ args }) => args?.name === "CrRendererMain");
  const tasksOf = ({ pid, tid }) =>
    trace.filter(
      (task) => task.name === "RunTask" && task.pid === pid && task.tid === tid && task.dur,
    );
  const [tasks] = mainThreads.map(tasksOf).toSorted((one, other) => other.length - one.length);
  const start = Math.min(...tasks.map(({ ts }) => ts));
  const work = [];
  for (const { ts, dur } of tasks) {
    const frame = Math.floor((ts - start) / FRAME_MICROSECONDS);
    work[frame] = (work[frame] ?? 0) + dur / 1000;
  }
  return Array.from(work, (milliseconds) => milliseconds ?? 0);
}

export async function matchFrames(browser, site) {
  const phone = await newPhone(browser, site.url);
  await phone.open(`#/m/${JSON.parse(fixture("club-v2.json")).match}`);
  await phone.slowDown();
  await browser.startTracing(phone.page, { categories: ["disabled-by-default-devtools.timeline"] });
  // Playwright's own waiting would run in the page.
  await phone.page.waitForTimeout(30_000);
  const work = workPerFrame(JSON.parse(await browser.stopTracing()).traceEvents);
  await phone.page.context().close();
  const busy = work.filter((milliseconds) => milliseconds > 0);
  const [usual, slow, whenBusy] = [median(work), percentile(work, 0.95), median(busy)];
  report(
    "main-thread work in the median frame of a match",
    `${usual.toFixed(1)} ms (95th percentile ${slow.toFixed(1)} ms; median ${whenBusy.toFixed(1)} ms in the ${busy.length} of ${work.length} frames with any)`,
    "< 8 ms",
    usual < 8,
  );
}

/** Plays through the app, so that the backup is what a player would have. */
async function career(browser, site, matches) {
  const phone = await newPhone(browser, site.url, { reducedMotion: "reduce" });
  await phone.foundClub();
  for (let match = 0; match < matches; match++) {
    await phone.playMatch();
    await phone.open("#/club");
  }
  const backup = JSON.parse(await phone.exportBackup());
  await phone.page.context().close();
  return backup;
}

export async function seasons(browser, site) {
  const [short, long] = [await career(browser, site, 4), await career(browser, site, 29)];
  // After six seasons as many matches are kept as ever will be, and a season only adds its finish.
  const club = long.records.find(({ kind }) => kind === "club");
  club.finishes = Array.from({ length: 99 }, (_, season) => club.finishes[season % 5]);
  const backups = [short, long].map((backup) => JSON.stringify(backup));
  for (const [what, measure] of [
    ["starting after a hundred seasons ÷ one", starting],
    ["opening their club ÷ one season's", opening("#/club", ".scouting")],
  ]) {
    reportRatio(what, await scaling(browser, site, backups, measure), 1.2);
  }
}
