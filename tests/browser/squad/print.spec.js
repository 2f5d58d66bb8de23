// Cards on paper, checked in the PDF that the browser makes.
import { squadBackup } from "../support/fixtures.js";
import { expect, test } from "../support/test.js";

const MILLIMETRES_A_PIXEL = 25.4 / 96;

async function printed(page, format) {
  await page.locator(".papers[data-ready]").waitFor({ timeout: 60_000 });
  const pdf = (await page.pdf({ format })).toString("latin1");
  const count = (pattern) => pdf.match(pattern)?.length ?? 0;
  return {
    pages: count(/\/Type \/Page\b/g),
    cards: count(/\/Width 900\s+\/Height 1260/g),
    fonts: count(/\/Type \/Font\b/g),
  };
}

test("14 children go from a spreadsheet to two pages of cards, in under 15 taps", async ({
  app,
  page,
}) => {
  const rows = Array.from({ length: 14 }, (_, index) => `Child ${index};11;${index + 1}`);
  await app.open();
  await page.evaluate(() => {
    self.taps = 0;
    self.print = () => {};
    addEventListener("pointerdown", () => self.taps++, true);
  });
  await app.link("Squad").tap();
  await app.link("Import").tap();
  await app.field("roster_text").tap();
  await app.fill({ roster_text: ["Nom;Âge;N°", ...rows].join("\n") });
  await app.field("one_total").tap();
  await app.submit();
  await app.link("Print").tap();
  await app.button("Print").tap();
  expect(await page.evaluate(() => self.taps)).toBe(7);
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
