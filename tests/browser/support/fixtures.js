import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`);

/** Version 1 of the backup, as an object to edit. */
export const backupV1 = () => JSON.parse(fixture("backup-v1.json"));

/** A backup of `count` players, each with `photo` if one is given. */
export function squadBackup(count, photo) {
  const file = backupV1();
  const alex = file.records.find(({ kind, name }) => kind === "player" && name === "Alex");
  file.photos = {};
  file.records = Array.from({ length: count }, (_, index) => {
    const serial = index.toString(16).padStart(8, "0");
    if (photo) file.photos[`b0${serial}`] = photo;
    const stats = [3, 5, index % 21, 1, 0, 2];
    const own = { id: `a0${serial}`, name: `Player ${index}`, stats, saved: alex.saved + index };
    return { ...alex, ...own, photo: photo && `b0${serial}` };
  });
  return JSON.stringify(file);
}
