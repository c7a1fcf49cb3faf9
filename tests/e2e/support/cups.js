// A household with a cup, without the evening that it takes.

export async function setUpCup(app, names, options = {}) {
  await app.open("/cup");
  for (const name of names) await app.page.locator(`[data-person="${name}"]`).click();
  for (const [name, value] of Object.entries(options)) await app.choose(name, value);
  await app.play("confirm");
}

/** Plays the next game of an arena cup: whoever starts it resigns. */
export const forfeit = (app) => app.play("next-game", "resign", "confirm");
