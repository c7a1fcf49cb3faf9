import { readFileSync } from "node:fs";

export const BACKUP = readFileSync("tests/fixtures/saves-v2/backup.json", "utf8");

/** A backup in English, with no game under way and `count` finished games of Pig. */
export function backupOf(count, moves = "4665h35436h256h21345266h") {
  const backup = JSON.parse(BACKUP);
  backup.settings.settings.language = "en";
  const history = Array.from({ length: count }, (_, index) => ({
    id: 1000 + index,
    finished: Date.UTC(2026, 0, 1) + index * 3_600_000,
    kind: "dice",
    game: `target=50&first=${index % 3 ? 1 : 2}&moves=${moves}`,
    sides: [{ person: 101 }, { person: 102 }],
    linked: 0,
  }));
  return JSON.stringify({ ...backup, dice: null, arena: null, history });
}
