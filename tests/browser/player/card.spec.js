import { readFile, writeFile } from "node:fs/promises";
import { squadBackup } from "../support/fixtures.js";
import { colourAt, twoColourJpeg } from "../support/pictures.js";
import { expect, test } from "../support/test.js";

const pixels = (page) => page.locator(".card").evaluate((card) => card.toDataURL());

test("the card follows the points as they are spread", async ({ app, page }) => {
  await app.startPlayer();
  await app.next();
  await expect(page.locator(".card")).toHaveAttribute("width", "360");
  const before = await pixels(page);
  await app.fill({ stamina: 10, speed: 100 });
  await expect(page.locator(".card")).toHaveAccessibleName(/Alex, Sweeper-keeper.*Speed 100/);
  await expect.poll(() => pixels(page)).not.toBe(before);
});

test("the saved image is the card on screen, 1080 px wide", async ({ app, page }) => {
  await app.createAlex({ name: "Zoé/../x" });
  await app.unfold("Kit");
  await page.getByLabel("Shirt").fill("#0000ff");
  await expect.poll(() => colourAt(page, 150, 215)).toBe("#0000ff");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.hook("save-image").tap(),
  ]);
  const png = await readFile(await download.path());
  expect([download.suggestedFilename(), png.readUInt32BE(16)]).toEqual([
    "sur-cent-Zoé----x.png",
    1080,
  ]);
  const same = await page.locator(".card").evaluate(async (card, bytes) => {
    const read = (source) => {
      const pen = new OffscreenCanvas(1080, 1512).getContext("2d");
      pen.drawImage(source, 0, 0);
      return pen.getImageData(20, 20, 1000, 1400).data;
    };
    const saved = read(
      await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))])),
    );
    return read(card).every((value, index) => value === saved[index]);
  }, png.toString("base64"));
  expect(same).toBe(true);
  await expect(app.button("Share the image")).toHaveCount(0);
});

test("the image is shared where the phone can, within the tap", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      self.shared = [files[0].type, files[0].size > 10_000, self.event?.type];
    };
  });
  await app.createAlex();
  await app.unfoldMore();
  await expect(async () => {
    await app.button("Share the image").tap();
    expect(await page.evaluate(() => self.shared)).toEqual(["image/png", true, "click"]);
  }).toPass();
});

