// Visits every screen, in any language, and calls `stop(name)` at each.
import { fixture } from "./fixtures.js";
import { ALEX } from "./pages.js";
import { twoColourJpeg } from "./pictures.js";

export const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
];

async function unfoldAll({ page }) {
  const folded = page.locator("details:not([open]) > summary");
  while (await folded.count()) await folded.first().press("Enter");
}

async function guessing(app, stop) {
  await app.open("#/daily");
  await stop("invitation");
  await app.open("#/guess");
  await stop("setup");
  await app.startGame({ secret: 42 });
  await app.guess(50, 25);
  await app.fill({ guess: 37 });
  await stop("guess");
  await app.guess(37, 46, "4,5");
  await stop("guess-refused");
  await app.page.locator(".bar button").last().tap();
  await stop("question");
  await app.page.keyboard.press("Escape");
  await app.guess(42);
  await app.page.locator(".review summary").waitFor();
  await stop("won");
}

async function puzzles(app, stop) {
  const [{ code }] = JSON.parse(fixture("puzzles-v1.json")).challenges;
  await app.open(`#/c/${code}`);
  await app.guess(50, 25, 42);
  await stop("challenge");
  await app.open(`#/c/${code}0`);
  await stop("broken-link");
  await app.open("#/daily");
  await stop("lesson");
  await app.guess(50, 30, 70);
  await stop("liar");
  await app.guess(1, 2, 3, 4, 5, 6);
  await stop("liar-late");
  await app.guess(7);
  await app.page.locator(".review summary").press("Enter");
  await stop("daily-lost");
  for (const screen of ["archive", "stats"]) {
    await app.open(`#/${screen}`);
    await stop(screen);
  }
}

async function creating(app, stop) {
  await app.startPlayer();
  await stop("budget");
  await app.page.locator(".presets button").first().tap();
  await app.hook("choose-total").tap();
  await stop("style");
  await app.page.goBack();
  await app.field("age").waitFor();
  await stop("identity");
  await app.hook("load-example").tap();
  await stop("example");
  await app.page.goBack();
  await app.next();
  await app.next();
  await app.fill(ALEX.groups[0]);
  await stop("group");
  await app.next({ speed: 100, stamina: 100 });
  await stop("group-refused");
  for (const group of ALEX.groups) await app.next(group);
  await app.fill(ALEX.season);
  await stop("season");
  await app.hook("simulate").tap();
  await app.page.locator(".matches li button").first().tap();
  await stop("simulated");
  await app.next(ALEX.season);
  await stop("sheet");
  await app.page.locator(".working").waitFor({ state: "attached" });
  await unfoldAll(app);
  await stop("sheet-unfolded");
  await app.field("photo").setInputFiles(await twoColourJpeg(app.page));
  await app.page.locator(".framer").waitFor();
  await stop("photo");
  await app.page.getByRole("button", { name: /(Remove the|Retirer la) photo/ }).tap();
}

