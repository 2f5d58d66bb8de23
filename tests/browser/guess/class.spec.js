import { readFileSync } from "node:fs";
import { fixture } from "../support/fixtures.js";
import { App } from "../support/pages.js";
import { scanned } from "../support/scanner.js";
import { expect, test } from "../support/test.js";

async function drawSecret(app) {
  await app.open("#/host");
  await app.rig(42, 0, 100);
  await app.fill({ name: "Mme Roy" });
  await app.hook("draw-secret").tap();
  return app.sharedAddress();
}

async function paste(app, replies) {
  await app.fill({ replies });
  await app.page.locator("form:has([name=replies]) [type=submit]").press("Enter");
}

test("thirty pupils go through one host, by chat and by QR code", async ({
  app,
  otherPhone: pupil,
  page,
}) => {
  test.slow();
  const link = await drawSecret(app);
  const replies = [];
  await pupil.open();
  for (let number = 1; number <= 30; number++) {
    await pupil.page.evaluate(() => localStorage.clear());
    await pupil.open();
    await pupil.reload();
    await pupil.open(link);
    await pupil.next({ name: `Élève ${number}` });
    await pupil.guess(...(number === 30 ? [50] : [number]), 42);
    replies.push(await pupil.hook("share-link").inputValue());
  }
  expect(await scanned(pupil.page.locator(".reply-code canvas"))).toBe(replies[29]);

  await pupil.open();
  await pupil.page.getByText("Show your code to").tap();
  await expect(pupil.page.locator(".reply-code canvas")).toBeVisible();

  const chat = replies
    .slice(0, 29)
    .map((reply, at) => `[10:${at}] Élève ${at + 1} : voilà ! ${reply}.`);
  await paste(app, [`Mme Roy : ${app.url}${link}`, ...chat, `> ${replies[3]}`].join("\n"));
  await expect(page.getByText("29 replies added, 1 repeated.")).toBeVisible();
  await app.open(new URL(replies[29]).hash);
  await expect(page.getByText(/^30 replies · latest: .?Élève 30/)).toBeInViewport();
  await expect(app.hook("ranking-row")).toHaveCount(30);
  await expect(app.hook("ranking-row").first()).toHaveText(/^1 Élève 30 2 attempts/);
  await expect(app.hook("secret")).toHaveCount(0);

  await app.field("hide_names").check();
  await app.button("Close and show the secret").press("Enter");
  await app.agree();
  await app.reload();
  await app.expectFigure("secret", 42);
  await expect(page.locator(".class-search")).toContainText(
    "30 out of 30 found it. Perfect play takes 7 attempts.",
  );
  await expect(page.locator(".class-search tbody tr").first().locator("i")).toHaveCount(30);
  expect(await page.locator("main").innerText()).not.toContain("Élève");
  await app.unfold("Fix the ranking");
  await expect(page.locator("details label").first()).toHaveText(/^.?Élève 1.?$/);
});

test("a typed secret is used after a draw was refused", async ({ app }) => {
  await app.open("#/host");
  await app.rig(7, 0, 100);
  await app.fill({ secret: 42 });
  await app.hook("draw-secret").tap();
  await app.next({ name: "Papa" });
  await app.next({ player: "Tom" });
  await app.guess(42);
  await app.expectFigure("secret", 42);
});

test("a closed game stays closed on a reload, though a guest never finished", async ({
  app,
  page,
}) => {
  await drawSecret(app);
  await app.field("hide_names").check();
  await app.next({ player: "Tom" });
  await app.guess(50);
  await page.locator(".bar button").first().tap();
  await app.button("Close and show the secret").press("Enter");
  await app.agree();
  await app.reload();
  await app.expectFigure("secret", 42);
  await app.open();
  await expect(app.link(/Group game.*closed/)).toBeVisible();
});

test("a host who drew the secret plays too, and a chat with no reply is kept", async ({
  app,
  page,
}) => {
  await app.open("#/host");
  await app.rig(42, 0, 100);
  await app.hook("draw-secret").tap();
  await expect(app.alert).toContainText("name");
  await app.next({ name: "Papa" });
  await paste(app, "See you tomorrow");
  await expect(app.alert).toContainText("no reply link");
  await expect(app.field("replies")).toHaveValue("See you tomorrow");
  await app.reveal("player");
  await app.button("Papa").press("Enter");
  await app.guess(50, 42);
  await page.locator(".actions button").press("Enter");
  await expect(app.hook("ranking-row")).toHaveText([/^1 Papa 2 attempts/]);
  await expect(app.button("Papa")).toHaveCount(0);
});

