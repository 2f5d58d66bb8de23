// Each test gets the release bundle on a server of its own. A console error, an uncaught
// exception or a request to another host fails it.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/pages-server.js";
import { App } from "./pages.js";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    await site.close();
  },

  /** A test that causes an error on purpose takes it out of this list. */
  errors: async ({ site }, use) => {
    const errors = [];
    errors.watch = (context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(`${error.error()}`));
      context.on("request", (request) => {
        const { origin, protocol } = new URL(request.url());
        if (protocol !== "data:" && !site.url.startsWith(origin)) errors.push(request.url());
      });
    };
    await use(errors);
    expect([...errors]).toEqual([]);
  },

  app: async ({ page, site, errors }, use) => {
    errors.watch(page.context());
    await use(new App(page, site.url));
  },

  /** A second tab of the same phone. */
  otherTab: async ({ app, context }, use) => use(new App(await context.newPage(), app.url)),

  /** The same site, with storage of its own. */
  otherPhone: async ({ browser, site, errors }, use) => {
    const context = await browser.newContext();
    errors.watch(context);
    await use(new App(await context.newPage(), site.url));
    await context.close();
  },
});

export { expect };
