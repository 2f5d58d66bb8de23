// Starts an engine over WebDriver. Playwright drives only its own builds of these two.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";

const PATIENCE_MS = 30_000;

const ALL_ENGINES = {
  WebKit: { program: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
  Firefox: {
    program: "geckodriver",
    capabilities: (downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
};

// scripts/engines names those that this computer cannot drive, and reports them.
const skipped = process.env.SUR_CENT_SKIPPED?.split(" ") ?? [];
export const ENGINES = Object.fromEntries(
  Object.entries(ALL_ENGINES).filter(([name]) => !skipped.includes(name)),
);

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, "127.0.0.1", listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

export class Browser {
  static async start({ program, capabilities }, url, downloads) {
    const port = await freePort();
    const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE_MS);
    const builder = new Builder().usingServer(address).withCapabilities(capabilities(downloads));
    const driver = await builder.build().catch((error) => {
      server.kill();
      throw error;
    });
    await driver.manage().window().setRect({ width: 500, height: 950 });
    return Object.assign(new Browser(), { driver, server, url });
  }

  async stop() {
    await this.driver.quit().finally(() => this.server.kill());
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Always a fresh load. */
  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(new URL(address, this.url).href);
    await this.find("[data-started] main");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.find("[data-started] main");
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  }

  async text(hook) {
    return (await this.find(`[data-testid=${hook}]`)).getProperty("textContent");
  }

  async press(selector) {
    const target = await this.find(selector);
    await this.run((target) => target.scrollIntoView({ block: "center" }), target);
    // For a moment after a tap, a second one at the same spot is ignored.
    const takesTaps = () => !document.querySelector(".tap-shield");
    await this.driver.wait(() => this.run(takesTaps), PATIENCE_MS);
    await target.click();
  }

  async submit(fields = {}) {
    for (const [name, value] of Object.entries(fields)) {
      const field = await this.find(`[name=${name}]`);
      await this.run((field) => {
        field.focus();
        field.select();
      }, field);
      await field.sendKeys(`${value}`);
    }
    await this.press("[type=submit]");
  }
}
