// Touches at a point, as a finger makes them: whatever is there takes them.

async function centreOf(locator) {
  await locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: "center" });
  });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Resolves once a tap anywhere would count again. */
export const rested = (page) => page.locator(".tap-shield").waitFor({ state: "detached" });

/** Two taps, the second a little off the first. */
export async function doubleTap(locator) {
  const page = locator.page();
  await rested(page);
  const [x, y] = await centreOf(locator);
  // Held for the second tap, however busy the machine is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0.1 });
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(120);
  await page.touchscreen.tap(x + 6, y + 6);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await rested(page);
}

/** Lands at `across` (0 to 1) of an element's width, and moves by `[right, down]`. */
export async function swipe(locator, across, [right, down]) {
  const { x, y, width, height } = await locator.boundingBox();
  const devtools = await locator.page().context().newCDPSession(locator.page());
  const touch = (type, part) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints:
        type === "touchEnd"
          ? []
          : [{ x: x + width * across + right * part, y: y + height / 2 + down * part }],
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= 8; step++) await touch("touchMove", step / 8);
  await touch("touchEnd");
}

/** A quick stroke upwards. Its events carry their own times, so a busy machine does not slow it. */
export async function flick(locator, across) {
  const { x, y, width, height } = await locator.boundingBox();
  const devtools = await locator.page().context().newCDPSession(locator.page());
  const start = Date.now() / 1000;
  const touch = (type, step) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      timestamp: start + step * 0.02,
      touchPoints:
        type === "touchEnd"
          ? []
          : [{ x: x + width * across + 3 * step, y: y + height - 10 - 25 * step }],
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= 4; step++) await touch("touchMove", step);
  await touch("touchEnd", 5);
}
