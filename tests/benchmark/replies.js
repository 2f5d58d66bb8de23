// What a host pays for pasting a class's replies.
import { readFileSync } from "node:fs";
import { interleaved, newPhone, reportRatio } from "./phone.js";

/** A host's storage, and 300 replies to its game. tests/native/guess/class.rs checks the file. */
const { storage, game, codes } = JSON.parse(
  readFileSync("tests/fixtures/class-of-300.json", "utf8"),
);

export async function replies(browser, site) {
  const paste = (count) => async () => {
    const phone = await newPhone(browser, site.url);
    await phone.page.addInitScript((stored) => Object.assign(localStorage, stored), storage);
    await phone.open(`#/host/${game}`);
    await phone.allLoaded();
    await phone.page.locator("details:has([name=replies]) > summary").press("Enter");
    await phone.slowDown();
    const links = codes.slice(0, count).map((code) => `${site.url}#/c/${code}`);
    await phone.fill({ replies: links.join("\n") });
    const submit = phone.page.locator("form:has([name=replies]) [type=submit]");
    const time = await submit.evaluate(async (button) => {
      const start = performance.now();
      const painted = paintOf("[data-testid=ranking-row]");
      button.click();
      return (await painted) - start;
    });
    await phone.page.context().close();
    return { [count]: time };
  };
  const times = await interleaved(3, [paste(300), paste(30)]);
  reportRatio("pasting 300 replies ÷ 30", [times[300], times[30]], 12);
}
