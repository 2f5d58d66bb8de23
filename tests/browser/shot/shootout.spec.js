import { expect, test } from "../support/test.js";
import { doubleTap, flick, swipe } from "../support/touch.js";

const goalsIn = (shots) => shots.filter(({ outcome }) => outcome === "goal").length;

test("one tap from home, five shots end on a score that decides the next keeper", async ({
  app,
}) => {
  await app.open();
  await app.link("Take a shot").tap();
  await app.expectFigure("attempts-left", 3);
  const shots = await app.playShootout();
  const goals = goalsIn(shots);
  for (const { gap } of shots) expect(gap[1] - gap[0] + 1).toBe(8);
  await app.reload();
  await expect(app.hook("final-score")).toHaveText(`${goals}–${5 - goals}`);
  await app.hook("new-game").tap();
  await expect(app.hook("keeper")).toHaveAttribute("data-value", goals < 3 ? "habit" : "glow");
});

const LADDER = [
  ["habit", /Panda often leaves the gap .*The net glows: \d+ to/],
  ["glow", /where the net glows\.The net glows: (0 to 33|34 to 66|67 to 100)/],
  ["wall", /behind the wall\.The wall: \d+ to \d+/],
  ["slider", /slides the gap 12 points towards your ball/],
  ["hot-and-cold", /only says hot/],
  ["bluffer", /lies once in each shot/],
  ["reader", /Owl watches this shot/],
];

test("each keeper opens after the one before, says their rule, and never covers the gap", async ({
  app,
  page,
}) => {
  await app.open();
  for (const [keeper, rule] of LADDER) {
    await app.open("#/shootout/keepers");
    await app.reload();
    await page.locator("[data-rung=next]").press("Enter");
    await expect(app.hook("keeper")).toHaveAttribute("data-value", keeper);
    await expect(app.hook("keeper")).toHaveText(rule);
    const hints =
      keeper === "hot-and-cold" ? /^(hot|warm|cold|found)$/ : /^(too-high|too-low|found)$/;
    const hint = await app.shootAt(50);
    expect(hint).toMatch(hints);
    if (hint !== "found") await app.takeShot();
    const gap = await page.locator(".band.gap").boundingBox();
    const body = await page.locator(".keeper").evaluate((svg) => {
      const boxes = [...svg.querySelectorAll("path")].map((path) => path.getBoundingClientRect());
      return [
        Math.min(...boxes.map(({ left }) => left)),
        Math.max(...boxes.map(({ right }) => right)),
      ];
    });
    expect(body[1] <= gap.x || body[0] >= gap.x + gap.width, keeper).toBe(true);
    await app.beatKeepers(keeper);
  }
  await app.open("#/shootout/keepers");
  await app.reload();
  await expect(page.locator("[data-rung=star]")).toHaveCount(7);
  await page.locator("[data-rung=star]").nth(2).press("Enter");
  await expect(app.hook("keeper")).toHaveAttribute("data-value", "wall");
});

test("a flick upwards shoots at the number shown, and a slow drag upwards does not", async ({
  app,
  page,
}) => {
  await app.open("#/shootout");
  await app.fill({ aim: 17 });
  const { x, y, width, height } = await app.hook("aim").boundingBox();
  await page.mouse.move(x + width * 0.8, y + height - 10);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + height - 30);
  await page.waitForTimeout(500);
  await page.mouse.move(x + width * 0.8, y + height - 90);
  await page.mouse.up();
  await expect(app.field("aim")).toHaveValue("17");
  await app.expectFigure("attempts-left", 3);
  await flick(app.hook("aim"), 0.8);
  await expect(app.hook("hint")).toHaveText(/^17: /);
  await app.expectFigure("attempts-left", 2);
});

