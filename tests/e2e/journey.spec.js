import { expect, test } from "./support/app.js";

test.use({ viewport: { width: 360, height: 640 } });

/** Stores Bob's first 36 puzzles of the ladder, and Pig's first chapter. */
function presetProgress(page) {
  const tried = (puzzle) => ({ puzzle, solved: "first-try", on_the_day: false });
  const book = (name, length) => Array.from({ length }, (_, index) => tried({ [name]: index + 1 }));
  const puzzles = [...book("ladder", 36), ...book("first", 8), ...book("pig", 8)];
  const save = JSON.stringify({ version: 2, people: [{ person: 2, learning: { puzzles } }] });
  return page.addInitScript((save) => (localStorage["face-a-face:/:progress"] ??= save), save);
}

test("the path asks whose it is, keeps both next stops in view, and one tap plays one", async ({ app, page }) => {
  await app.presetPeople("Ann", "Bob", "Cleo");
  await presetProgress(page);
  await app.open("/");
  await app.click(page.locator("main a[href='/journey']"), app.face("Bob"));
  await app.expectHook("solver", "Bob");
  const next = page.locator("[data-stop][aria-current]");
  await expect(page.locator("[data-stop][data-stars='3'][data-done]")).toHaveCount(5);
  await expect(next).toHaveCount(2);
  for (const stop of await next.all()) {
    await expect(stop).toBeInViewport({ ratio: 1 });
    await expect(stop.locator(".traveller")).toBeInViewport();
  }
  await expect(next.first()).toHaveAttribute("data-stop", "/dice?vs=hare#player1=Bob");
  await app.click(next.first());
  await expect(app.field(1, "name")).toHaveText("Bob");

  await page.goBack();
  await app.idle();
  await app.play("who");
  await app.click(app.face("Cleo"));
  await expect(page.locator("[data-stop][data-done]")).toHaveCount(0);
  await expect(next.last()).toBeInViewport({ ratio: 1 });
  await app.click(next.last());
  await expect(page).toHaveURL(`${app.origin}/puzzles?book=first&n=1`);
  await app.expectHook("solver", "Cleo");
  await expect(app.dialog).toBeHidden();
});
