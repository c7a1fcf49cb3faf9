// A household with a cup, without the evening that it takes.

/** With the choices for a new cup on show. */
export async function setUpCup(app, names, options = {}) {
  for (const name of names) await app.page.locator(`[data-person="${name}"]`).click();
  for (const [name, value] of Object.entries(options)) await app.choose(name, value);
  await app.play("confirm");
}

/** Plays the next game of an arena cup: whoever starts it resigns. */
export const forfeit = (app) => app.play("next-game", "resign", "confirm");