test("a friend faces the same five gaps, and sends a score back", async ({ app, otherPhone }) => {
  await app.createAlex();
  await app.open("#/shootout");
  await expect(app.page.locator(".shooter text"), "the card's number").toHaveText("9");
  const shots = await app.playShootout();
  await otherPhone.open(await app.sharedAddress());
  for (const { gap } of shots) {
    await otherPhone.shootAt(gap[1]);
    await expect(otherPhone.hook("shot")).toHaveText(
      `Goal! The gap was from ${gap[0]} to ${gap[1]}.`,
    );
    await otherPhone.hook("play-on").press("Enter");
  }
  await expect(otherPhone.hook("final-score")).toHaveText("5–0");
  await app.open(await otherPhone.sharedAddress());
  await expect(app.page.locator(".outcome")).toContainText("Your friend scored 5 out of 5");
  await app.expectFigure("final-score", goalsIn(shots));
  await app.open("#/s/3abc");
  await expect(app.alert).toHaveText(/cut|damaged|incomplete/);
});

test("a reload, a second tab and a double tap give no touch back and take no other", async ({
  app,
  otherTab,
}) => {
  await app.open();
  await app.rig(7, 0, 100);
  await app.link("Take a shot").tap();
  await otherTab.open("#/shootout");
  await app.fill({ aim: 0 });
  await doubleTap(app.hook("shoot"));
  await app.reload();
  for (const tab of [app, otherTab]) {
    const isOver = await tab.hook("shot").count();
    await tab.expectFigure("attempts-left", 2);
    await expect(tab.hook("hint")).toHaveAttribute("data-value", isOver ? "found" : "too-low");
  }
});

test.describe(() => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "fr-FR" });

  test("a thumb drags the aim on a screen that does not scroll", async ({ app, page }) => {
    await app.open("#/shootout");
    const { width } = await app.hook("aim").boundingBox();
    await swipe(app.hook("aim"), 10.5 / 101, [(70 * width) / 101, 40]);
    await expect(app.hook("shoot")).toHaveText("Tirer sur 80");
    await app.button("Viser plus à droite").tap();
    await app.button("Viser plus à droite").tap();
    await expect(app.field("aim")).toHaveValue("82");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  });
});

test("a shot is taken by keyboard, from the accessibility tree alone", async ({ app, page }) => {
  await app.open();
  await app.rig(7, 0, 100);
  await app.open("#/shootout");
  await expect(page.getByRole("slider", { name: /^Aim/ })).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.locator("[aria-live]")).toHaveText(
    /49: (go rightThe gap is between 50 and 100|go leftThe gap is between 0 and 48|in the gapGoal)/,
  );
  await page.keyboard.down("Enter");
  const left = await app.hook("attempts-left").textContent();
  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(app.hook("attempts-left"), "a key that is held counts once").toHaveText(left);
  while (!(await app.hook("shot").count())) await page.keyboard.press("Enter");
  await expect(app.button("Play on")).toBeFocused();
});

test("a touch sounds and vibrates, and the mute is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.felt = { notes: 0, vibrations: 0 };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      felt.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++felt.vibrations > 0;
  });
  await app.open("#/shootout");
  await app.takeShot();
  expect(await page.evaluate(() => felt.notes > 2 && felt.vibrations > 0)).toBe(true);
  await app.button("Mute").tap();
  await app.reload();
  await expect(app.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await app.takeShot();
  expect(await page.evaluate(() => felt.notes)).toBe(0);
});

test("each person has their own shoot-out and ladder", async ({ app }) => {
  await app.open("#/people");
  await app.submit({ name: "Sam" });
  await app.beatKeepers("habit", "glow");
  await app.open("#/shootout/keepers");
  await app.reload();
  await expect(app.page.locator("[data-rung=locked]")).toHaveCount(4);
  await app.open("#/people");
  await app.submit({ name: "Zoé" });
  await app.open("#/shootout");
  await expect(app.page.locator("hgroup")).toContainText("Zoé");
  await expect(app.hook("keeper")).toHaveAttribute("data-value", "habit");
  await app.open("#/shootout/keepers");
  await expect(app.page.locator("[data-rung=locked]")).toHaveCount(6);
});
