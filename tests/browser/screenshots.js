// Photographs every screen at four sizes, in dark French and light English, and renews the
// docs' pictures and the link preview. Run by scripts/screenshots.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { App } from "./support/pages.js";
import { SIZES, tour } from "./support/tour.js";

const IN_DOCS = ["dark-home", "dark-shot-missed", "dark-card", "light-class-closed"];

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
      if (width === 390 && IN_DOCS.includes(name)) {
        await page.screenshot({ path: `docs/screenshots/${name}.png` });
      }
    }
  });
}

/** The picture that a messenger shows of a link: the top of home, at 1200 × 630. */
async function linkPreview() {
  const viewport = { width: 800, height: 420 };
  const options = { viewport, deviceScaleFactor: 1.5, colorScheme: "dark", locale: "fr-FR" };
  const page = await browser.newPage({ ...options, bypassCSP: true });
  await new App(page, site.url).open();
  await page.addStyleTag({
    content: `.home > :nth-child(n + 3), .door:nth-child(n + 3) { display: none }
      .home { justify-content: center; gap: 20px }
      .brand { height: 250px } .brand h1 { font-size: 6.5rem } .brand p { font-size: 1.25rem }`,
  });
  await page.screenshot({ path: "assets/link-preview.jpg", quality: 85 });
}

await linkPreview();
await Promise.all([photograph("dark", "fr-FR"), photograph("light", "en-GB")]);
await browser.close();
await site.close();
console.log("The pictures are in target/screenshots and docs/screenshots.");
