// A coach's team: from a spreadsheet to the squad, through a season, and back.
import { readFile } from "node:fs/promises";
import { fixture } from "../support/fixtures.js";
import { storedPhotos, twoColourJpeg } from "../support/pictures.js";
import { expect, test } from "../support/test.js";

const roster = (name) => fixture(`rosters/${name}`);

const marks = (app) =>
  app.hook("roster-row").evaluateAll((rows) => rows.map((row) => row.dataset.value));

/** The saved players by shirt number, without what an import draws. */
async function squad(app) {
  const records = Object.values(await app.storage()).map((text) => JSON.parse(text));
  return records
    .filter(({ kind }) => kind === "player")
    .map(({ name, age, number, position, stats }) => ({ name, age, number, position, stats }))
    .toSorted((one, other) => one.number - other.number);
}

test("a clean file, a French Excel file and pasted cells give the same squad", async ({ app }) => {
  await app.importRoster(roster("clean.csv"));
  const clean = await squad(app);
  expect(clean).toHaveLength(6);
  expect(clean.at(-1)).toEqual({
    name: "Enzo N’Dala",
    age: 12,
    number: 9,
    position: "forward",
    stats: [27, 4, 0, 1, 0, 19],
  });
  await app.button("Undo the import").tap();
  expect(await squad(app)).toEqual([]);

  await app.importRoster(roster("french-excel.csv"));
  expect(await squad(app)).toEqual(clean);
  await app.reload();
  await app.button("Undo the import").tap();

  await app.open("#/squad/import");
  await app.submit({ roster_text: roster("pasted.txt") });
  expect(await squad(app)).toEqual(clean);
});

test("a fault is named, and mended or left out, before anything is saved", async ({ app }) => {
  await app.pickRoster(`${roster("faulty.csv")}`.replace(";9;", ";3;"));
  const rows = app.hook("roster-row");
  await expect(rows.nth(1)).toContainText("Row 3, column “Âge”. Pick a number from 4 to 99.");
  await app.submit();
  await expect(app.alert).toHaveText("Mend or leave out 4 rows first.");
  expect(await squad(app)).toEqual([]);

  await rows.nth(1).getByRole("textbox").fill("10");
  await rows.nth(3).getByRole("combobox").selectOption("Defender");
  await app.button("Leave out the rows to mend").tap();
  expect(await marks(app)).toEqual(["new", "new", "left-out", "new", "left-out"]);
  await app.submit();
  expect((await squad(app)).map(({ name, age, position }) => [name, age, position])).toEqual([
    ["Maëlle Roux", 11, "goalkeeper"],
    ["Tom Blanc", 10, "midfielder"],
    ["Ali Faure", 12, "defender"],
  ]);
});

test("a column that was not recognised can be corrected", async ({ app }) => {
  await app.pickRoster("Name,Age,Scored\nAda,11,7\n");
  await app.unfold("Correct the columns");
  await app.field("column_2").selectOption("Goals");
  await app.field("one_total").check();
  await app.submit({ total: 800 });
  const [ada] = Object.values(await app.storage()).filter((text) => text.includes('"Ada"'));
  expect(JSON.parse(ada)).toMatchObject({ total: 800, stats: [7, 0, 0, 0, 0, 0] });
});

test("next month's file updates the same children, who keep their photos", async ({
  app,
  page,
}) => {
  await app.importRoster(roster("clean.csv"));
  await app.link("Enzo").tap();
  await app.field("photo").setInputFiles(await twoColourJpeg(page));
  await page.locator(".framer").waitFor();
  const enzo = async () => {
    const address = new URL(page.url()).hash.split("/").at(-1);
    return JSON.parse((await app.storage())[`sur-cent:player:${address}`]);
  };
  await expect.poll(async () => (await enzo()).photo).toBeDefined();
  const { photo, attributes } = await enzo();

  await app.pickRoster(`${roster("clean.csv")}`.replace(",27,", ",31,"));
  await expect
    .poll(() => marks(app))
    .toEqual(["unchanged", "updated", ...Array(4).fill("unchanged")]);
  await app.submit();
  await expect(app.hook("squad-row")).toHaveCount(6);
  await app.link("Enzo").tap();
  await app.hook("rating").waitFor();
  expect(await enzo()).toMatchObject({ photo, attributes, stats: [31, 4, 0, 1, 0, 19] });
  expect(await storedPhotos(page)).toBe(1);
});

