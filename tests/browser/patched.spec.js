// Leptos patches a view in place, and a patched button keeps its first handler. These are the
// buttons whose work changes while they are on show.
import { expect, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function expectToCopyTheLinkOnShow(app, button) {
  await app.button(button).press("Enter");
  const link = await app.hook("share-link").inputValue();
  await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toContain(link);
}

test("a card's link and a team's are shared as they are after a change", async ({ app }) => {
  await app.createAlex();
  await app.unfold("Kit, club and motto");
  await app.choose("pattern", "hoops");
  await expectToCopyTheLinkOnShow(app, "Send the link");
  await app.foundClub();
  await app.clubTab("Team");
  await app.choose("formation", "1-1-2");
  await app.clubTab("League");
  await app.page.locator("details:has(.sharing) > summary").press("Enter");
  await expectToCopyTheLinkOnShow(app, "Send my team");
});

test("a reminder leads to its own draft when another tab adds one", async ({ app, otherTab }) => {
  const begin = async (tab, name) => {
    await tab.open("#/squad");
    await tab.hook("new-player").press("Enter");
    await tab.fill({ name });
  };
  for (const name of ["Ana", "Bo"]) await begin(app, name);
  await app.open();
  for (const name of ["Cy", "Di"]) await begin(otherTab, name);
  await expect(app.link("Create a footballer"), "the list has settled").toContainText("· Di");
  for (const name of ["Cy", "Bo", "Ana"]) {
    await app.button(`Carry on · ${name}`).press("Enter");
    await expect(app.field("name")).toHaveValue(name);
    await app.open();
  }
});
