import { expect, test } from "./support/test.js";

test.use({ locale: "fr-FR" });

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("no JavaScript: a message in both languages", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p:visible")).toHaveText([
      /besoin de JavaScript/,
      /needs JavaScript/,
    ]);
  });
});

test("no WebAssembly", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("ne lance pas WebAssembly")).toBeVisible();
  await expect(page.getByText("does not run WebAssembly")).toBeHidden();
});

test("a failed download, then a retry", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByText("n’a pas pu se télécharger")).toBeVisible();
  await page.unroute("**/*.wasm");
  await page.getByRole("button", { name: "Recharger" }).tap();
  await expect(page.getByRole("link", { name: "Réglages" })).toBeVisible();
});

test("a panic, after which the saves are still there", async ({ app, page, errors }) => {
  await app.open("#/guess");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await app.choose("difficulty", "hard");
  await app.submit({ name: "Sam" });
  await expect(page.getByText("s’est arrêté sur une erreur")).toBeVisible();
  expect(errors.splice(0).join()).toMatch(/unreachable/);
  await app.button("Recharger").tap();
  await expect(page.locator("[name=difficulty]:checked")).toHaveValue("hard");
});