test("the QR code fills a projector's screen, and scans when dark colours are forced", async ({
  browser,
  site,
}) => {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    forcedColors: "active",
    colorScheme: "dark",
    hasTouch: true,
  });
  const app = new App(await context.newPage(), site.url);
  const devtools = await context.newCDPSession(app.page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const link = await drawSecret(app);
  await app.button("Full screen").press("Enter");
  const code = app.page.locator("dialog canvas");
  expect(await code.boundingBox()).toMatchObject({ width: 800, height: 800 });
  expect(await scanned(code)).toBe(app.url + link);
  await context.close();
});

test("the next pupil on a tablet does not see the secret", async ({
  app,
  otherTab,
  otherPhone: teacher,
}) => {
  const link = await drawSecret(teacher);
  await app.open(link);
  await app.next({ name: "Léa" });
  await app.guess(50, 42);
  await app.reload();
  await app.expectFigure("secret", 42);

  await app.open();
  for (const tab of [app, otherTab]) {
    await tab.open(link);
    await expect(tab.page.getByText("Léa has played this puzzle")).toBeVisible();
    await expect(tab.hook("secret")).toHaveCount(0);
  }
  await otherTab.link("Someone else’s turn").press("Enter");
  await otherTab.next({ name: "Tom" });
  await otherTab.button("Play as Tom").press("Enter");
  await otherTab.button("Play").press("Enter");
  await otherTab.expectFigure("attempts-left", 8);
});

test("a reply that is opened in the wrong browser is explained, and starts no game", async ({
  app,
}) => {
  await app.startGame();
  const before = await app.storage();
  await app.open(`#/c/${JSON.parse(fixture("release-3/links.json")).reply}`);
  await expect(app.page.getByText("It has not been counted")).toBeVisible();
  expect(await app.storage()).toEqual(before);
  await app.next();
  await app.expectFigure("attempts-left", 8);
});

test("a cut link is an error that names its message, and a huge paste is refused", async ({
  app,
  page,
}) => {
  const link = await drawSecret(app);
  await paste(app, `[10:02] Léa: ${app.url}${link.slice(0, -3)}`);
  await expect(app.alert).toContainText(/Not counted: .*Léa/);

  await app.fill({ replies: "kept" });
  await app.field("replies").focus();
  await page.keyboard.insertText("x".repeat(5_000_000));
  await expect(app.alert).toContainText("the limit is 500,000 characters");
  await expect(app.field("replies")).toHaveValue("kept");
});

test("the lobby opens on its code, tells namesakes apart and saves them as text", async ({
  app,
  otherPhone: pupil,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await pupil.page.setViewportSize({ width: 320, height: 568 });
  const link = await drawSecret(app);
  await expect(page.locator(".invitation canvas")).toBeInViewport({ ratio: 1 });
  expect(await scanned(page.locator(".invitation canvas"))).toBe(app.url + link);
  const lobby = page.url();
  await app.button("Full screen").press("Enter");
  await page.locator("dialog.qr").waitFor();
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(lobby);

  const replies = [];
  const numbers = [];
  await pupil.open();
  for (const [name, guesses] of [
    ["Léa", [42]],
    ["léa", [50, 42]],
    ["=1+1", [50, 25, 42]],
  ]) {
    await pupil.page.evaluate(() => localStorage.clear());
    await pupil.open();
    await pupil.reload();
    await pupil.open(link);
    await pupil.next({ name });
    await pupil.guess(...guesses);
    const code = await pupil.page.locator(".reply-code canvas").boundingBox();
    const buttons = await pupil.page.locator(".actions").boundingBox();
    expect(code.y + code.height).toBeLessThanOrEqual(buttons.y + 10);
    numbers.push((await pupil.page.getByText("Your number").textContent()).slice(-3));
    replies.push(await pupil.hook("share-link").inputValue());
  }
  await paste(app, replies.join("\n"));
  await expect(app.hook("ranking-row").locator("bdi")).toHaveText([
    `Léa (no. ${numbers[0]})`,
    `léa (no. ${numbers[1]})`,
    "=1+1",
  ]);
  const download = page.waitForEvent("download");
  await app.hook("export-ranking").press("Enter");
  const rows = readFileSync(await (await download).path(), "utf8").split("\r\n");
  expect(rows.slice(2, 4)).toEqual([`2,"léa",${numbers[1]},2,62`, `3,"'=1+1","",3,86`]);
});