async function comparing(app, stop) {
  await app.open(`#/p/${JSON.parse(fixture("players-v1.json")).alex}`);
  await stop("shared-sheet");
  await app.page.locator(".actions button").first().tap();
  await app.open(`#/p/${JSON.parse(fixture("players-v2.json")).alex}`);
  await stop("other-version");
  const others = [
    ["Inès", "forward", 950, "#1d4ed8", "stripes"],
    ["Yanis", "midfielder", 800, "#e63946", "sash"],
    ["Maximilienne-Éléonore du Verge", "defender", 725, "#ffd23f", "hoops"],
  ];
  for (const [name, position, total, shirt, pattern] of others) {
    await app.open("#/squad");
    await app.hook("new-player").tap();
    await app.startPlayer({ name, position, total, number: (total % 23) + 1 });
    await app.page.locator(".presets button").first().tap();
    for (let step = 0; step < 5; step++) await app.next();
    await app.hook("simulate").tap();
    await app.next();
    await app.page.locator(".kit summary").tap();
    await app.page.locator("[type=color]").first().fill(shirt);
    await app.choose("pattern", pattern);
    await app.fill({ club: "Étoile du Canal" });
    await app.page.locator(".kit summary").tap();
    await app.page.evaluate(() => scrollTo(0, 0));
    if (name === "Inès") await stop("card");
  }
  await app.page.locator(".more summary").press("Enter");
  await app.page.locator(".edit-steps button").nth(4).tap();
  await stop("editing");
  await app.page.locator(".minor button").first().tap();
  await app.page.goBack();
  await stop("unsaved-changes");
  await app.page.goForward();
  await app.page.locator(".pending-changes").waitFor();
  await app.open("#/player/season");
  await stop("pending-changes");
  await app.page.goBack();
  await app.page.goBack();
  await app.page.locator(".more summary").press("Enter");
  await app.page.locator(".edit-steps button").first().tap();
  await stop("unsaved-question");
  await app.open("#/squad/8000000000");
  await stop("not-on-this-device");
  await app.open("#/squad");
  await app.hook("squad-row").first().getByRole("button").last().tap();
  await app.page.locator(".bin summary").tap();
  await stop("deleted");
  await app.page.locator(".undo-delete button").first().tap();
  await stop("squad");
  for (const row of [1, 2]) await app.hook("squad-row").nth(row).getByRole("button").first().tap();
  await stop("comparison");
}

async function shooting(app, stop) {
  // The draw seeds the gaps, and this one's first is from 50 to 60.
  await app.rig(7, 0, 100);
  await app.open("#/shootout");
  await stop("shootout");
  await app.shootAt(35);
  await app.fill({ aim: 68 });
  await stop("shot-missed");
  await app.takeShot();
  await stop("shot-over");
  for (let shot = 1; shot < 5; shot++) {
    await app.hook("play-on").press("Enter");
    await app.takeShot();
  }
  await app.hook("play-on").press("Enter");
  await stop("shootout-result");
  await app.beatKeepers("habit", "glow", "wall", "slider", "hot-and-cold");
  await app.open("#/shootout/keepers");
  await app.reload();
  await stop("keepers");
  await app.page.locator(".ladder button").nth(2).press("Enter");
  await stop("wall");
  await app.open("#/shootout/keepers");
  await app.page.locator("[data-rung=next]").press("Enter");
  await app.shootAt(0);
  await stop("bluffer");
  await app.open("#/duel");
  await stop("duels");
  await app.hook("same-phone").press("Enter");
  await stop("duel-hiding");
  await app.hideGap(70);
  await stop("duel-cover");
  await app.open("#/duel");
  await app.hook("by-link").press("Enter");
  for (let gap = 1; gap <= 5; gap++) {
    await app.page.locator(".prompt", { hasText: `${gap} ` }).waitFor();
    await app.hideGap(20 * gap);
  }
  await stop("duel-to-send");
}

/** This phone's backup, as if its club had been through one season more. */
async function anotherSeason(app) {
  const backup = JSON.parse(await app.exportBackup());
  const club = backup.records.find(({ kind }) => kind === "club");
  const records = [{ ...club, season: "8000000000", finishes: [[4, 1]] }];
  return JSON.stringify({ ...backup, records });
}

