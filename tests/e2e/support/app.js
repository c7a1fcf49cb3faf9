// The page as a player drives it, through the documented hooks.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { faults } from "./faults.js";
import { serve } from "./server.js";

export { expect };

/** A map from its top rows. Whatever is left out is floor. */
export const map = (...rows) => Array.from({ length: 10 }, (_, row) => (rows[row] ?? "").padEnd(10, "o")).join("-");

/** Player 1 on a1 passes over the hammer on c1 and reaches player 2 from d1. */
export const NEAR = map("1odo2", "", "oox", "oooooa");
export const FAR = map("1obooooooo", "", "x", "", "oooooc", "", "", "", "ooooooood", "ooooooooo2");
/** A map as the app would deal it, for pictures and benchmarks. */
export const SCATTERED =
  "oooxoooooo-o1ooooaoxo-ooooxooooo-xooooooooo-oocoooxxoo-oooooooooo-oxoooodoox-oooxoooooo-obooooxo2o-ooxoooooxo";
export const DICE_WON = "/dice?target=50&moves=4665h35436h256h61345266h";
export const ARENA_WON = `/arena?map=${NEAR}&moves=a2-e2-d2${"-x".repeat(19)}`;
export const DUEL_WON = `/arena?rules=duel&map=${NEAR}&moves=d1-x1-p-x6-x4-x6-x2-x2`;
export const DRAW_OFFERED = `/arena?map=${FAR}&moves=${"a2-j9-a1-j10-".repeat(10)}`;

export const ABOUT_TO_WIN = `/dice?target=50&moves=${"6".repeat(9)}`;
/** The first ring floods with the next move. */
export const TIDE_DUE = `/arena?rules=tide&map=${map("oooooooooc", "", "", "ooo1", "", "od", "oooooo2")}&moves=e4-f7-d4-g7-e4-f7-d4`;

export const key = (name, base = "/") => `face-a-face:${base}:${name}`;

function household(names) {
  const avatars = "fox owl bear frog cat rabbit pig penguin lion panda mouse chick".split(" ");
  const people = names.map((name, at) => ({ id: at + 1, name, number: at + 1, avatar: avatars[at], removed: false }));
  return { version: 1, people, pair: [1, 2], alone: 1, level: "easy" };
}

