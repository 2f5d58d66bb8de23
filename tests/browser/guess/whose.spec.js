// A game, a streak and a reply belong to a person. A typed name renames and replaces nobody.
import { fixture } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const names = (app) => app.page.locator(".people li > :first-child");

async function finishTheDaily(app) {
  await app.open("#/daily");
  await app.guess(0);
  await app.button("Give up").tap();
  await app.agree();
  await app.hook("secret").waitFor();
}

async function hostAGame(app) {
  await app.open("#/host");
  await app.submit({ name: "Papa", secret: 42 });
  await app.reveal("player");
}

for (const [answer, people, hasPlayed] of [
  ["Léa is someone else", ["Léa", "Sam"], false],
  ["Rename Sam to Léa", ["Léa"], true],
]) {
  test(`a name typed over another is asked about once: ${answer}`, async ({ app }) => {
    await app.startGame({ name: "Sam" });
    await app.guess(42);
    await finishTheDaily(app);
    await app.hook("new-game").press("Enter");
    await app.next({ name: "Léa" });
    await app.page.getByRole("dialog").getByRole("button", { name: answer }).press("Enter");
    await expect(app.page.locator(".prompt")).toContainText("Léa");
    await app.open("#/daily");
    await expect(app.hook(hasPlayed ? "secret" : "attempts-left")).toBeVisible();
    await expect(app.hook("secret")).toHaveCount(+hasPlayed);
    await app.open("#/people");
    await expect(names(app)).toHaveText(people);
  });
}

test("a sibling's backup on a fresh phone stays the sibling's", async ({ app, otherPhone }) => {
  await app.startGame({ name: "Sam" });
  await app.guess(42);
  await otherPhone.importBackup(await app.exportBackup());
  await expect(otherPhone.page.getByText("are Sam’s. Is that you?")).toBeVisible();
  await otherPhone.open();
  await otherPhone.page.locator("[href='#/guess']").tap();
  await otherPhone.next({ name: "Léa" });
  await otherPhone.button("Léa is someone else").press("Enter");
  await otherPhone.open("#/people");
  await expect(names(otherPhone)).toHaveText(["Léa", "Sam"]);
});

test("a namesake's backup is a guess that can be refused", async ({ app, otherPhone }) => {
  for (const [phone, secret] of [
    [app, 42],
    [otherPhone, 7],
  ]) {
    await phone.startGame({ name: "Sam", secret });
    await phone.guess(secret);
  }
  await app.importBackup(await otherPhone.exportBackup());
  await expect(app.page.getByText("guessing games went to Sam")).toBeVisible();
  await app.button("No, someone else").tap();
  await expect(app.page.getByText(/^Imported.*1 person/)).toBeVisible();
  await app.open("#/people");
  await expect(names(app)).toHaveText(["Sam", "Sam 2"]);
});

test("a half-typed name is not kept, but is the first person if another is added", async ({
  app,
}) => {
  await app.open("#/guess");
  await app.fill({ name: "Zo" });
  await app.open("#/people");
  expect(await app.storage()).toEqual({});
  await app.open("#/guess");
  await expect(app.field("name")).toHaveValue("");
  await app.fill({ name: "Zoé" });
  await app.open("#/people");
  for (const name of ["Émile", "adam"]) await app.next({ name });
  await expect(names(app)).toHaveText(["adam", "Émile", "Zoé"]);
  await hostAGame(app);
  const buttons = app.page.locator(".stack:has(> form [name=player]) > .row").getByRole("button");
  await expect(buttons).toHaveText(["adam", "Émile", "Zoé"]);
});

test("a finished game offers the turn, and another tab hides the daily's secret", async ({
  app,
  otherTab,
}) => {
  await app.startGame({ name: "Sam" });
  await app.guess(42);
  await expect(app.link("Someone else’s turn")).toBeVisible();
  await finishTheDaily(app);
  await otherTab.open("#/daily");
  await otherTab.hook("secret").waitFor();
  await app.link("Someone else’s turn").press("Enter");
  await app.next({ name: "Léa" });
  await expect(otherTab.hook("secret")).toHaveCount(0);
  await app.button("Sam").press("Enter");
  await expect(otherTab.page.getByText("Sam has played this puzzle")).toBeVisible();
  await expect(otherTab.hook("secret")).toHaveCount(0);
});

test("a guest who walks away does not block the host, who can join two rows", async ({ app }) => {
  await hostAGame(app);
  await app.next({ player: "Bo" });
  await app.guess(50);
  await app.button("Back to the group").press("Enter");
  await expect(app.page.getByText("Bo has not finished.")).toBeVisible();
  await app.button("Drop the game").press("Enter");
  await app.page.locator("dialog .danger").press("Enter");
  for (const [player, ...guesses] of [
    ["Léa", 50, 42],
    ["Lea", 42],
  ]) {
    await app.next({ player });
    await app.guess(...guesses);
    await app.button("Next player").press("Enter");
  }
  const rows = app.page.locator(".ranking li bdi");
  await expect(rows).toHaveText(["Lea", "Léa"]);
  await app.unfold("Fix the ranking");
  for (const box of await app.field("reply").all()) await box.press("Space");
  await app.button("Merge").press("Enter");
  await expect(rows).toHaveText(["Léa"]);
  await app.page.getByRole("button", { name: "Put back" }).press("Enter");
  await expect(rows).toHaveCount(2);
});

test("before a first guess the daily says who is playing, and hands over to someone else", async ({
  app,
}) => {
  await app.startGame({ name: "Léa" });
  await app.guess(42);
  await app.hook("new-game").press("Enter");
  await app.fill({ name: "Tom" });
  await app.open("#/daily");
  await app.link("Not Léa?").tap();
  await expect(app.field("name")).toHaveValue("Tom");
  await app.next();
  await app.button("Play as Tom").press("Enter");
  await expect(app.link("Not Tom?")).toBeVisible();
  await app.guess(0);
  await expect(app.link("Not Tom?")).toHaveCount(0);
  const played = Object.values(await app.storage()).filter((text) =>
    text.includes('"guesses":[0]'),
  );
  expect(played.map((text) => JSON.parse(text).name)).toEqual(["Tom"]);
});

test("another tab does not bring back a result that was refused", async ({
  app,
  otherTab,
  otherPhone,
}) => {
  for (const [phone, secret] of [
    [app, 42],
    [otherPhone, 7],
  ]) {
    await phone.startGame({ name: "Sam", secret });
    await phone.guess(secret);
  }
  await otherTab.open("#/guess");
  await app.importBackup(await otherPhone.exportBackup());
  await app.button("No, someone else").tap();
  await expect(app.page.getByText(/^Imported.*1 person/)).toBeVisible();
  await otherTab.open();
  await otherTab.page.getByText("Sam is playing").waitFor();
  const months = Object.entries(await app.storage()).filter(([key]) => key.includes(":results:"));
  expect(months.map(([, text]) => JSON.parse(text).games.length)).toEqual([1, 1]);
});

test("the flag asks before it drops a challenge", async ({ app }) => {
  await app.open(`#/c/${JSON.parse(fixture("release-2/links.json")).challenge}`);
  await app.next({ name: "Tom" });
  await app.button("Give up").press("Enter");
  await expect(app.page.getByRole("dialog")).toContainText("Turn down the challenge");
  await app.button("Cancel").press("Enter");
  await app.open();
  await app.link("challenges you").press("Enter");
  await app.button("Give up").press("Enter");
  await app.button("Turn it down").press("Enter");
  await app.page.locator(".home").waitFor();
  await expect(app.link("challenges you")).toHaveCount(0);
});