async function fiveASide(app, stop) {
  await app.open("#/club");
  await app.fill({ club: "Étoile du Canal" });
  await stop("founding");
  // A club's id seeds its season, and this one has a shot early in its first match.
  await app.rig(7, 0, 100);
  await app.submit();
  const tab = (index) => app.page.getByRole("tab").nth(index).press("Enter");
  const continueOn = () => app.page.locator(".actions .primary").press("Enter");
  await stop("club");
  await tab(1);
  await stop("team");
  await app.page.locator("[data-place='4']").tap();
  await stop("team-player");
  await app.hook("kick-off").tap();
  await app.page.locator(".bar button").first().tap();
  await stop("match");
  await app.page.locator(".bar button").first().press("Enter");
  await app.page.locator(".scene").waitFor({ timeout: 60_000 });
  await stop("match-shot");
  await app.hook("skip").tap();
  await stop("half-time");
  await app.playSecondHalf();
  await stop("full-time");
  // A card that has earned a frame is revealed over the screen.
  await app.page.keyboard.press("Escape");
  await unfoldAll(app);
  await stop("match-figures");
  await app.open("#/club");
  await tab(2);
  await stop("league");
  for (let round = 1; round < 5; round++) {
    await app.open("#/club");
    await app.playMatch();
  }
  await app.open("#/club");
  await stop("season-end");
  await continueOn();
  await app.page.locator(".recruit").first().press("Enter");
  await stop("recruits");
  await app.page.locator(".recruit").first().press("Enter");
  await app.page.locator("dialog .primary").press("Enter");
  await stop("recruit");
  await continueOn();
  await stop("new-season");
  await app.open("#/club/menu");
  await unfoldAll(app);
  await stop("club-menu");
  await app.open("#/club/new");
  await stop("another-club");
  await app.open("#/squad");
  await app.hook("squad-row").getByRole("link", { name: /Inès/ }).press("Enter");
  await app.page.locator(".career").waitFor();
  await stop("career");
  const { team, match } = JSON.parse(fixture("club-v2.json"));
  await app.open(`#/t/${team}`);
  await stop("friend");
  await app.playMatch();
  await stop("friendly");
  await app.open("#/club");
  await continueOn();
  await continueOn();
  await tab(2);
  await unfoldAll(app);
  await stop("friends");
  await app.open(`#/m/${match}`);
  await stop("replay-waiting");
  await app.hook("kick-off").press("Enter");
  await app.page.locator(".bar button").first().tap();
  await stop("match-astray");
  await app.hook("skip").tap();
  await stop("replay");
  await app.importBackup(await anotherSeason(app));
  await app.open("#/club");
  await app.page.locator(".clubhouse > .panel h2").waitFor();
  await stop("two-careers");
  await app.open();
  await stop("home-later");
}

async function checking(app, stop) {
  await app.open("#/check");
  await stop("check");
  for (const name of ["right-with-doubles", "integer-mean"]) {
    await app.submit({ sheet: fixture(`sheets/${name}.txt`) });
    await app.hook("check-result").waitFor();
    await stop(`check-${name}`);
  }
  await app.open("#/check/guess");
  await stop("check-guess");
  await app.submit();
  const answer = (name) => app.page.locator(`.answers [value=${name}]`).press("Enter");
  for (const name of ["refused", "started", "refused", "refused", "too-low"]) await answer(name);
  await stop("check-question");
  for (const name of ["too-high", "too-low", "lost", "too-low", "too-high", "lost"])
    await answer(name);
  await stop("check-report");
}

async function coaching(app, stop) {
  await app.open("#/squad/import");
  await stop("import");
  await app.field("roster").setInputFiles("tests/fixtures/rosters/faulty.csv");
  await app.field("one_total").check();
  await app.page.locator(".fold summary").press("Enter");
  await stop("import-faults");
  await app.fill({ roster_text: "U11\nName,DOB,G\nAlexx,02/11/2018,14\nSubs\nLou,03/04/2019,12" });
  await stop("import-questions");
  await app.field("roster").setInputFiles("tests/fixtures/rosters/sheets.xlsx");
  await app.field("sheet").waitFor();
  await stop("import-workbook");
  await app.field("roster").setInputFiles("tests/fixtures/rosters/mac-excel.csv");
  await app.page.locator(".source .notice").waitFor();
  await stop("import-not-unicode");
  await app.field("roster").setInputFiles("tests/fixtures/rosters/french-excel.csv");
  await app.hook("roster-row").nth(5).waitFor();
  await stop("import-preview");
  await app.submit();
  await stop("imported");
  await app.open("#/squad/import");
  await app.fill({
    roster_text:
      "Name,Goals\nJane Morel,3\nLina Lecœur,2\nMaël Augustin Joseph Tessier-Delacombe,0",
  });
  await stop("import-next-month");
  await app.fill({ roster_text: "" });
  await app.open("#/squad/season");
  await app.page.locator(".tallies button").nth(1).tap();
  await stop("squad-season");
  await app.open("#/squad/kit");
  await app.page.locator("summary").tap();
  await stop("squad-kit");
  await app.open("#/squad/print");
  await app.page.locator(".papers[data-ready]").waitFor();
  await stop("print");
}

