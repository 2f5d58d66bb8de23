import { fixture, squadBackup } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const PINS = JSON.parse(fixture("club-v2.json"));
const shirts = (app) => app.page.locator("[data-place] bdi");
const ownRow = (app) => app.hook("table-row").and(app.page.locator("[aria-current]"));

test("a first card is on the pitch in three taps, and its reserves stay out of the squad", async ({
  app,
  page,
}) => {
  await app.createAlex();
  await app.link("Play a match").tap();
  await app.submit({ club: " " });
  await expect(app.alert).toHaveText("Give your club a name.");
  await app.next({ club: "<b>Lynx</b>" });
  await expect(shirts(app)).toHaveText(["Alex", "Pim", "Taz", "Ludo", "Zig"]);
  await expect(app.hook("table-row")).toHaveCount(6);
  await expect(ownRow(app)).toContainText("<b>Lynx</b>");
  await app.hook("kick-off").press("Enter");
  await expect(app.hook("skip")).toBeVisible();
  await app.open();
  await expect(page.locator("[href='#/club']")).toContainText(/<b>Lynx<\/b>Match under way: \S/);
  await app.open("#/squad");
  await expect(app.hook("squad-row")).toHaveCount(1);
});

test("shirts change by tapping, and a deleted player leaves no hole", async ({ app, page }) => {
  await app.importBackup(squadBackup(6).replaceAll("Player ", "P"));
  await app.foundClub();
  const [keeper, , , , forward] = await shirts(app).allTextContents();
  await app.clubTab("Team");
  await page.locator("[data-place='0']").tap();
  await page.locator(".player-choices .bench button", { hasText: forward }).tap();
  await expect(shirts(app).first()).toHaveText(forward);
  await expect(shirts(app).last()).toHaveText(keeper);
  const playing = await shirts(app).allTextContents();
  const benched = ["P0", "P1", "P2", "P3", "P4", "P5"].find((name) => !playing.includes(name));
  await page.locator("[data-place='1']").tap();
  await page.locator(".player-choices .bench button", { hasText: benched }).tap();
  await app.choose("formation", "2-1-1");
  await app.reload();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Team");
  await expect(shirts(app)).toHaveText(playing.with(1, benched));
  await app.open("#/squad");
  await app.button(`Delete: ${benched}`).tap();
  await app.open("#/club");
  await expect(shirts(app)).toHaveText(playing);
});

test("a reload and a second tab resume the same match", async ({ app, otherTab, page }) => {
  await app.importBackup(squadBackup(6).replaceAll("Player ", "P"));
  await app.foundClub();
  await app.playToHalfTime();
  const halfTime = await page.locator("main").innerText();
  await app.reload();
  expect(await page.locator("main").innerText()).toBe(halfTime);
  await otherTab.open("#/club");
  await otherTab.button("Back to the match").tap();
  await expect(otherTab.page).toHaveURL(page.url());
  const row = (name) => otherTab.page.getByRole("group", { name }).getByRole("button");
  await row("Who comes off").first().press("Enter");
  await row("Who comes off").first().press("Enter");
  await expect(row("Who comes on"), "a second tap keeps the player on").toHaveCount(0);
  await row("Who comes off").nth(1).press("Enter");
  await row("Who comes on").nth(1).press("Enter");
  await otherTab.reload();
  await expect(row("Who comes off").nth(1)).toHaveAttribute("aria-pressed", "true");
  await expect(row("Who comes on").nth(1)).toHaveAttribute("aria-pressed", "true");
  const score = await otherTab.playSecondHalf();
  expect(score).toMatch(/^\d+–\d+$/);
  await expect(app.hook("final-score")).toHaveText(score);
  await app.reload();
  await expect(app.hook("final-score")).toHaveText(score);
  await expect(page.locator(".rises li")).toHaveCount(6);
  await page.goBack();
  await expect(ownRow(app).locator("td").nth(1)).toHaveText("1");
});

test("a double tap on skip does not pass the half-time choice", async ({ app, page }) => {
  await app.foundClub();
  await app.hook("kick-off").press("Enter");
  const { x, y, width, height } = await app.hook("skip").boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 60 });
  await page.locator(".tap-shield").waitFor({ state: "detached" });
  await expect(page.getByRole("heading", { name: "Half-time" })).toBeVisible();
});

