/**
 * How many lines an element's text is set on.
 * @param {import("@playwright/test").Locator} locator
 * @returns {Promise<number>}
 */
export const linesOf = (locator) =>
  locator.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
