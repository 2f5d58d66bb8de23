/**
 * The screens whose weight is reported, with the piece that each waits for, and the most that may
 * be fetched before it works, in kB of gzip. docs/performance.md says why.
 * @type {{ screen: string, address: string, piece?: string, gate?: number }[]}
 */
export const SCREENS = [
  { screen: "home", address: "#/", gate: 300 },
  { screen: "guessing", address: "#/guess", piece: "guess", gate: 380 },
  { screen: "the shoot-out", address: "#/shootout", piece: "shootout", gate: 400 },
  { screen: "the creator", address: "#/player", piece: "creator", gate: 450 },
  { screen: "a player's sheet", address: "#/example", piece: "sheet" },
  { screen: "hosting a game", address: "#/host", piece: "extras" },
  { screen: "the club", address: "#/club", piece: "club" },
  { screen: "a roster's import", address: "#/squad/import", piece: "squad" },
];
