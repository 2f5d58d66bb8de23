// Cards on paper: in the app's own PDF, and in the one that the browser makes to print.
import { readFile } from "node:fs/promises";
import { squadBackup } from "../support/fixtures.js";
import { pagesOf } from "../support/pdf.js";
import { expect, test } from "../support/test.js";

const MILLIMETRES_A_PIXEL = 25.4 / 96;

async function printed(page, format) {
  await page.locator(".papers[data-ready]").waitFor({ timeout: 60_000 });
  const pdf = (await page.pdf({ format })).toString("latin1");
  const count = (pattern) => pdf.match(pattern)?.length ?? 0;
  return {
    pages: count(/\/Type \/Page\b/g),
    cards: count(/\/Width 750\s+\/Height 1050/g),
    fonts: count(/\/Type \/Font\b/g),
  };
}

async function savedPdf(app) {
  const [download] = await Promise.all([
    app.page.waitForEvent("download", { timeout: 60_000 }),
    app.hook("save-pdf").tap(),
  ]);
  return pagesOf(await readFile(await download.path()));
}

test("14 children go from a spreadsheet to two pages of cards, in 7 taps", async ({
  app,
  page,
}) => {
  const rows = Array.from({ length: 14 }, (_, index) => `Child ${index};11;${index + 1}`);
  await app.open();
  await page.evaluate(() => {
    self.taps = 0;

    addEventListener("pointerdown", () => self.taps++, true);
  });
  await app.unfold("For coaches and teachers");
  await app.link("Print a team’s cards").tap();
  await app.field("roster_text").tap();
  await app.fill({ roster_text: ["Nom;Âge;N°", ...rows].join("\n") });
  await app.field("one_total").tap();
  await app.submit();
  await app.link("Print the cards").tap();
  const onA4 = await savedPdf(app);
  expect(await page.evaluate(() => self.taps)).toBe(7);
  await app.choose("paper_size", "letter");
  for (const [pages, size] of [
    [onA4, [210, 297]],
    [await savedPdf(app), [215.9, 279.4]],
  ]) {
    expect(pages.map(({ size, pictures }) => [size, pictures.length])).toEqual([
      [size, 9],
      [size, 5],
    ]);
    for (const [place, card] of pages[0].pictures.entries()) {
      expect([card.width, card.height]).toEqual([63, 88]);
      expect(Math.min(card.pixels[0] / 63, card.pixels[1] / 88) * 25.4).toBeGreaterThan(300);
      expect(card.left).toBeCloseTo(size[0] / 2 + ((place % 3) - 1.5) * 63, 0);
      expect(card.bottom).toBeCloseTo(size[1] / 2 + (0.5 - Math.floor(place / 3)) * 88, 0);
    }
  }
  for (const format of ["A4", "Letter"]) {
    expect(await printed(page, format)).toEqual({ pages: 2, cards: 14, fonts: 0 });
  }
});

test("a card measures 63 × 88 mm, and only the chosen ones print", async ({ app, page }) => {
  await app.importBackup(squadBackup(10));
  await app.open("#/squad/print");
  await app.unfold("Players");
  await app.field("player").first().uncheck();
  expect(await printed(page, "A4")).toEqual({ pages: 1, cards: 9, fonts: 0 });
  await page.setViewportSize({ width: 794, height: 1123 });
  await page.emulateMedia({ media: "print" });
  const { width, height } = await page.locator(".paper img").first().boundingBox();
  expect(width * MILLIMETRES_A_PIXEL).toBeCloseTo(63, 1);
  expect(height * MILLIMETRES_A_PIXEL).toBeCloseTo(88, 1);
});

test("the browser's print cuts no card, with forced margins or in landscape", async ({
  app,
  page,
}) => {
  await app.importBackup(squadBackup(10));
  await app.open("#/squad/print");
  await page.locator(".papers[data-ready]").waitFor({ timeout: 60_000 });
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@page { margin: 20mm }");
    document.adoptedStyleSheets.push(sheet);
  });
  for (const landscape of [false, true]) {
    const pages = await pagesOf(await page.pdf({ format: "A4", landscape }));
    const cards = pages.flatMap(({ size, pictures }) =>
      pictures.map((card) => ({ size, ...card })),
    );
    expect(cards).toHaveLength(10);
    for (const { size, left, bottom, width, height } of cards) {
      expect(width).toBeCloseTo(63, 0);
      expect(
        Math.min(left, bottom, size[0] - left - width, size[1] - bottom - height),
      ).toBeGreaterThan(19);
    }
  }
});

test("a PDF can be cancelled, and an installed app shares it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files }) => Object.assign(self, { shared: files[0].type });
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await app.importBackup(squadBackup(30));
  await app.open("#/squad/print");
  await app.hook("save-pdf").press("Enter");
  // Leaving the screen cancels it too.
  await app.open("#/squad");
  await app.open("#/squad/print");
  await app.hook("save-pdf").press("Enter");
  await app.button("Cancel").press("Enter");
  await page.locator(".papers[data-ready]").waitFor({ timeout: 60_000 });
  await expect(page.getByText(/(Making the|The) PDF/)).toHaveCount(0);
  await app.hook("save-pdf").press("Enter");
  await app.button("Share the PDF").press("Enter");
  expect(await page.evaluate(() => self.shared)).toBe("application/pdf");
});
