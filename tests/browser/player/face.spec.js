import { expect, test } from "../support/test.js";

const faceOf = async (app) => {
  const [, text] = Object.entries(await app.storage()).find(([key]) => key.includes(":player:"));
  return JSON.parse(text).card?.face;
};
const pixels = (app) => app.page.locator("canvas.card").evaluate((card) => card.toDataURL());

test("a face is made in a few taps, is painted on the card and goes in its link", async ({
  app,
  otherPhone,
}) => {
  await app.createAlex();
  await app.button("Choose a face").press("Enter");
  await app.button("Done").press("Enter");
  const [skin, ...others] = await faceOf(app);
  await app.button("Choose a face").press("Enter");
  await app.page.locator(".parts button").first().press("Enter");
  await app.button("Done").press("Enter");
  expect(await faceOf(app)).toEqual([(skin + 1) % 8, ...others]);

  await otherPhone.open(await app.sharedAddress());
  await expect.poll(async () => (await pixels(otherPhone)) === (await pixels(app))).toBe(true);
  await app.button("Choose a face").press("Enter");
  await app.button("No face").press("Enter");
  expect(await faceOf(app)).toBeUndefined();
  await expect.poll(async () => (await pixels(otherPhone)) === (await pixels(app))).toBe(false);
});

test("leaving the picker keeps a face that was made, and never one that was only suggested", async ({
  app,
}) => {
  await app.createAlex();
  await app.button("Choose a face").press("Enter");
  await app.reload();
  expect(await faceOf(app)).toBeUndefined();
  await app.button("Choose a face").press("Enter");
  await app.button("Shuffle").press("Enter");
  await app.link("Play a match").press("Enter");
  await expect.poll(() => faceOf(app)).toHaveLength(6);
});
