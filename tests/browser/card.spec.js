import { readFile, writeFile } from "node:fs/promises";
import { colourAt, twoColourJpeg } from "./support/pictures.js";
import { expect, test } from "./support/test.js";

const pixels = (page) => page.locator(".card").evaluate((card) => card.toDataURL());

test("the card follows the points as they are spread", async ({ app, page }) => {
  await app.startPlayer();
  await app.next();
  await expect(page.locator(".card")).toHaveAttribute("width", "360");
  const before = await pixels(page);
  await app.fill({ speed: 80 });
  await expect(page.getByRole("img", { name: /Card of Alex, Sweeper-keeper/ })).toBeVisible();
  await expect.poll(() => pixels(page)).not.toBe(before);
});

test("the saved image is the card on screen, 1080 px wide", async ({ app, page }) => {
  await app.createAlex({ name: "Zoé/../x" });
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
          const { data } = card.getContext("2d").getImageData(x * 3, 270 * 3, width * 3, 34 * 3);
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
  await page.getByLabel("Down", { exact: true }).fill("100");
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
  await page.getByText("Show the working").tap();
  const pdf = await page.pdf({ preferCSSPageSize: true, path: "target/sheet.pdf" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
