// 500 games and 100 players in one visit, at full speed.
import { newPhone, report } from "./phone.js";

/** Runs in the page, since 3,000 round trips would take minutes. */
async function playRounds(rounds) {
  const settle = () => new Promise((settled) => setTimeout(settled));
  // A screen comes after its chunk, and the last part of a result comes a frame late.
  const shown = async (selector) => {
    const deadline = performance.now() + 10_000;
    while (!document.querySelector(selector)) {
      if (performance.now() > deadline) throw new Error(`no ${selector} at ${location.hash}`);
      await settle();
    }
    return document.querySelector(selector);
  };
  const submit = async (fields = {}) => {
    for (const [name, value] of Object.entries(fields)) {
      const field = await shown(`[name=${name}]`);
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    document.querySelector("form").requestSubmit();
    await settle();
  };
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const press = async (id) => {
    (await shown(`[data-testid=${id}]`)).click();
    await settle();
  };
  const go = (address) =>
    new Promise((arrived) => {
      addEventListener("hashchange", () => setTimeout(arrived, 20), { once: true });
      location.hash = address;
    });
  for (let round = 0; round < rounds; round++) {
    await go("#/guess");
    for (let game = 0; game < 5; game++) {
      await submit({ name: "Sam" });
      for (let guess = 10; !find("outcome"); guess += 10) await submit({ guess });
      // Once a round is enough to count the whole result.
      if (game === 0) await shown("[data-testid=share-link]");
      await press("new-game");
    }
    await go("#/player");
    await submit({ name: `Player ${round}`, age: 20, number: 9 });
    for (let step = 0; step < 5; step++) await submit();
    await press("simulate");
    await submit();
    await press("new-player");
    await go("#/squad");
    await go("#/");
  }
}

export async function memory(browser, site) {
  const phone = await newPhone(browser, site.url, { reducedMotion: "reduce" });
  const { page, devtools } = phone;
  await phone.open();
  await phone.allLoaded();
  const after = async (rounds) => {
    await page.evaluate(playRounds, rounds);
    for (let pass = 0; pass < 3; pass++) {
      await page.waitForTimeout(300);
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const bytes = await page.evaluate(() => wasm.memory.buffer.byteLength);
    return {
      ...(await devtools.send("Memory.getDOMCounters")),
      megabytes: (bytes / 1e6).toFixed(1),
    };
  };
  const [early, late] = [await after(20), await after(80)];
  const players = Object.keys(await phone.storage()).filter((key) =>
    key.includes(":player:"),
  ).length;
  await page.context().close();
  const when = `after 100 games and 20 players → 500 and ${players}`;
  for (const [what, key] of [
    ["DOM nodes", "nodes"],
    ["listeners", "jsEventListeners"],
  ]) {
    report(`${what}, ${when}`, `${early[key]} → ${late[key]}`, "level", late[key] <= early[key]);
  }
  report(
    `wasm memory, ${when}`,
    `${early.megabytes} → ${late.megabytes} MB`,
    "< 16 MB",
    late.megabytes < 16,
  );
}
