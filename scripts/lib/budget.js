/** What may be fetched before the app is playable, in gzip. docs/performance.md says why. */
export const BUDGET_KB = 800;
