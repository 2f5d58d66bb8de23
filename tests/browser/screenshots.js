// Photographs every screen at four sizes, in dark French and light English, and renews the
// README's pictures. Run by scripts/screenshots.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { App } from "./support/pages.js";
import { SIZES, tour } from "./support/tour.js";

const IN_README = ["dark-home", "dark-guess", "light-group", "dark-card"];

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);

async function photograph(colorScheme, locale) {
  const phone = { isMobile: true, hasTouch: true, reducedMotion: "reduce" };
  const page = await browser.newPage({ colorScheme, locale, ...phone });
  await tour(new App(page, site.url), async (screen) => {
    const name = `${colorScheme}-${screen}`;
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(100); // cards are painted once they are in view
      await page.screenshot({ path: `target/screenshots/${width}-${name}.png`, fullPage: true });
      if (width === 390 && IN_README.includes(name)) {
        await page.screenshot({ path: `docs/screenshots/${name}.png` });
      }
    }
  });
}

await Promise.all([photograph("dark", "fr-FR"), photograph("light", "en-GB")]);
await browser.close();
await site.close();
console.log("The pictures are in target/screenshots and docs/screenshots.");
