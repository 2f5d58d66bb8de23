import axe from "axe-core";
import { ALEX } from "./support/pages.js";
import { expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Each viewport, with the size of its text. */
const LAYOUTS = [
  [320, 568, "100%"],
  [320, 568, "200%"],
  [844, 390, "100%"],
  [844, 390, "200%"],
];

/** Runs in the page: the text that leaves the screen, or the box that it is set in. */
function clippedText() {
  const { clientWidth, scrollWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    // Words for screen readers are hidden on purpose, the line crops itself as it zooms, and the
    // bench scrolls sideways.
    const exempt = parentElement.closest(
      ".visually-hidden, .icon-only, .track, .bench > div, pre, option, .lesson ~ *, .history li:nth-last-child(n + 6)",
    );
    if (!data.trim() || exempt || !parentElement.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = parentElement
      .closest("a, button, label, li, td, th, p, div, dialog, main")
      .getBoundingClientRect();
    if (text.left < Math.max(0, box.left) - 1 || text.right > Math.min(clientWidth, box.right) + 1)
      faults.push(data);
  }
  for (const field of document.querySelectorAll("[inputmode=numeric]")) {
    if (field.scrollWidth > field.clientWidth) faults.push(field.name);
  }
  return faults;
}

/** Runs in the page: the app's own words that are cut in two. A player's name may have to be. */
function brokenWords() {
  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".visually-hidden, .icon-only, .lesson ~ *, bdi, pre")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(word);
    }
  }
  return faults;
}

async function expectNothingClipped(page, screen) {
  const setText = (size) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  for (const [width, height, size] of LAYOUTS) {
    await page.setViewportSize({ width, height });
    await setText(size);
    expect.soft(await page.evaluate(clippedText), `${screen} at ${width}, ${size}`).toEqual([]);
    if (size === "100%")
      expect.soft(await page.evaluate(brokenWords), `${screen} at ${width}`).toEqual([]);
  }
  await setText("100%");
  await page.setViewportSize({ width: 390, height: 844 });
}

async function expectEachHookOnce(page, screen) {
  const hooks = await page
    .locator("[data-testid]:not([data-testid$=-row])")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.testid));
  expect.soft(hooks, screen).toEqual([...new Set(hooks)]);
}

async function expectAxeFindsNothing(page, screen) {
  const setActions = (position) =>
    page.evaluate(
      (position) => document.querySelector(".actions")?.style.setProperty("position", position),
      position,
    );
  // axe takes a control that has scrolled half under the pinned button for a small one.
  await setActions("static");
  if (!(await page.evaluate(() => "axe" in self))) await page.evaluate(axe.source);
  // A theme changes only colours, so the other rules are run once.
  const rules = {
    dark: { type: "tag", values: WCAG_22_AA },
    light: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
  };
  for (const [colorScheme, runOnly] of Object.entries(rules)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-scheme", colorScheme);
    const { violations } = await page.evaluate(
      (runOnly) =>
        self.axe
          .run({ runOnly, resultTypes: ["violations"] })
          .then(({ violations }) => ({ violations })),
      runOnly,
    );
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target }) => `${id}: ${target}`),
    );
    expect.soft(faults, `${screen}, ${colorScheme}`).toEqual([]);
  }
  await setActions("");
}

for (const locale of ["fr-FR", "en-GB"]) {
  test.describe(() => {
    test.use({ locale });

    test(`no screen is clipped, doubles a hook, or fails axe in either theme: ${locale}`, async ({
      app,
      page,
    }) => {
      test.setTimeout(600_000);
      await tour(app, async (screen) => {
        await expectNothingClipped(page, screen);
        await expectEachHookOnce(page, screen);
        await expectAxeFindsNothing(page, screen);
      });
    });
  });
}

/** Presses Tab until the control with this role and name has the focus. */
async function tabTo(page, role, name) {
  const control = page.getByRole(role, { name, exact: typeof name === "string" });
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((control) => control === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${name}`);
}

async function typeIn(page, label, value) {
  await tabTo(page, "textbox", label);
  await page.keyboard.type(`${value}`);
}

test("the guessing game is won by keyboard, from the accessibility tree alone", async ({
  app,
  page,
}) => {
  await app.open();
  await tabTo(page, "link", /The secret number/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "The secret number" })).toBeFocused();
  await typeIn(page, "Your name", "Sam\n");
  await expect(page.getByRole("textbox", { name: "Your guess" })).toBeFocused();
  let tree;
  for (let attempt = 0; attempt < 8; attempt++) {
    tree = await page.getByRole("main").ariaSnapshot();
    if (tree.includes("Found in")) break;
    expect(tree).toContain(`${8 - attempt} attempts left`);
    const [, low, high = low] = tree.match(/Possible: (\d+)(?: to (\d+))?/);
    await page.keyboard.type(`${(Number(low) + Number(high)) >> 1}\n`);
  }
  await expect(page.getByRole("heading", { name: /Found in/ })).toBeFocused();
  expect(tree).toMatch(/is right!.*100 ?\/100 Skill/s);
  await expect(page.getByRole("heading", { name: "Guess 1 mattered most" })).toBeVisible();
});

test("a player is created by keyboard, from the accessibility tree alone", async ({
  app,
  page,
}) => {
  await app.open();
  await app.rig(900, 720, 960);
  await tabTo(page, "link", /Create a footballer/);
  await page.keyboard.press("Enter");
  for (const [label, value] of [
    ["Name", "Alex"],
    ["Age", 23],
    ["Number", "9\n"],
  ])
    await typeIn(page, label, value);
  await tabTo(page, "button", "Spend the points");
  await page.keyboard.press("Enter");
  for (const fields of [...ALEX.groups, ALEX.season]) {
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    for (const [name, value] of Object.entries(fields)) {
      await typeIn(page, new RegExp(`^${name.replace("_", " ")}$`, "i"), value);
    }
    await page.keyboard.press("Enter");
  }
  expect(await page.getByRole("main").ariaSnapshot()).toMatch(
    /Card of Alex.*67\.9 out of 100.*Excellent/s,
  );
});
