// What is deleted or replaced can be brought back.
import { squadBackup } from "../support/fixtures.js";
import { colourAt, storedPhotos, twoColourJpeg } from "../support/pictures.js";
import { expect, test } from "../support/test.js";

const leftOfPhoto = (page) => colourAt(page, 110, 172);
const [RED, BLUE] = ["#ff0000", "#0000ff"];

async function addPhoto(app, orientation = 1) {
  await app.field("photo").setInputFiles(await twoColourJpeg(app.page, orientation));
  await expect.poll(() => leftOfPhoto(app.page)).toBe(orientation === 1 ? RED : BLUE);
}

test("a deleted player keeps their photo for 30 days, whatever other tabs do", async ({
  app,
  page,
  otherTab,
}) => {
  await page.clock.setFixedTime("2026-12-01T12:00");
  await app.createAlex();
  await addPhoto(app);
  await app.open("#/squad");
  await app.button("Delete: Alex").tap();
  await page.clock.setFixedTime("2026-12-31T11:00");
  await otherTab.open("#/squad");
  await app.reload();
  await page.getByText("Recently deleted (1)").tap();
  await expect(page.getByText("1 day left")).toBeVisible();
  await app.button("Bring back: Alex").tap();
  await app.link("Alex").tap();
  await expect.poll(() => leftOfPhoto(page)).toBe(RED);

  await app.open("#/squad");
  await app.button("Delete: Alex").tap();
  await page.clock.setFixedTime("2027-01-30T11:00");
  await app.reload();
  await expect.poll(() => storedPhotos(page)).toBe(0);
  expect(JSON.stringify(await app.storage())).not.toContain("Alex");
});

test("Undo is on screen in landscape, outlasts the screen, and a deletion can be final", async ({
  app,
  page,
}) => {
  await app.createAlex();
  await addPhoto(app);
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open("#/squad");
  await app.button("Delete: Alex").tap();
  await app.link("Home").tap();
  await app.link("Squad").tap();
  await expect(app.button("Undo")).toBeInViewport({ ratio: 1 });
  await page.getByText("Recently deleted").tap();
  await app.button("Delete for good: Alex").tap();
  await app.agree();
  await expect.poll(() => storedPhotos(page)).toBe(0);
  await expect(app.button("Undo")).toHaveCount(0);
});

test("a new photo can be cancelled, and a replaced or removed one brought back", async ({
  app,
  page,
}) => {
  await app.createAlex();
  await addPhoto(app);
  await app.button("Done").tap();
  await addPhoto(app, 3);
  await page.getByRole("slider", { name: "Zoom" }).fill("10");
  await app.button("Cancel").tap();
  await expect.poll(() => leftOfPhoto(page)).toBe(RED);
  await expect.poll(() => storedPhotos(page)).toBe(1);

  await addPhoto(app, 3);
  await app.reload();
  await app.button("Bring back the last photo").tap();
  await expect.poll(() => leftOfPhoto(page)).toBe(RED);
  await addPhoto(app, 3);
  await app.button("Cancel").tap();
  await app.button("Bring back the last photo").tap();
  await expect.poll(() => leftOfPhoto(page)).toBe(BLUE);
  await app.button("Bring back the last photo").tap();
  await app.button("Remove the photo").tap();
  await app.reload();
  await app.button("Bring back the last photo").tap();
  await expect.poll(() => leftOfPhoto(page)).toBe(RED);
});

test("figures and points replaced at one tap come back after a reload", async ({ app }) => {
  await app.buildAlex();
  await app.fill({ goals: 17 });
  await app.hook("simulate").tap();
  await app.reload();
  await app.button("Bring back my figures").tap();
  await expect(app.field("goals")).toHaveValue("17");

  await app.open("#/player/budget");
  await app.button("Shot-stopper").tap();
  await app.button("Box commander").tap();
  await app.reload();
  await app.button("Bring back my points").tap();
  await app.next();
  await expect(app.field("speed")).toHaveValue("70");
});

test("Undo brings back the player that it names, one after another", async ({ app, page }) => {
  await app.importBackup(squadBackup(3));
  await app.open("#/squad");
  for (const name of ["Player 0", "Player 1"]) await app.button(`Delete: ${name}`).press("Enter");
  for (const name of ["Player 1", "Player 0"]) {
    await expect(page.locator(".undo-delete")).toContainText(name);
    await app.button("Undo").press("Enter");
    await expect(app.hook("squad-row").filter({ hasText: name })).toHaveCount(1);
  }
});
