import { expect, test } from "../support/test.js";

for (const [difficulty, attempts] of [
  ["easy", 8],
  ["hard", 4],
]) {
  const misses = (count) => Array.from({ length: count }, (_, index) => index + 1);

  test(`${difficulty}: a win`, async ({ app }) => {
    await app.startGame({ difficulty });
    await app.expectFigure("attempts-left", attempts);
    await expect(app.page.locator(".prompt")).toContainText("Sam");
    await expect(app.hook("secret")).toHaveCount(0);
    await app.tapIn(50);
    await expect(app.hook("hint")).toHaveText("50 is too high");
    await expect(app.hook("hint")).toHaveAttribute("data-value", "too-high");
    await app.tapIn(25);
    await expect(app.hook("hint")).toHaveAttribute("data-value", "too-low");
    await expect(app.page.getByRole("img", { name: "Possible: 26 to 49" })).toBeVisible();
    await app.tapIn(42);
    await expect(app.hook("hint")).toHaveAttribute("data-value", "found");
    await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
    await app.hook("new-game").tap();
    await expect(app.field("name")).toHaveValue("Sam");
  });

  test(`${difficulty}: a win on the last attempt`, async ({ app }) => {
    await app.startGame({ difficulty, secret: 100 });
    await app.tapIn(...misses(attempts - 1));
    await expect(app.hook("attempts-left")).toHaveText("1 attempt left");
    await app.tapIn(100);
    await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
  });

  test(`${difficulty}: a loss shows the secret`, async ({ app }) => {
    await app.startGame({ difficulty, secret: 0 });
    await app.tapIn(...misses(attempts));
    await expect(app.hook("outcome")).toHaveAttribute("data-value", "lost");
    await app.expectFigure("secret", 0);
  });
}

test("a refused value names its cause and costs nothing", async ({ app }) => {
  await app.startGame();
  const refusals = { abc: /not a number/, 101: /0 to 100/ };
  for (const [typed, cause] of Object.entries(refusals)) {
    await app.guess(typed);
    await expect(app.alert).toHaveText(cause);
    await expect(app.field("guess")).toHaveValue(typed);
    await app.expectFigure("attempts-left", 8);
  }
  await app.guess(" +٠٥٠ ");
  await expect(app.hook("hint")).toHaveText("50 is too high");
  await expect(app.alert).toHaveCount(0);
});

test("a double tap on submit costs one attempt", async ({ app, page }) => {
  await app.startGame();
  await app.fill({ guess: 50 });
  const { x, y } = await page.locator("[type=submit]").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.touchscreen.tap(x + 20, y + 20);
  await app.expectFigure("attempts-left", 7);
  await app.fill({ guess: 25 });
  await page.locator("[type=submit]").dblclick();
  await app.expectFigure("attempts-left", 6);
  await expect(app.alert).toHaveCount(0);
  await app.fill({ guess: 42 });
  await page.locator("[type=submit]").dblclick();
  await expect(app.hook("outcome")).toBeVisible();
});

test("a value that is ruled out gets a note, and still costs an attempt", async ({ app, page }) => {
  await app.startGame();
  await app.guess(50);
  await app.fill({ guess: 60 });
  await expect(page.getByText("60 is already ruled out")).toBeVisible();
  await app.submit();
  await app.expectFigure("attempts-left", 6);
});

test("the last ten candidates are written out", async ({ app, page }) => {
  await app.startGame();
  await app.guess(50, 39);
  await expect(page.locator(".cells b")).toHaveText("40 41 42 43 44 45 46 47 48 49".split(" "));
});

test("giving up asks first, and is a loss", async ({ app }) => {
  await app.startGame();
  await app.guess(50);
  await app.button("Give up").tap();
  await app.button("Cancel").tap();
  await app.expectFigure("attempts-left", 7);
  await app.button("Give up").tap();
  await app.agree();
  await expect(app.hook("outcome")).toHaveAttribute("data-value", "lost");
});

test("the game waits while the player is elsewhere", async ({ app }) => {
  await app.startGame();
  await app.guess(50);
  await app.link("Home").tap();
  await app.page.goBack();
  await app.expectFigure("attempts-left", 7);
});

test("a real keyboard works from anywhere, AZERTY too", async ({ app, page }) => {
  await app.startGame();
  await page.locator("h1").focus();
  await page.keyboard.press("4");
  await app.field("guess").dispatchEvent("keydown", { key: "é", code: "Digit2" });
  await page.keyboard.press("Enter");
  await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
});

