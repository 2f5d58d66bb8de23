// Page objects: the screens as a player uses them, through the hooks of docs/hooks.md.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { fixture } from "./fixtures.js";

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.alert = page.getByRole("alert");
  }

  async open(address = "#/") {
    await this.page.goto(this.url + address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator("[data-started] main").waitFor();
  }

  /** Every chunk of the app has arrived, or failed to. */
  allLoaded() {
    return this.page.locator("html[data-loaded]").waitFor({ state: "attached" });
  }

  field(name) {
    return this.page.locator(`[name=${name}]`);
  }

  hook(id) {
    return this.page.getByTestId(id);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name });
  }

  choose(name, value) {
    return this.page.locator(`[name=${name}][value="${value}"]`).check();
  }

  async fill(fields) {
    for (const [name, value] of Object.entries(fields)) {
      await this.reveal(name);
      await this.field(name).fill(`${value}`);
    }
  }

  /** Opens the fold that hides a field, if there is one. */
  async reveal(name) {
    await this.field(name).waitFor({ state: "attached" });
    const fold = this.page.locator(`details:not([open]):has([name="${name}"]) > summary`);
    if (await fold.count()) await fold.press("Enter");
  }

  async submit(fields = {}) {
    await this.fill(fields);
    await this.#submitOf(fields).tap();
  }

  /** A host's screen has two forms. */
  #submitOf(fields) {
    const [name] = Object.keys(fields);
    return this.page.locator(`${name ? `form:has([name=${name}]) ` : ""}[type=submit]`);
  }

  /** Opens one of the sheet's folded parts. */
  unfold(title) {
    return this.page.locator("summary", { hasText: title }).tap();
  }

  /** Opens the sheet's last door, unless it is open. */
  async unfoldMore() {
    const more = this.page.locator("details.more");
    if ((await more.getAttribute("open")) === null) await more.locator("summary").press("Enter");
  }

  /** From a saved player's sheet. */
  async edit(step) {
    await this.unfoldMore();
    await this.button(`Edit: ${step}`).tap();
  }

  /** Opens home on the field where a link is pasted. */
  async openLinkField() {
    await this.open();
    await this.unfold("For coaches and teachers");
  }

  /** Says yes to the dialog on show. */
  agree() {
    return this.page.locator("dialog .danger").tap();
  }

  expectFigure(id, figure) {
    return expect(this.hook(id)).toHaveText(new RegExp(`^${figure}(?![\\d.,])`));
  }

  /** Makes the next draws land on `value`, out of `min` to `max`. The app has no test hook. */
  rig(value, min, max) {
    const word = Math.floor(((value - min + 0.5) / (max - min + 1)) * 2 ** 32);
    return this.page.evaluate((word) => {
      crypto.getRandomValues = (bytes) => {
        for (let at = 0; at < bytes.length; at++) bytes[at] = word >>> (8 * (at % 4));
        return bytes;
      };
    }, word);
  }

  async startGame({ secret = 42, name = "Sam", difficulty = "easy", variant = "classic" } = {}) {
    await this.open("#/guess");
    await this.rig(secret, 0, 100);
    await this.choose("variant", variant);
    await this.choose("difficulty", difficulty);
    await this.submit({ name });
    await this.field("guess").waitFor();
  }

  /** Plays on the app's keypad. */
  async tapIn(...guesses) {
    for (const guess of guesses) {
      for (const digit of `${guess}`) await this.button(digit).tap();
      await this.submit();
    }
  }

  /** Plays on a real keyboard, which is quicker. */
  async guess(...guesses) {
    for (const guess of guesses) {
      await this.fill({ guess });
      await this.field("guess").press("Enter");
    }
  }

  /** The app's keys in localStorage. */
  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async exportBackup() {
    await this.open("#/settings");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.hook("export").tap(),
    ]);
    return readFile(await download.path());
  }

  /** Gives what the app says of the import. */
  async importBackup(content, name = "backup.json") {
    await this.open();
    await this.open("#/settings");
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    // Playwright takes seconds to hand a file of many megabytes to the page.
    await this.field("import").setInputFiles(file, { timeout: 60_000 });
    const answer = this.page.locator(".panel :is([role=status], [role=alert])", {
      hasText: /[^…]$/,
    });
    return answer.textContent({ timeout: 60_000 });
  }

  async pickRoster(content) {
    await this.open("#/squad/import");
    const file = { name: "team.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
    await this.field("roster").setInputFiles(file);
  }

  async importRoster(content) {
    await this.pickRoster(content);
    await this.hook("roster-row").first().waitFor();
    await this.submit();
    await this.hook("squad-row").first().waitFor();
  }

  /** Stops on the budget step. */
  async startPlayer({ total = 900, position = "goalkeeper", ...identity } = {}) {
    await this.open();
    await this.rig(total, 720, 960);
    // The doors change places as home's news arrives, so the door is found and clicked in one go.
    const door = ".door[href='#/player']";
    await this.page.locator(`main:not(#shell) ${door}`).waitFor();
    await this.page.evaluate(
      (door) =>
        document.querySelector(door).dispatchEvent(new MouseEvent("click", { bubbles: true })),
      door,
    );
    await this.choose("position", position);
    await this.submit({ ...ALEX.identity, ...identity });
    await this.hook("budget-total").waitFor();
  }

  /** Confirms the step on show from the keyboard. */
  async next(fields = {}) {
    await this.fill(fields);
    await this.#submitOf(fields).press("Enter");
  }

  /** Stops on the season step. */
  async buildAlex(identity) {
    await this.startPlayer(identity);
    for (const fields of [{}, ...ALEX.groups]) await this.next(fields);
    await this.field("goals").waitFor();
  }

  async createAlex(identity) {
    await this.buildAlex(identity);
    await this.next(ALEX.season);
    await this.hook("rating").waitFor();
  }

  async foundClub(club = "Les Lynx") {
    await this.open("#/club");
    await this.submit({ club });
    await this.hook("kick-off").waitFor();
  }

  /** Opens one of the club's tabs. */
  clubTab(name) {
    return this.page.getByRole("tab", { name }).press("Enter");
  }

  /** From a screen with `kick-off`, by keyboard, which no tap shield delays. */
  async playToHalfTime() {
    await this.hook("kick-off").press("Enter");
    await this.hook("skip").press("Enter");
    await this.hook("kick-off").waitFor();
  }

  /** From half-time. Gives the final score. */
  async playSecondHalf() {
    await this.hook("kick-off").press("Enter");
    await this.hook("skip").press("Enter");
    return this.hook("final-score").textContent();
  }

  async playMatch() {
    await this.playToHalfTime();
    return this.playSecondHalf();
  }

  /** Takes one touch of the shot on show, and gives the keeper's hint. */
  async shootAt(aim) {
    const left = await this.hook("attempts-left").textContent();
    await this.fill({ aim });
    await this.hook("shoot").press("Enter");
    await expect(this.hook("attempts-left")).not.toHaveText(left);
    return this.hook("hint").getAttribute("data-value");
  }

  /** Halves the goal until the shot is over. Gives how it ended, and where the gap was. */
  async takeShot() {
    let [low, high] = [0, 100];
    await this.hook("shoot").waitFor({ timeout: 60_000 });
    while (!(await this.hook("shot").count())) {
      const aim = (low + high) >> 1;
      if ((await this.shootAt(aim)) === "too-low") low = aim + 1;
      else high = aim - 1;
    }
    const gap = (await this.hook("shot").textContent()).match(/\d+/g).map(Number).slice(0, 2);
    return { outcome: await this.hook("shot").getAttribute("data-value"), gap };
  }

  /** Saves a finished shoot-out of five goals against each of `keepers`. */
  beatKeepers(...keepers) {
    const { records } = JSON.parse(fixture("ladder.json"));
    const beaten = records.filter(({ keeper = "habit" }) => keepers.includes(keeper));
    return this.page.evaluate((records) => {
      for (const record of records) {
        localStorage.setItem(`sur-cent:shootout:${record.id}`, JSON.stringify(record));
      }
    }, beaten);
  }

  async hideGap(gap) {
    await this.fill({ gap });
    await this.hook("hide-gap").press("Enter");
  }

  async playShootout() {
    const shots = [];
    while (shots.length < 5) {
      shots.push(await this.takeShot());
      await this.hook("play-on").press("Enter");
    }
    await this.hook("final-score").waitFor();
    return shots;
  }

  /** From a screen with `kick-off`. It needs Playwright's clock, which it runs until play stops on the goal. */
  async playToFirstShot() {
    await this.hook("kick-off").press("Enter");
    await this.runToShot();
  }

  /** Runs the match until the button `until` shows. False if the match ends first. */
  async runToShot(until = "shoot") {
    while (!(await this.hook(until).count())) {
      if (until !== "shoot" && (await this.hook("shoot").count())) await this.takeShot();
      if (await this.hook("final-score").count()) return false;
      for (const button of ["kick-off", "hide-gap", "play-on"]) {
        if (await this.hook(button).count()) await this.hook(button).press("Enter");
      }
      await this.page.clock.runFor(900);
    }
    return true;
  }

  /** The address, from its `#`, of the link on show. */
  async sharedAddress() {
    return new URL(await this.hook("share-link").inputValue()).hash;
  }
}

export const ALEX = {
  identity: { name: "Alex", age: 23, number: 9 },
  groups: [
    { speed: 70, stamina: 50, strength: 30 },
    { accuracy: 50, control: 40, dribbling: 35 },
    { vision: 60, defence: 55, attack: 60 },
    { positioning: 90, pressing: 85, long_passing: 95 },
  ],
  season: { goals: 3, assists: 5, saves: 18, yellow_cards: 1, red_cards: 0, offsides: 2 },
};