export class App {
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
    this.main = page.locator("main");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.log = page.getByRole("log");
    this.die = page.locator("[data-die]");
    this.prompt = page.locator(".prompt");
    this.games = page.locator("[data-game]");
    this.detail = page.locator(".detail");
  }

  button = (action) => this.page.locator(`button[data-action="${action}"]`);
  cell = (name) => this.page.locator(`[data-cell="${name}"]`);
  panel = (player) => this.page.locator(`[data-player="${player}"]`);
  field = (player, name) => this.panel(player).locator(`[data-field="${name}"]`);
  stored = (name) => this.page.evaluate((key) => localStorage.getItem(key), key(name));
  /** Of the game of that kind played last. */
  moves = async (kind) => new URLSearchParams(JSON.parse(await this.stored(kind)).games[0].game).get("moves") ?? "";
  /** A locator would look ever less often, and take 800 ms to notice the end of a 330 ms pause. */
  idle = () =>
    this.page.waitForFunction(() => !!document.querySelector("main:not([data-busy])"), null, { polling: 20 });
  face = (name) => this.page.locator(`[data-person="${name}"]`);
  expectNames = (...names) => this.expectBoth("name", names);
  isOver = async () => (await this.main.getAttribute("data-phase")) === "over";
  expectHook = (name, value) => expect(this.main).toHaveAttribute(`data-${name}`, value);
  expectBoth = (name, values) => expect(this.page.locator(`[data-field="${name}"]`)).toHaveText(values.map(String));

  async open(path) {
    await this.page.goto(this.origin + path);
    await this.idle();
  }

  /** Opens a link whatever game is under way. */
  async openAfresh(path) {
    await this.page.goto(this.origin + path);
    await this.main.waitFor();
    const confirm = this.dialog.locator("[data-action=confirm]");
    if (await confirm.count()) await confirm.click();
    await this.idle();
  }

  /** A page of the same origin where the app isn't running. */
  leave = () => this.page.goto(`${this.origin}/blog/`);

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** Clicks buttons and cells in turn, waiting for each result. */
  async play(...targets) {
    for (const target of targets) {
      await (/^[a-j]\d+$/.test(target) ? this.cell(target) : this.button(target)).click();
      await this.idle();
    }
  }

  /** Clicks each in turn, waiting for its result. */
  async click(...locators) {
    for (const locator of locators) {
      await locator.click();
      await this.idle();
    }
  }

  choose = (name, value) => this.click(this.page.locator(`input[name="${name}"][value="${value}"]`));
  goHome = () => this.click(this.page.getByRole("link", { name: /^(Home|Accueil)$/ }));
  openBox = (kind) => this.click(this.page.locator(`main a[href="/${kind}"]`));

  /** With the people's editor open. */
  async rename(from, to) {
    const field = this.page.locator(`input[data-name="${from}"]`);
    await field.fill(to);
    await field.press("Enter");
    await this.idle();
  }

  /** Stores a household before the first visit. Each person's id is their place, from 1. */
  presetPeople = (...names) => this.#presetRecord("people", household(names));

  #presetRecord(name, record) {
    return this.page.addInitScript(([key, save]) => (localStorage[key] ??= save), [key(name), JSON.stringify(record)]);
  }

  /** Replaces the settings, or renames the preset people, as another tab would: the page follows with no load. */
  async change({ settings, names }) {
    const records = { settings: settings && { version: 1, settings }, people: names && household(names) };
    const saves = Object.entries(records).flatMap(([name, it]) => (it ? [[key(name), JSON.stringify(it)]] : []));
    await this.page.evaluate((saves) => {
      for (const [key, save] of saves) localStorage[key] = save;
      dispatchEvent(new StorageEvent("storage"));
    }, saves);
    if (settings?.language) await expect(this.page.locator("html")).toHaveAttribute("lang", settings.language);
    await this.idle();
  }

  /** The window stays as it is, since drawing a new one costs more than measuring the page. */
  async layOutAt({ width, height }) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await this.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    const found = await this.page.evaluate(() => `${innerWidth}×${innerHeight}`);
    if (found !== `${width}×${height}`) throw new Error(`The page is ${found}, not ${width}×${height}`);
  }

  async faultsAt(size, leeway) {
    await this.layOutAt(size);
    return this.page.evaluate(faults, leeway);
  }

  async newGame(options = {}) {
    await this.play("new");
    for (const [name, value] of Object.entries(options)) await this.choose(name, value);
    await this.play("confirm");
    // The game under way is asked about after the sheet.
    if (await this.dialog.count()) await this.play("confirm");
  }

  /** Likewise while the clock stands still, which would hold input for ever. */
  async newGameInstantly() {
    for (const action of ["new", "confirm", "confirm"]) await this.button(action).click();
    await this.page.locator("dialog:not([open])").waitFor({ state: "attached" });
  }

  /** Imports a backup, given as text or bytes. */
  async import(contents, name = "backup.json") {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
    await this.page.locator("[data-action=import]").setInputFiles(file);
  }

  async export() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button("export").click()]);
    return readFileSync(await download.path(), "utf8");
  }

  async toggle(setting) {
    await this.play("settings");
    await this.click(this.page.locator(`input[name="${setting}"]`));
    await this.play("close");
  }

  /** Stores settings before the first visit. */
  preset = (settings) => this.#presetRecord("settings", { version: 1, settings });

  /** The next dice come up as given, by standing in for the browser's entropy. */
  loadDice(...faces) {
    return this.page.evaluate((faces) => {
      const real = Crypto.prototype.getRandomValues;
      // A die takes four bytes, and an id eight.
      crypto.getRandomValues = (bytes) =>
        faces.length && bytes.length === 4 ? bytes.fill(faces.shift() - 1) : real.call(crypto, bytes);
    }, faces);
  }

  /** Holds at 15, walks toward the opponent and attacks, until the game ends. */
  async playToTheEnd() {
    while (!(await this.isOver())) await this.play(await this.page.evaluate(nextChoice));
  }

  /** Waits until the release is cached and its service worker is in charge. */
  cached = () => this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Runs in the page: the next button or cell for a simple, bold player. */
export function nextChoice() {
  const { phase, turn } = document.querySelector("main").dataset;
  if (phase === "fight") return "attack";
  if (phase === "play") {
    return Number(document.querySelector(`[data-player="${turn}"] [data-field=round]`).textContent) < 15
      ? "roll"
      : "hold";
  }
  const cells = [...document.querySelectorAll("[data-cell]")];
  const steps = new Map([[cells.findIndex((cell) => cell.dataset.occupant === String(3 - turn)), 0]]);
  for (const [index, count] of steps) {
    for (const next of [index - 10, index + 10, index % 10 ? index - 1 : -1, (index + 1) % 10 ? index + 1 : -1]) {
      if (cells[next] && !cells[next].dataset.rock && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return cells[[...steps.keys()].find((index) => cells[index].dataset.reachable)].dataset.cell;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.stop();
  },

  /** Patterns of the errors that a test provokes on purpose. Any other error fails it. */
  expectedErrors: [
    async ({ context, host }, use) => {
      const [expected, errors] = [[], []];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on(
        "request",
        (request) =>
          /^data:/.test(request.url()) ||
          request.url().startsWith(host.origin) ||
          errors.push(`left the origin: ${request.url()}`),
      );
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  app: ({ page, host }, use) => use(new App(page, host.origin)),
  openTab: ({ context, host }, use) => use(async () => new App(await context.newPage(), host.origin)),
});