async function together(app, stop) {
  await app.open("#/host");
  await app.fill({ name: "Papa", secret: 37 });
  await stop("host");
  await app.submit();
  await stop("group-empty");
  const invitation = await app.sharedAddress();
  await app.fill({ player: "Maximilienne-Éléonore du Verge" });
  await app.field("player").press("Enter");
  await app.field("guess").waitFor();
  await app.guess(50, 25);
  await stop("guest");
  await app.page.locator(".bar button").first().tap();
  await stop("guest-left");
  await app.page.locator(".panel .primary").press("Enter");
  await app.guess(37);
  await app.page.locator(".actions button").press("Enter");
  await app.button("Sam").press("Enter");
  await app.guess(50, 24, 37);
  await stop("ranking");
  await app.page.locator(".actions button").press("Enter");
  await unfoldAll(app);
  await stop("group-game");
  await app.page.locator(".sharing button").last().tap();
  await stop("qr-code");
  await app.page.keyboard.press("Escape");
  await app.fill({ replies: `Bravo ! ${app.url}${invitation}0` });
  await app.page.locator("form:has([name=replies]) button").press("Enter");
  await stop("replies");
  await app.page.locator(".actions button").press("Enter");
  await app.page.locator("dialog .danger").press("Enter");
  await stop("class-closed");
  await app.open(`#/c/${JSON.parse(fixture("release-2/links.json")).host}`);
  await app.guess(50, 42);
  await app.page.locator(".reply-code").waitFor();
  await stop("pupil");
  await app.open(`#/c/${JSON.parse(fixture("release-3/links.json")).reply}`);
  await stop("reply-astray");
  await app.open("#/daily/2026-12-21");
  await stop("daily-first-guess");
  await app.open("#/guess");
  await app.hook("new-game").press("Enter");
  await app.fill({ name: "Zoé" });
  await stop("another-name");
  await app.next();
  await stop("who-is-it");
  await app.page.keyboard.press("Escape");
  await app.fill({ name: "Sam" });
  await app.open("#/people");
  await app.submit({ name: "Zoé" });
  await app.button("Sam").press("Enter");
  await app.page.locator(".home").waitFor();
  await app.open("#/daily");
  await stop("covered");
  await app.open("#/people");
  await app.page.locator(".people .icon-only").first().tap();
  await stop("people");
  await app.open("#/stats");
  await app.page.locator(".trend").waitFor();
  await stop("stats-shared");
  await app.open();
  await stop("home-shared");
}

export async function tour(app, stop) {
  await app.page.clock.setFixedTime("2026-12-25T12:00");
  await app.open();
  await stop("home");
  await app.page.locator("summary").press("Enter");
  await stop("home-coaches");
  await app.open("#/stats");
  await stop("stats-empty");
  await guessing(app, stop);
  await puzzles(app, stop);
  await creating(app, stop);
  await comparing(app, stop);
  await coaching(app, stop);
  await shooting(app, stop);
  await fiveASide(app, stop);
  await together(app, stop);
  await checking(app, stop);
  await app.open("#/settings");
  await stop("settings");
  await app.exportBackup();
  await unfoldAll(app);
  await stop("backup-made");
}
