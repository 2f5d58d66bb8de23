import { randomBytes } from "node:crypto";
import { truncate, writeFile } from "node:fs/promises";
import { backupV1, fixture, squadBackup } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

test("a backup moves everything to another phone, once", async ({ app, otherPhone }) => {
  await app.createAlex();
  await app.startGame();
  await app.guess(50);
  const file = await app.exportBackup();
  await otherPhone.createAlex({ name: "Bo" });
  expect(await otherPhone.importBackup(file)).toMatch(/1 player, 1 game in progress/);
  const once = await otherPhone.storage();
  expect(await otherPhone.importBackup(file)).toMatch(/Nothing new/);
  expect(await otherPhone.storage()).toEqual(once);
  await otherPhone.open("#/squad");
  await expect(otherPhone.hook("squad-row")).toHaveCount(2);
  await otherPhone.open("#/guess");
  await otherPhone.expectFigure("attempts-left", 7);
});

test("a file that passed through an editor gives the same result", async ({ app, page }) => {
  const indented = JSON.stringify(backupV1(), null, "\t");
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const forms = {
    "as exported": fixture("backup-v1.json"),
    "re-indented, with CRLF": `\r\n${indented.replaceAll("\n", "\r\n")}\r\n`,
    "UTF-8 with a mark": `\ufeff${indented}`,
    "UTF-16": utf16(`\ufeff${indented}`),
    "UTF-16, big-endian": utf16(`\ufeff${indented}`).swap16(),
    "UTF-16 with no mark": utf16(indented),
    "with accents decomposed": indented.replace(/"name": ".*"/g, (name) => name.normalize("NFD")),
    "Windows-1252": Buffer.from(indented.replace("李", "\\u674e"), "latin1"),
  };
  const stored = JSON.parse(`${fixture("storage-v1.json")}`.replaceAll('\\"v\\":1', '\\"v\\":4'));
  for (const [form, content] of Object.entries(forms)) {
    expect(await app.importBackup(content, "backup.txt"), form).toMatch(/^Imported/);
    expect(await app.storage(), form).toEqual(stored);
    await page.evaluate(() => localStorage.clear());
  }
});

test("a wrong file gets its cause and changes nothing", async ({ app }, info) => {
  await app.createAlex();
  const before = await app.storage();
  const text = `${fixture("backup-v1.json")}`;
  const withPhoto = (photo) => squadBackup(1, photo);
  const refusals = [
    ["", /empty/],
    [fixture("../../assets/icon-192.png"), /not a Sur Cent backup/],
    ['{"name":"another app"}', /not a Sur Cent backup/],
    [text.slice(0, 700), /cut short/],
    [text.replace("[70,50,", "[71,50,"), /Alex.*Physical.*budget/],
    [withPhoto("https://example.invalid/a.jpg"), /not a JPEG/],
    [withPhoto(`data:image/jpeg;base64,/9j/${"A".repeat(200_000)}`), /200 kB/],
    [`{"padding":"${"x".repeat(16_000_001)}"}`, /not a Sur Cent backup/],
    [`{"format":"sur-cent-backup","padding":"${"x".repeat(16_000_001)}"}`, /16 MB/],
  ];
  for (const [content, cause] of refusals) {
    expect(await app.importBackup(content)).toMatch(cause);
    await expect(app.alert).toBeVisible();
  }
  const huge = info.outputPath("huge.json");
  await writeFile(huge, '{"format":"sur-cent-backup"');
  await truncate(huge, 400_000_001);
  await app.field("import").setInputFiles(huge);
  await expect(app.alert).toHaveText(/too large.*400 MB/);
  expect(await app.storage()).toEqual(before);
});

test("500 players with photos go in and out, outside wasm memory", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("TrunkApplicationStarted", ({ detail }) => {
      window.wasm = detail.wasm;
    }),
  );
  const photo = `data:image/jpeg;base64,/9j/${randomBytes(36_000).toString("base64")}`;
  expect(await app.importBackup(squadBackup(500, photo))).toMatch(/500 players, 500 photos/);
  const exported = await app.exportBackup();
  expect(Object.values(JSON.parse(exported).photos).filter((each) => each === photo)).toHaveLength(
    500,
  );
  expect(await app.importBackup(exported)).toMatch(/Nothing new/);
  expect(await page.evaluate(() => wasm.memory.buffer.byteLength)).toBeLessThan(8e6);
});

test("erasing asks first, and leaves other sites' keys", async ({ app, page }) => {
  const file = squadBackup(1, "data:image/jpeg;base64,/9j/AAAA");
  await app.importBackup(file);
  await page.evaluate(() => localStorage.setItem("other-site", "theirs"));
  await app.button("Erase everything").tap();
  await app.button("Cancel").tap();
  expect(Object.keys(await app.storage())).toHaveLength(2);
  await app.button("Erase everything").tap();
  await app.agree();
  await expect(page.getByText("Everything is erased")).toBeVisible();
  expect(await app.storage()).toEqual({ "other-site": "theirs" });
  expect(await app.importBackup(file)).toMatch(/1 player, 1 photo/);
});

test("a question that was answered is not asked again", async ({ app, page }) => {
  await app.open("#/settings");
  await app.button("Erase everything").tap();
  await app.button("Cancel").tap();
  await app.choose("language", "fr");
  await expect(app.button("Tout effacer")).toBeVisible();
  await expect(page.locator("dialog")).toHaveCount(0);
});
