// A message reports what is really stored.
import { squadBackup } from "./support/fixtures.js";
import { storedPhotos, twoColourJpeg } from "./support/pictures.js";
import { expect, test } from "./support/test.js";

const PHOTO = "data:image/jpeg;base64,/9j/AAAA";

const DATABASE_FAULTS = {
  throws: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
  "never answers": () => {
    const { open } = IDBFactory.prototype;
    const answered = open.call(indexedDB, "elsewhere");
    IDBFactory.prototype.open = () =>
      Object.create(
        answered,
        Object.fromEntries(
          ["onsuccess", "onerror", "onupgradeneeded"].map((name) => [name, { writable: true }]),
        ),
      );
  },
};

for (const [fault, breakDatabase] of Object.entries(DATABASE_FAULTS)) {
  test(`IndexedDB ${fault}: export, erase and import each say so`, async ({
    app,
    page,
    otherTab,
  }) => {
    await app.importBackup(squadBackup(3, PHOTO));
    await page.addInitScript(breakDatabase);
    await app.reload();
    await app.exportBackup();
    await expect(app.alert).toHaveText(/lacks 3 of your 3 photos/);
    await app.button("Erase everything").tap();
    await app.agree();
    await expect(app.alert).toHaveText(/photos could not be erased/);
    expect(await app.importBackup(squadBackup(3, PHOTO))).toMatch(
      /^3 photos could not be stored.*3 players\.$/,
    );
    await otherTab.open();
    expect(await storedPhotos(otherTab.page)).toBe(3);
  });
}

test("a photo that could not be stored says so, in view", async ({ app, page }) => {
  await page.addInitScript(DATABASE_FAULTS.throws);
  await app.createAlex();
  await app.field("photo").setInputFiles(await twoColourJpeg(page));
  await expect(app.alert).toHaveText(/photo could not be stored/);
  await expect(app.alert).toBeInViewport({ ratio: 1 });
});

test("with storage full, an import changes nothing and says so", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => localStorage.setItem("other-site", "x".repeat(5_230_000)));
  const report = await app.importBackup(squadBackup(100));
  expect(report).toMatch(/^Storage is full.*Nothing/);
  await expect(app.alert).toBeVisible();
  expect(Object.keys(await app.storage())).toEqual(["other-site"]);
});

test("long jobs show their progress, on one connection that is opened again if it is lost", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    Object.assign(self, { opened: [], said: new Set() });
    IDBFactory.prototype.open = function (...values) {
      opened.push(open.apply(this, values));
      return opened.at(-1);
    };
    const listen = () => said.add(document.querySelector(".status")?.textContent);
    new MutationObserver(listen).observe(document, { childList: true, subtree: true });
  });
  await app.importBackup(squadBackup(300, PHOTO));
  await app.exportBackup();
  expect(await page.evaluate(() => [...said])).toEqual(
    expect.arrayContaining(["Importing: 50%…", "Making the file: 50%…"]),
  );
  expect(await page.evaluate(() => opened.length)).toBe(1);
  await page.evaluate(() => opened[0].result.close());
  expect(Object.keys(JSON.parse(await app.exportBackup()).photos)).toHaveLength(300);
});

test("a PNG of 900 megapixels is called too large", async ({ app }) => {
  await app.createAlex();
  const buffer = Buffer.from(
    "89504e470d0a1a0a0000000d494844520000753000007530010000000000000000",
    "hex",
  );
  await app.field("photo").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect(app.alert).toHaveText(/120 megapixels/);
});

for (const address of ["#/guess", "#/daily", "#/player/identity"]) {
  test(`a tab left on ${address} saves no erased name`, async ({ app, otherTab }) => {
    await otherTab.startPlayer({ name: "Sam" });
    await otherTab.startGame({ name: "Sam" });
    await otherTab.open(address);
    await app.open("#/settings");
    await app.button("Erase everything").tap();
    await app.agree();
    await expect(otherTab.field("name")).toHaveValue("");
    await otherTab.submit();
    await expect(otherTab.alert).toHaveText(/name is empty/);
    expect(JSON.stringify(await app.storage())).not.toContain("Sam");
  });
}

test("scrambled pixels are neither stored as a photo nor saved as a card", async ({
  app,
  page,
}) => {
  await app.createAlex();
  const photo = await twoColourJpeg(page);
  await page.evaluate(() => {
    const stripes = document.createElement("canvas");
    stripes.getContext("2d").fillRect(0, 0, 5, 150);
    for (const name of ["toDataURL", "toBlob"]) {
      HTMLCanvasElement.prototype[name] = stripes[name].bind(stripes);
    }
  });
  await app.field("photo").setInputFiles(photo);
  await app.hook("save-image").tap();
  await expect(app.alert).toHaveText([/scrambles/, /scrambles/]);
  expect(await storedPhotos(page)).toBe(0);
});

test("a card whose pixels were dropped is painted again", async ({ app, page }) => {
  await app.createAlex();
  const card = page.locator(".card");
  const isPainted = () =>
    card.evaluate((card) => card.getContext("2d").getImageData(540, 756, 1, 1).data[3] > 0);
  const drop = (event) =>
    card.evaluate((card, event) => {
      card.getContext("2d").reset();
      card.dispatchEvent(new Event(event));
    }, event);
  await expect.poll(isPainted).toBe(true);
  await drop("contextrestored");
  await expect.poll(isPainted).toBe(true);
  await drop("contextlost");
  await Promise.all([page.waitForEvent("download"), app.hook("save-image").tap()]);
  expect(await isPainted()).toBe(true);
});