test("with reduced motion a match is told in text, and only goals and cards are announced", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(`#/m/${PINS.match}`);
  await app.hook("kick-off").press("Enter");
  await expect(page.locator(".stadium")).toHaveCount(0);
  const heard = new Set();
  while (await app.hook("skip").count()) {
    for (const text of await page.locator("main .visually-hidden[role=status]").allTextContents())
      heard.add(text);
    await page.clock.runFor(700);
  }
  heard.delete("");
  expect([...heard].filter((text) => text.startsWith("Goal!"))).toHaveLength(11);
  expect([...heard].filter((text) => !/^Goal!|card/.test(text))).toEqual([]);
  await expect(app.hook("final-score")).toHaveText("7–4");
});

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });

  test("ten shirts and a ball move, a goal is cheered, and a pause holds", async ({
    app,
    page,
  }) => {
    await app.open(`#/m/${PINS.match}`);
    await expect(page.locator(".runner")).toHaveCount(10);
    const kickOff = await page.locator(".ball").boundingBox();
    await app.hook("kick-off").press("Enter");
    // In real time: the fake clock's timer ids pass 32 bits, so the app could not cancel one.
    await page.waitForFunction(() => document.querySelector(".goal[data-cheered]"), null, {
      timeout: 40_000,
    });
    await app.button("Pause").press("Enter");
    const lines = await page.locator(".commentary").innerText();
    await page.waitForTimeout(2600);
    expect(await page.locator(".commentary").innerText()).toBe(lines);
    const pitch = await page.locator(".pitch").boundingBox();
    const travelled = async () =>
      Math.abs((await page.locator(".ball").boundingBox()).y - kickOff.y);
    await expect
      .poll(travelled, "from the centre spot to a goal")
      .toBeGreaterThan(pitch.height * 0.48);
  });
});

test("a skipped match takes four taps from the club and back, and each tab fits the screen", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.createAlex();
  await app.foundClub();
  const entries = await page.evaluate(() => history.length);
  for (let round = 0; round < 2; round++) {
    await app.hook("kick-off").press("Enter");
    await app.hook("skip").press("Enter");
    await expect(page.getByRole("heading", { name: "Half-time" })).toBeVisible();
    await expect(page.getByText("Who comes off"), "nobody is on the bench").toHaveCount(0);
    await app.button("Skip to the end").press("Enter");
    await expect(page.locator(".table-move")).toHaveText(/You (are|stay|climb to|drop to) \d/);
    await app.button("Next match").press("Enter");
  }
  await expect(page.locator(".scouting h2")).toHaveText("Match 3 of 5");
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  for (const name of ["Team", "League", "Match"]) {
    await page.keyboard.press("Escape");
    await app.clubTab(name);
    await expect(page.getByRole("tabpanel", { name })).toBeVisible();
    await expect(app.hook("kick-off")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollHeight), name).toBe(844);
  }
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "League" })).toBeFocused();
});

test("figures that version 3 replaced on a card come back from the club's menu", async ({
  app,
  page,
}) => {
  await app.createAlex();
  await app.foundClub();
  const card = async () =>
    JSON.parse(Object.entries(await app.storage()).find(([key]) => key.includes(":player:"))[1]);
  const { id } = await card();
  const stats = [9, 9, 9, 0, 0, 0];
  const record = { v: 3, kind: "replaced-figures", id, season: id, stats, simulated: false };
  await page.evaluate(
    (record) =>
      localStorage.setItem(`sur-cent:${record.kind}:${record.id}`, JSON.stringify(record)),
    record,
  );
  await app.reload();
  await app.link("Club options").press("Enter");
  await app.button("Bring back the old figures of Alex").press("Enter");
  await app.agree();
  await expect.poll(async () => (await card()).stats).toEqual(stats);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a friend with no club plays a team link offline, and both keep the record", async ({
    app,
    otherPhone,
  }) => {
    await app.foundClub("Les Lynx");
    await otherPhone.open(await app.sharedAddress());
    await otherPhone.page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
    await otherPhone.page.context().setOffline(true);
    const score = await otherPhone.playMatch();
    const [home, away] = score.split("–").map(Number);
    const record = (ours, theirs) =>
      new RegExp(`${+(ours > theirs)} w.*${+(ours === theirs)} d.*${+(ours < theirs)} l`);
    await expect(otherPhone.page.getByText("Against Les Lynx")).toHaveText(record(home, away));
    const address = await otherPhone.sharedAddress();
    for (let visit = 0; visit < 2; visit++) {
      await app.open();
      await app.open(address);
      await app.hook("skip").press("Enter");
      await expect(app.hook("final-score")).toHaveText(score);
      await expect(app.page.getByText("Against My team")).toHaveText(record(away, home));
    }
    await app.button("Rematch").tap();
    await expect(app.page.locator(".scouting bdi").last()).toHaveText("My team");
  });
});

test("a damaged or newer link, or a match that is not here, says so", async ({ app }) => {
  for (const [address, reason] of [
    [`#/t/${PINS.team.slice(0, -3)}`, /cut|damaged|incomplete/],
    [`#/m/${PINS.forged_matches[2]}`, /cut|damaged|incomplete/],
    [`#/m/${PINS.next_model.match}`, /newer/],
    ["#/match/8000000000", /not on this device/],
  ]) {
    await app.open(address);
    await expect(app.alert).toHaveText(reason);
  }
});

test("a backup brings a club with its match under way", async ({ app }) => {
  expect(await app.importBackup(fixture("backup-club-v2.json"))).toMatch(/1 club, 9 matches/);
  await app.open("#/club");
  await expect(app.hook("kick-off")).toHaveText("Back to the match");
  await expect(app.page.locator(".crested").last()).toContainText("Les Renards");
});
