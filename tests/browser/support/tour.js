// Visits every screen, in any language, and calls `stop(name)` at each.
import { ALEX } from "./pages.js";

export const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
];

async function guessing(app, stop) {
  await app.open("#/guess");
  await stop("setup");
  await app.startGame({ secret: 42 });
  await app.guess(50, 25);
  await app.fill({ guess: 37 });
  await stop("guess");
  await app.guess(37, 46, "4,5");
  await stop("guess-refused");
  await app.page.locator(".bar button").last().tap();
  await stop("question");
  await app.page.keyboard.press("Escape");
  await app.guess(42);
  await stop("won");
}

async function creating(app, stop) {
  await app.startPlayer();
  await stop("budget");
  await app.page.goBack();
  await app.field("age").waitFor();
  await stop("identity");
  await app.next();
  await app.next();
  await app.fill(ALEX.groups[0]);
  await stop("group");
  await app.next({ speed: 100, stamina: 100 });
  await stop("group-refused");
  for (const group of ALEX.groups) await app.next(group);
  await app.fill(ALEX.season);
  await stop("season");
  await app.next();
  await stop("sheet");
}

export async function tour(app, stop) {
  await app.open();
  await stop("home");
  await guessing(app, stop);
  await creating(app, stop);
  await app.open("#/squad");
  await stop("squad");
  await app.open("#/settings");
  await stop("settings");
}