for (const name of [
  "W".repeat(30),
  "李".repeat(30),
  "محمد عبد الرحمن بن عبد العزيز",
  "🙂".repeat(30),
]) {
  test(`the name ${name} stays inside the card and the page`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.createAlex({ name });
    // The link's card is painted once, before it is in the page.
    await page.goto(await app.hook("share-link").inputValue());
    await app.link("Already in your squad").waitFor();
    const brightPixels = (x, width) =>
      page.locator(".card").evaluate(
        (card, [x, width]) => {
          const { data } = card.getContext("2d").getImageData(x * 3, 272 * 3, width * 3, 34 * 3);
          return data.filter((red, index) => index % 4 === 0 && red > 127).length;
        },
        [x, width],
      );
    await expect.poll(() => brightPixels(20, 320)).toBeGreaterThan(500);
    expect([await brightPixels(9, 9), await brightPixels(342, 9)]).toEqual([0, 0]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("a photo is upright, framed, small, kept, backed up, and in no link", async ({
  app,
  page,
  otherPhone,
}) => {
  await app.createAlex();
  const link = await app.hook("share-link").inputValue();
  await app.field("photo").setInputFiles(await twoColourJpeg(page, 6));
  const topAndBottom = (page) => Promise.all([110, 240].map((y) => colourAt(page, 180, y)));
  await expect.poll(() => topAndBottom(page)).toEqual(["#ff0000", "#0000ff"]);
  await page.getByLabel("Zoom").fill("100");
  await page.getByRole("slider", { name: "Down" }).fill("100");
  await expect.poll(() => topAndBottom(page)).toEqual(["#0000ff", "#0000ff"]);
  await app.reload();
  await expect.poll(() => topAndBottom(page)).toEqual(["#0000ff", "#0000ff"]);
  await expect(app.hook("share-link")).toHaveValue(link);

  const backup = await app.exportBackup();
  expect(backup.length).toBeLessThan(70_000);
  expect(await otherPhone.importBackup(backup)).toMatch(/1 player, 1 photo/);
  await otherPhone.open("#/player");
  await expect.poll(() => topAndBottom(otherPhone.page)).toEqual(["#0000ff", "#0000ff"]);
  await otherPhone.button("Remove the photo").tap();
  await expect.poll(() => colourAt(otherPhone.page, 150, 215)).toBe("#ffffff");
});

test("a file that is no image, or too large, gets a message", async ({ app }, info) => {
  await app.createAlex();
  for (const [buffer, cause] of [
    [Buffer.from("hello"), /not an image/],
    [Buffer.alloc(40_000_001), /40 MB/],
  ]) {
    // From a path: 40 MB is slow to send through the browser's protocol.
    await writeFile(info.outputPath("a.jpg"), buffer);
    await app.field("photo").setInputFiles(info.outputPath("a.jpg"));
    await expect(app.alert).toHaveText(cause);
  }
});

test("the sheet prints on one A4 page, with its working", async ({ app, page }) => {
  await app.createAlex({ name: "W".repeat(30) });
  await app.unfold("The full sheet");
  await page.getByText("Show the working").tap();
  const pdf = await page.pdf({ preferCSSPageSize: true, path: "target/sheet.pdf" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("each tier has a background of its own, and a keepsake gives none away", async ({
  app,
  page,
}) => {
  const file = JSON.parse(squadBackup(10));
  const card = { pattern: "plain", keepsake: true };
  for (const [index, record] of file.records.entries()) {
    const [saves, reds] = [
      [0, 3],
      [0, 0],
      [5, 0],
      [10, 0],
      [20, 0],
    ][index % 5];
    Object.assign(record, { stats: [0, 0, saves, 0, reds, 0] }, index >= 5 && { v: 2, card });
  }
  await app.importBackup(JSON.stringify({ ...file, version: 2 }));
  const faces = [];
  for (const { id } of file.records) {
    await app.open(`#/squad/${id}`);
    await expect(page.locator(".card")).toHaveAttribute("width", "1080");
    faces.push(
      await page
        .locator(".card")
        .evaluate((card) => [...card.getContext("2d").getImageData(150, 750, 1, 1).data]),
    );
  }
  const distance = (one, other) => Math.hypot(...one.map((channel, at) => channel - other[at]));
  for (const [at, face] of faces.slice(0, 6).entries()) {
    for (const other of faces.slice(0, at)) expect(distance(face, other)).toBeGreaterThan(50);
  }
  expect(new Set(faces.slice(5).map(String)).size).toBe(1);
  await expect(page.locator(".card")).not.toHaveAccessibleName(/out of 100|Legend/);
});

test("a pattern, a club and a motto are saved, checked, and travel in the link", async ({
  app,
  page,
  otherPhone,
}) => {
  await app.createAlex();
  await app.unfold("Kit");
  await page.getByLabel("Trim").fill("#0000ff");
  await app.choose("pattern", "halves");
  await expect
    .poll(() => Promise.all([140, 220].map((x) => colourAt(page, x, 235))))
    .toEqual(["#ffffff", "#0000ff"]);
  await app.fill({ club: "<b>Canal</b>", motto: "x".repeat(41) });
  await expect(app.alert).toHaveText(/41 characters, and 40/);
  await app.fill({ motto: "Never give up" });
  const named = /<b>Canal<\/b>, “Never give up”/;
  await expect(page.locator(".card")).toHaveAccessibleName(named);
  await app.reload();
  await otherPhone.page.goto(await app.hook("share-link").inputValue());
  await expect(otherPhone.page.locator(".card")).toHaveAccessibleName(named);
  await expect.poll(() => colourAt(otherPhone.page, 220, 235)).toBe("#0000ff");
});

test("a club is kept when the sheet is left at once, and the squad's search finds it", async ({
  app,
  page,
}) => {
  await app.importRoster("Name\nAda\nBob\nEve\nIda");
  await app.createAlex();
  const sheet = new URL(page.url()).hash;
  const goBack = async () => {
    await page.goBack();
    await expect(app.field("club")).toHaveCount(0);
  };
  const leave = { Canal: goBack, Harbour: () => app.reload() };
  for (const [club, go] of Object.entries(leave)) {
    await app.open(sheet);
    await app.unfold("Kit");
    await app.field("club").fill(club);
    await go();
    await app.open("#/squad");
    await app.fill({ search: "nobody" });
    await expect(app.hook("squad-row")).toHaveCount(0);
    await app.fill({ search: club });
    await expect(app.hook("squad-row")).toHaveCount(1);
  }
});

test("leaving a sheet does not undo the club that another tab saved since", async ({
  app,
  page,
  otherTab,
}) => {
  await app.createAlex();
  await otherTab.open("#/squad");
  await otherTab.hook("squad-row").getByRole("link").tap();
  for (const [tab, club] of [
    [app, "Canal"],
    [otherTab, "Harbour"],
  ]) {
    await tab.unfold("Kit");
    await tab.field("club").fill(club);
    await expect(page.locator(".card")).toHaveAccessibleName(new RegExp(club));
  }
  await app.reload();
  await expect(page.locator(".card")).toHaveAccessibleName(/Harbour/);
});

test("a keepsake's link shows the rating only on request", async ({ app, page, otherPhone }) => {
  await app.createAlex();
  await app.unfold("Kit");
  await app.field("keepsake").check();
  await expect(page.locator(".card")).not.toHaveAccessibleName(/out of 100/);
  await otherPhone.page.goto(await app.hook("share-link").inputValue());
  await expect(otherPhone.page.locator(".card")).toBeVisible();
  await expect(otherPhone.hook("rating")).toBeHidden();
  await otherPhone.unfold("Rating");
  await expect(otherPhone.hook("rating")).toContainText("67.9");
});

test("a link to another version of a player offers to update them, or to keep both", async ({
  app,
  otherPhone,
}) => {
  await app.createAlex();
  const send = async (...answers) => {
    await otherPhone.page.goto(await app.hook("share-link").inputValue());
    for (const answer of answers) await otherPhone.button(answer).tap();
    await otherPhone.open("#/squad");
  };
  await send("Add to my squad");
  for (const [saves, answers, ratings] of [
    [20, ["Update my card", "Replace it"], [/70\.9/]],
    [10, ["Keep both"], [/55\.9|70\.9/, /55\.9|70\.9/]],
  ]) {
    await app.edit("Typed season");
    await app.submit({ saves });
    await send(...answers);
    await expect(otherPhone.hook("squad-row")).toHaveText(ratings);
  }
});