test("Import lowers no figure and gives no card to a near name, until the coach says so", async ({
  app,
  page,
}) => {
  await app.importRoster("Name,Number,Goals\nLouis Martin,4,6\nAl Roy,5,3");
  const list = "Name,Number,Goals\nLouise Martin,7,8\nAl Roy,5,1";
  await app.pickRoster(list);
  await expect(page.locator(".found")).toHaveText("1 new player, 1 unchanged, 1 question");
  await expect(page.getByText("1 figure is lower")).toBeVisible();
  await app.submit();
  const goals = async () => (await squad(app)).map(({ name, stats }) => `${name} ${stats[0]}`);
  expect(await goals()).toEqual(["Louis Martin 6", "Al Roy 3", "Louise Martin 8"]);

  await app.button("Undo the import").tap();
  await app.pickRoster(list);
  await app.button("The same child, and keep the card’s name").tap();
  await app.field("take_figures").check();
  await app.submit();
  expect(await goals()).toEqual(["Al Roy 1", "Louis Martin 8"]);
  await app.pickRoster(list);
  await expect(page.locator(".found")).toHaveText("2 unchanged");
});

test("a long name is shortened in one tap, and known the next time", async ({ app, page }) => {
  await app.pickRoster(roster("long-official-name.csv"));
  await app.button("Use “Maël TESSIER-DELACOMBE”").tap();
  await expect(app.hook("roster-row").first().getByRole("textbox")).toHaveValue(/^Maël TESSIER/);
  await app.submit();
  await app.pickRoster(roster("long-official-name.csv"));
  await expect(page.locator(".found")).toHaveText("3 unchanged");
});

test("typing waits for a pause, and Import takes what was typed last", async ({ app, page }) => {
  await app.open("#/squad/import");
  await app.fill({ roster_text: "Zoé Varin\nLéo" });
  await expect(app.hook("roster-row")).toHaveCount(2);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await app.field("roster_text").press("Control+End");
  await app.field("roster_text").pressSequentially(" Roy");
  await expect(app.hook("roster-row").last()).not.toContainText("Roy");
  await page.locator("[type=submit]").press("Enter");
  await page.clock.resume();
  expect((await squad(app)).map(({ name }) => name)).toEqual(["Zoé Varin", "Léo Roy"]);
});

test("a workbook opens on its first list, and offers its other sheets", async ({ app }) => {
  await app.pickRoster(roster("sheets.xlsx"));
  await expect(app.hook("roster-row")).toHaveText([/Alba Rey/, /Nino Perret/]);
  await app.field("sheet").selectOption("U11");
  await app.reload();
  await expect(app.hook("roster-row")).toHaveCount(3);
  for (const name of ["workbook.xlsx", "workbook.xls", "workbook.ods"]) {
    await app.button("Clear this list").press("Enter");
    await app.pickRoster(roster(name));
    await expect(app.hook("roster-row")).toHaveText([/Maël/, /Inaya.*5 goals/, /Oscar/]);
  }
});

test("a wrong file says what to do with it", async ({ app }) => {
  for (const [content, advice] of [
    ["PK\x03\x04\x14\x00[Content_Types].xml", "copy its cells and paste them here"],
    [roster("locked.xlsx"), "has a password"],
    [roster("unpacks-to-100-mb.xlsx"), "over 20 MB once unpacked"],
    [`Name\n${"A".repeat(2_100_000)}`, "over 2 MB"],
  ]) {
    await app.pickRoster(content);
    await expect(app.alert).toContainText(advice);
  }
  expect(await app.importBackup(roster("french-excel.csv"))).toContain("go to Squad");
});

test("an export runs no formula, and imports back to the same players", async ({
  app,
  page,
  otherPhone,
}) => {
  await app.importRoster(`${roster("clean.csv")}=1+1,11,20,Forward\n@Zoé,12,21,Defender\n`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.hook("export-roster").tap(),
  ]);
  const file = await readFile(await download.path());
  expect(`${file}`).toMatch(/^\ufeff"Name",/);
  expect(`${file}`).not.toMatch(/(^|,)"?[=@]/m);
  await otherPhone.importRoster(file);
  expect(await squad(otherPhone)).toEqual(await squad(app));
  await app.pickRoster(file);
  await expect.poll(() => marks(app)).toEqual(Array(8).fill("unchanged"));
});

test("a match's figures survive a reload, and reach the cards when saved", async ({
  app,
  otherTab,
}) => {
  await app.importRoster(roster("clean.csv"));
  await app.open("#/squad/season");
  const goal = app.button("Lina Lecœur, Goals: one more");
  await goal.tap();
  await goal.tap();
  await app.reload();
  const goals = async () => (await squad(app)).find(({ number }) => number === 7).stats[0];
  expect(await goals()).toBe(10);
  await otherTab.open("#/squad/season");
  await app.page.locator(".actions .primary").tap();
  await expect(app.page.getByText("1 card saved.")).toBeVisible();
  await expect(otherTab.page.locator(".actions .primary")).toBeDisabled();
  expect(await goals()).toBe(12);
});