test("a name is checked, normalised and stays text", async ({ app, page }) => {
  await app.open("#/guess");
  await expect(page.getByText("15 times in 101")).toBeVisible();
  await app.submit({ name: "  " });
  await expect(app.alert).toHaveText(/empty/);
  await app.submit({ name: "a".repeat(31) });
  await expect(app.alert).toHaveText(/31 characters/);
  await app.submit({ name: `<img src=x onerror=a()>${"e\u0301".repeat(7)}` });
  await expect(page.locator(".prompt bdi")).toHaveText(`<img src=x onerror=a()>${"é".repeat(7)}`);
  await expect(page.locator("img")).toHaveCount(0);
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`the game fits ${width} × ${height} without scrolling`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const variant of ["classic", "liar"]) {
      await app.startGame({ variant, name: "Maximilienne-Anne de la Rivière".slice(0, 30) });
      await app.guess(50, 10, 20, 90, 80, 70, "4,5");
      await expect(app.alert).toBeVisible();
      await expect(page.locator(".history li").last()).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      await app.guess(42);
      await app.hook("new-game").tap();
    }
  });
}

test("after a refusal, a key starts a new number and erasing mends the old one", async ({
  app,
}) => {
  await app.startGame();
  await app.tapIn(150);
  await app.button("Delete a digit").tap();
  await app.button("7").tap();
  await expect(app.field("guess")).toHaveValue("157");
  await app.tapIn("");
  await app.page.keyboard.type("101\n42\n");
  await expect(app.hook("outcome")).toHaveAttribute("data-value", "won");
});

test("the review points out a guess that ruled nothing out", async ({ app, page }) => {
  await app.startGame();
  await app.guess(50, 50, 42);
  await expect(page.locator(".review li small")).toHaveText([
    "101 numbers left, then 50. The coach’s pick too.",
    "Wasted: it ruled nothing out. 50 numbers left, then 50. The coach would have played 24.",
    "50 numbers left, then 1. The coach would have played 24.",
  ]);
});

test("the line zooms from where it was, and writes only the ends that fit", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.startGame();
  const edges = () =>
    page.locator(".zoom").evaluate((zoom) => {
      const at = (time) => {
        zoom.style.animationName = "none";
        zoom.getAnimations();
        zoom.style.animationName = "";
        zoom.getAnimations()[0].currentTime = time;
        const [run, track] = [zoom.firstElementChild, zoom.parentElement].map((part) =>
          part.getBoundingClientRect(),
        );
        return [run.left, run.right].map((x) => Math.round(((x - track.left) / track.width) * 101));
      };
      return [at(0), at(749)];
    });
  await app.guess(30);
  expect(await edges()).toEqual([
    [31, 101],
    [17, 101],
  ]);
  await expect(page.locator(".zoom span")).toHaveText(["31", "100"]);
  await app.guess(43, 41);
  await expect(page.locator(".zoom span")).toHaveText(["42"]);
});

test("skill leads the result, and the review opens on one guess", async ({ app, page }) => {
  await app.startGame({ secret: 42 });
  await app.guess(50, 24, 37, 43, 40, 41, 42);
  await app.expectFigure("skill", 100);
  await app.open();
  await app.link("The secret number").tap();
  await app.submit();
  await app.guess(1, 2);
  await app.button("Give up").tap();
  await app.agree();
  await app.expectFigure("skill", 0);
  await expect(app.hook("outcome")).toContainText("You gave up");
  await expect(page.locator(".review .marks")).toHaveText(["You: 2", "Coach: 51"]);
  await expect(page.locator(".review li").first()).toBeHidden();
  await app.open("#/stats");
  await expect(page.locator(".trend li")).toHaveText(["100", "0"]);
});

test("the liar's line gives the bounds that fit every hint, and every guess shows", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.startGame({ secret: 70, variant: "liar" });
  await app.guess(50, 75, 62);
  await expect(page.locator(".scoreboard b")).toHaveText(["63", "74"]);
  await expect(page.locator(".zoomed .fits span")).toHaveText(["63", "74"]);
  await expect(page.locator(".marks b")).toHaveText(["62", "75", "50"]);
  await app.guess(10, 20, 30, 40, 80, 90, 99, 100);
  for (const guess of await page.locator(".history li").all())
    await expect(guess).toBeInViewport({ ratio: 1 });
  await expect(page.locator("[type=submit]")).toBeInViewport({ ratio: 1 });
});

test("the coach calls a repeated guess wasted", async ({ app, page }) => {
  await app.startGame({ secret: 24 });
  await app.guess(50, 50, 24);
  await expect(page.locator("section.review")).toContainText("Wasted: it ruled nothing out.");
});
