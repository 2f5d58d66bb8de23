// What one tab holds never undoes, or outlasts, what another has done.
import { comeBack } from "./support/builds.js";
import { fixture } from "./support/fixtures.js";
import { expect, test } from "./support/test.js";

const setFull = (app, isFull) =>
  app.page.evaluate((isFull) => {
    self.setItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = isFull
      ? () => {
          throw new DOMException("", "QuotaExceededError");
        }
      : self.setItem;
  }, isFull);

const hide = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });

const clubOf = async (app) => JSON.parse((await app.storage())["sur-cent:club:8000000100"]);

test("a held write is merged with the season that another tab has played since", async ({
  app,
  otherTab,
}) => {
  await app.importBackup(fixture("release-3/backup.json"));
  await app.open("#/club");
  await app.button("Continue").press("Enter");
  await setFull(app, true);
  // The first press turns the card over.
  await app.page.locator(".recruit").first().press("Enter");
  await app.page.locator(".recruit").first().press("Enter");
  await app.button("Sign").press("Enter");
  await expect(app.page.getByText("Nothing is being kept")).toBeVisible();
  await setFull(app, false);

  await otherTab.open("#/club");
  await otherTab.playMatch();
  await app.open("#/squad");
  await expect(app.page.getByText("Nothing is being kept")).toBeHidden();
  const { finishes, growth } = await clubOf(app);
  expect([finishes.length, growth.recruits.length]).toEqual([2, 2]);
});

for (const [moment, change] of Object.entries({ shown: comeBack, hidden: hide })) {
  test(`a held write is stored as soon as the page is ${moment}`, async ({ app, page }) => {
    await app.open("#/club");
    await app.allLoaded();
    await setFull(app, true);
    await app.foundClub();
    await setFull(app, false);
    expect(await app.storage()).toEqual({});
    await change(page);
    expect(Object.values(await app.storage()).join()).toContain("Les Lynx");
  });
}

async function eraseEverything(app) {
  await app.open("#/settings");
  await app.button("Erase everything").press("Enter");
  await app.page.locator("dialog .danger").press("Enter");
  await app.page.getByText("Everything is erased").waitFor();
}

async function pasteRoster(app) {
  await app.open("#/squad/import");
  await app.fill({ roster_text: "Name\nZéphyrine" });
  await app.hook("roster-row").waitFor();
}

const session = (app) => app.page.evaluate(() => JSON.stringify({ ...sessionStorage }));

test("an erasure takes a pasted roster out of another tab", async ({ app, otherTab }) => {
  await pasteRoster(otherTab);
  await eraseEverything(app);
  await expect(otherTab.field("roster_text")).toHaveValue("");
  expect([await session(otherTab), await app.storage()]).toEqual(["{}", {}]);
});

test("a tab that slept through an erasure forgets its roster, and any other keeps it", async ({
  app,
  otherTab,
}) => {
  await pasteRoster(otherTab);
  const sleep = async () => {
    await hide(otherTab.page);
    await otherTab.page.goto("about:blank");
  };
  await sleep();
  await otherTab.open("#/squad/import");
  await expect(otherTab.field("roster_text")).toHaveValue(/Zéphyrine/);
  await sleep();
  await eraseEverything(app);
  await otherTab.open("#/squad/import");
  await expect(otherTab.field("roster_text")).toHaveValue("");
  expect(await session(otherTab)).toBe("{}");
});
