/**
 * The screens whose weight is reported, with the chunk that each waits for, and the most that may
 * be fetched before it works, in kB of gzip. docs/performance.md says why.
 * @type {{ screen: string, address: string, chunk?: string, gate?: number }[]}
 */
export const SCREENS = [
  { screen: "home", address: "#/", gate: 230 },
  { screen: "guessing", address: "#/guess", chunk: "guess", gate: 360 },
  { screen: "the shoot-out", address: "#/shootout", chunk: "shootout", gate: 400 },
  { screen: "the creator", address: "#/player", chunk: "creator", gate: 420 },
  { screen: "a player's sheet", address: "#/example", chunk: "sheet" },
  { screen: "hosting a game", address: "#/host", chunk: "class", gate: 500 },
  { screen: "the settings", address: "#/settings", chunk: "settings" },
  { screen: "the club", address: "#/club", chunk: "club", gate: 682 },
  { screen: "a roster's import", address: "#/squad/import", chunk: "squad" },
];