test("a club and a kit go to the chosen players, and to no others", async ({ app, page }) => {
  await app.importRoster(roster("clean.csv"));
  await app.link("Kit").tap();
  await app.unfold("Players");
  await page.getByLabel("Maëlle Roux", { exact: false }).and(app.field("player")).uncheck();
  await app.choose("pattern", "hoops");
  await app.field("keepsake").selectOption({ index: 1 });
  await app.submit({ club: "Les Lynx" });
  await expect(page.getByText("5 cards saved.")).toBeVisible();
  const players = Object.values(await app.storage())
    .map((text) => JSON.parse(text))
    .filter(({ kind }) => kind === "player");
  for (const { name, card } of players) {
    const expected = { club: "Les Lynx", pattern: "hoops", keepsake: true };
    expect(card).toEqual(name === "Maëlle Roux" ? undefined : expect.objectContaining(expected));
  }
});

test("dates of birth give ages, and only the ages are kept", async ({ app, page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await app.importRoster(roster("birth-dates.csv"));
  expect((await squad(app)).map(({ age }) => age)).toEqual([7, 8, 8]);
  expect(
    await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }])),
  ).not.toContain("/201");
  await app.pickRoster("Name,DOB\nAl,02/11/2018");
  await expect(page.getByText("They are read day first")).toBeVisible();
  await app.button("Swap day and month").press("Enter");
  await expect(page.getByText("They are read month first")).toBeVisible();
});

test("what was pasted, answered, mended or put back survives a reload", async ({ app, page }) => {
  await app.open("#/squad/import");
  await app.submit({ roster_text: "Name,G,No\nStarters\nAl,14,1\nBo,12,200" });
  await expect(app.alert).toHaveText("Say what the column counts first.");
  await app.button("Goals").press("Enter");
  await app.hook("roster-row").last().getByRole("textbox").fill("2");
  await app.button("Put back: row 2").press("Enter");
  await expect.poll(() => marks(app)).toEqual(["new", "new", "new"]);
  await app.reload();
  await expect(page.locator(".omitted li")).toHaveText([/Name · G · No.*the headings/]);
  await app.next();
  await app.hook("squad-row").first().waitFor();
  expect((await squad(app)).map(({ name, age, stats }) => [name, age, stats[0]])).toEqual([
    ["Al", null, 14],
    ["Bo", null, 12],
    ["Starters", null, 0],
  ]);
  await app.open("#/squad/import");
  await expect(app.field("roster_text")).toHaveValue("");
});

test("a file that is not Unicode says so, and one tap reads it as a Mac's", async ({ app }) => {
  await app.pickRoster(roster("mac-excel.csv"));
  await expect(app.page.getByText("not Unicode")).toBeVisible();
  await app.button("Read it as a Mac’s").tap();
  await expect(app.hook("roster-row")).toHaveText([/Zoé Varin.*age 11/, /Maëlle Françon/]);
});

test("a later import gets the same total, and a row can be pointed at any child", async ({
  app,
}) => {
  await app.pickRoster(roster("clean.csv"));
  await app.field("one_total").check();
  await app.submit({ total: 800 });
  await app.pickRoster("Name,Goals\nLou Adam,1\nJade Morrel,5");
  await expect(app.field("total")).toHaveValue("800");
  await app.button("Edit: row 3").tap();
  await app.field("row_3_player").selectOption({ label: "Adam Petit · No. 2" });
  await expect(app.hook("roster-row").last()).toContainText("On the card: Adam Petit");
  await app.field("take_name").check();
  await expect(app.hook("roster-row").last()).toContainText("Adam Petit → Jade Morrel");
  await app.field("row_3_player").selectOption({ label: "A new player" });
  await expect.poll(() => marks(app)).toEqual(["new", "new"]);
});

test("an import that storage cannot hold writes nothing, and keeps the list", async ({
  app,
  page,
}) => {
  await app.open("#/squad/import");
  await page.evaluate(() => localStorage.setItem("other-site", "x".repeat(5_230_000)));
  await app.submit({
    roster_text: Array.from({ length: 100 }, (_, row) => `Child ${row}`).join("\n"),
  });
  await expect(app.alert).toContainText("nothing was imported");
  expect(Object.keys(await app.storage())).toEqual(["other-site"]);
  await expect(app.hook("roster-row")).toHaveCount(100);
});

test("a keepsake shows no rating on its sheet, in a comparison or on the bench", async ({
  app,
  page,
}) => {
  await app.importRoster("Name,Position,Keepsake\nAl,Forward,yes\nBo,Forward,no");
  for (const row of await app.hook("squad-row").all())
    await row.getByRole("button").first().press("Enter");
  await expect(page.locator("tbody")).toContainText("Speed");
  await expect(page.locator("tbody")).not.toContainText(/Rating|score/);
  await app.link("Al").first().press("Enter");
  await expect(app.hook("rating")).toBeAttached();
  await expect(app.hook("rating")).toBeHidden();
  await app.foundClub();
  await app.clubTab("Team");
  await page.locator("[data-place='0']").press("Enter");
  const card = (name) =>
    page.locator(".bench .mini-card", { has: page.getByText(name, { exact: true }) });
  await expect(card("Bo")).toHaveText(/Bo \d\d$/);
  await expect(card("Al").locator("> b")).toHaveCount(0);
  await expect(card("Al")).toBeVisible();
});
