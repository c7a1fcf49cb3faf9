// A household with a cup, without the evening that it takes.
import { key } from "./app.js";

const AVATARS = ["fox", "owl", "bear", "frog", "cat", "rabbit", "pig", "penguin"];

/** Stores these people before the first visit. */
export function presetPeople(app, names) {
  const dated = (value) => ({ at: 1, value });
  const people = names.map((name, place) => ({
    id: place + 1,
    number: place + 1,
    name: dated(name),
    avatar: dated(AVATARS[place]),
    removed: dated(false),
  }));
  const latest = { founders: [1, 2], pair: [1, 2], alone: 1, solver: 1 };
  const save = JSON.stringify({ version: 2, people, joins: [], latest });
  return app.page.addInitScript(([key, save]) => (localStorage[key] ??= save), [key("people"), save]);
}

export async function setUpCup(app, names, options = {}) {
  await app.open("/cup");
  for (const name of names) await app.page.locator(`[data-person="${name}"]`).click();
  for (const [name, value] of Object.entries(options)) await app.choose(name, value);
  await app.play("confirm");
}

/** Plays the next game of an arena cup: whoever starts it resigns. */
export const forfeit = (app) => app.play("next-game", "resign", "confirm");
