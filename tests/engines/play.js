// Both games, a match, a roster, a reload, links and the PNG export, in WebKit and in Firefox.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { readBundle } from "../../scripts/lib/bundle.js";
import { serve } from "../../scripts/lib/pages-server.js";
import { fixture } from "../browser/support/fixtures.js";
import { ALEX } from "../browser/support/pages.js";
import { Browser, ENGINES } from "./browser.js";

const PICTURES = resolve("target/engines");
mkdirSync(PICTURES, { recursive: true });

/** WebDriver has no downloads, so the file is taken as it is handed to the browser. */
function catchNextDownload() {
  self.exported = new Promise((handedOver) => {
    const [files, createObjectURL] = [new Map(), URL.createObjectURL];
    URL.createObjectURL = (file) => {
      const url = createObjectURL(file);
      files.set(url, file);
      return url;
    };
    HTMLAnchorElement.prototype.click = function () {
      handedOver(files.get(this.href));
    };
  });
}

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    let site;
    let browser;
    let firstVisit;
    const photograph = async (screen) =>
      writeFileSync(
        `${PICTURES}/${name}-${screen}.png`,
        await browser.driver.takeScreenshot(),
        "base64",
      );

    before(async () => {
      site = await serve("dist");
      browser = await Browser.start(engine, site.url, PICTURES);
      // The worker checks each file again as it installs, which would count as a second fetch.
      site.missing = "sw.js";
      await browser.open("#/settings");
      await browser.find("html[data-loaded]");
      firstVisit = [...site.requests];
      site.missing = undefined;
      await browser.press("[name=language][value=en]");
    });
    afterEach(async () => {
      assert.equal(
        await browser.run(() => document.documentElement.dataset.failure ?? "none"),
        "none",
      );
    });
    after(async () => {
      await site.close();
      await browser?.stop();
    });

    test("the main module and each chunk but the workbook reader are fetched once", () => {
      const { folder, chunks } = readBundle("dist");
      const files = new Set([`${folder}/sur-cent_bg.wasm`, ...Object.values(chunks).flat()]);
      files.delete(`${folder}/split_workbook.wasm`);
      assert.deepEqual(
        firstVisit.filter((name) => name.endsWith(".wasm")).sort(),
        [...files].sort(),
      );
    });

    test("the guessing game is won by halving, across a reload", async () => {
      await browser.open("#/guess");
      await browser.submit({ name: "Sam" });
      let [low, high] = [0, 100];
      for (let left = 7; ; left--) {
        const guess = (low + high) >> 1;
        await browser.submit({ guess });
        await browser.reload();
        assert.match(await browser.text("attempts-left"), new RegExp(`^${left} `));
        const hint = await (await browser.find("[data-testid=hint]")).getAttribute("data-value");
        if (hint === "found") break;
        if (left === 6) await photograph("guess");
        [low, high] = hint === "too-high" ? [low, guess - 1] : [guess + 1, high];
      }
      await browser.find("[data-testid=outcome][data-value=won]");
    });

    test("a challenge link deals its pinned puzzle", async () => {
      const [{ code, secret }] = JSON.parse(fixture("puzzles-v1.json")).challenges;
      await browser.open(`#/c/${code}.`);
      await browser.submit({ guess: secret });
      assert.match(await (await browser.find(".ranking")).getText(), /Sam wins.*Zoé/s);
    });

    test("a player is created, survives a reload and opens from a link", async () => {
      await browser.open("#/player");
      await browser.submit(ALEX.identity);
      await browser.press(".presets button");
      await browser.submit();
      await browser.reload();
      await photograph("group");
      for (let group = 0; group < 4; group++) await browser.submit();
      await browser.submit(ALEX.season);
      assert.deepEqual(
        [await browser.text("score-stats"), await browser.text("malus")],
        ["90", "4"],
      );
      const rating = await browser.text("rating");
      await browser.open(
        await (await browser.find("[data-testid=share-link]")).getProperty("value"),
      );
      assert.equal(await browser.text("rating"), rating);
    });

    test("a shoot-out is aimed with a pointer, and ends on a score", async () => {
      await browser.open("#/shootout");
      const goal = await browser.find("[name=aim]");
      const { width } = await goal.getRect();
      const quarter = { origin: goal, x: -Math.round(width / 4), y: 0 };
      await browser.driver
        .actions()
        .move({ origin: goal })
        .press()
        .move(quarter)
        .release()
        .perform();
      assert.match(await goal.getProperty("value"), /^2[45]$/);
      await photograph("shot");
      const next = "[data-testid=shoot], [data-testid=play-on]";
      while (await browser.run((next) => Boolean(document.querySelector(next)), next)) {
        await browser.press(next);
      }
      assert.match(await browser.text("final-score"), /^\d–\d$/);
    });

    test("a match is watched, finished and replayed from its link", async () => {
      await browser.open("#/club");
      await browser.submit({ club: "Les Lynx" });
      await browser.press("[data-testid=kick-off]");
      await browser.find(".commentary li + li");
      await photograph("match");
      for (const hook of ["skip", "kick-off", "skip"]) await browser.press(`[data-testid=${hook}]`);
      const score = await browser.text("final-score");
      const link = await (await browser.find("[data-testid=share-link]")).getProperty("value");
      const { match } = JSON.parse(fixture("club-v2.json"));
      for (const [address, expected] of [
        [link, score],
        [`#/m/${match}`, "7–4"],
      ]) {
        await browser.open(address);
        await browser.press("[data-testid=skip]");
        assert.equal(await browser.text("final-score"), expected);
      }
    });

    test("the card, with its text and a photo, is exported as a PNG", async () => {
      await browser.open("#/player");
      await browser.run(async () => {
        const red = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
        Object.assign(red.getContext("2d"), { fillStyle: "#f00" }).fillRect(0, 0, 900, 600);
        const picked = new DataTransfer();
        picked.items.add(new File([await new Promise((done) => red.toBlob(done))], "me.png"));
        const field = Object.assign(document.querySelector("[name=photo]"), {
          files: picked.files,
        });
        field.dispatchEvent(new Event("change"));
      });
      const isRed = () =>
        document.querySelector(".card").getContext("2d").getImageData(540, 300, 1, 1).data[0] > 200;
      await browser.driver.wait(() => browser.run(isRed), 30_000);
      await browser.reload();
      await browser.driver.wait(() => browser.run(isRed), 30_000);

      await browser.run(catchNextDownload);
      await browser.press("[data-testid=save-image]");
      const image = await browser.run(async () => {
        const file = await self.exported;
        const bitmap = await createImageBitmap(file);
        const pen = Object.assign(document.createElement("canvas"), {
          width: 1080,
          height: 1512,
        }).getContext("2d");
        pen.drawImage(bitmap, 0, 0);
        const bright = (...area) =>
          pen.getImageData(...area).data.filter((red, at) => at % 4 === 0 && red > 200).length;
        return {
          type: file.type,
          width: bitmap.width,
          hasPhoto: bright(540, 300, 1, 1) === 1,
          hasName: bright(60, 810, 960, 90) > 500,
        };
      });
      assert.deepEqual(image, { type: "image/png", width: 1080, hasPhoto: true, hasName: true });
      await photograph("card");
    });

    test("a French Excel roster is imported, and its cards go into a PDF", async () => {
      await browser.open("#/squad/import");
      await browser.run(
        (bytes) => {
          const picked = new DataTransfer();
          picked.items.add(new File([new Uint8Array(bytes)], "team.csv"));
          const field = Object.assign(document.querySelector("[name=roster]"), {
            files: picked.files,
          });
          field.dispatchEvent(new Event("change"));
        },
        [...fixture("rosters/french-excel.csv")],
      );
      await browser.find("[data-testid=roster-row]");
      await browser.submit();
      await browser.open("#/squad/print");
      await browser.find(".papers[data-ready]");
      const cards = await browser.run(() => [...document.images].map(({ alt }) => alt));
      assert.equal(cards.length, 7);
      assert.match(cards.join(), /Maëlle Roux.*Lina Lecœur/);
      await photograph("print");
      await browser.run(catchNextDownload);
      await browser.press("[data-testid=save-pdf]");
      const pdf = await browser.run(async () => (await self.exported).text());
      assert.deepEqual([pdf.slice(0, 5), pdf.match(/DCTDecode/g).length], ["%PDF-", 7]);
    });
  });
}
