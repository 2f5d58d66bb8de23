import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    locale: "en-GB",
    actionTimeout: 10_000,
    reducedMotion: "reduce",
    // Installing the worker hashes every file, so only the tests of offline play allow it.
    serviceWorkers: "block",
  },
});
