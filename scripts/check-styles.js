// @ts-check
// Fails if a style sheet has a class that nothing puts on the page, or a name that is taken. Called by scripts/lint.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @type {(folder: string, ending: string) => string[]} */
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));

/** @type {(files: string[], pattern: RegExp) => string[]} */
const matchesIn = (files, pattern) => files.flatMap((file) => readFileSync(file, "utf8").match(pattern) ?? []);

const rust = filesIn("src", ".rs").filter((file) => !/\btests?\b|^src\/text/.test(file));
const views = rust.filter((file) => /^src\/(ui|view)\//.test(file));
/** A class may reach its element through a variable, so every string counts, but those of other attributes. */
const IN_A_VIEW = /\/\/.*|'"'|(?:action|icon|role|type|data-[\w-]+)="[^"]*"|"(?:[^"\\]|\\[^])*"|class:[\w-]+/g;
const mentions = [
  ...matchesIn(views, IN_A_VIEW).filter((match) => /^("|class:)/.test(match)),
  // An enum's codes, such as a game's kind.
  ...matchesIn(rust, /=> "[\w-]+"/g),
  ...matchesIn(["index.html", "scripts/styles.js", ...filesIn("art", ".svg")], /class="[^"]*"/g),
];
const words = new Set(mentions.join(" ").match(/[\w-]+\{?/g));
/** `format!("floor-{name}")` may make any class that starts so. */
const stems = [...words].filter((word) => word.endsWith("-{")).map((word) => word.slice(0, -1));

/** Any component may use their classes. */
const SHARED = /\/(buttons|fields|portrait|text)\.css$/;
const components = views
  .filter((file) => file.startsWith("src/ui/"))
  .map((file) => ({ file, classes: matchesIn([file], /(?<=class=")[^"]*/g).flatMap((it) => it.split(" ")) }));
/** @type {(name: string) => string[]} */
const wearersOf = (name) => components.filter(({ classes }) => classes.includes(name)).map(({ file }) => file);

/** @type {(sheet: string, fault: string) => void} */
function report(sheet, fault) {
  console.error(`${sheet}: ${fault}`);
  process.exitCode = 1;
}

/** @type {Map<string, string>} */
const animations = new Map();
for (const sheet of filesIn("style", ".css")) {
  const rules = readFileSync(sheet, "utf8").replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  const selectors = rules.match(/[^;{}]*(?=\{)/g)?.join(" ") ?? "";
  for (const name of new Set(selectors.match(/(?<=\.)[a-z][\w-]*/gi))) {
    if (words.has(name) || words.has(`${name}{`) || stems.some((stem) => name.startsWith(stem))) continue;
    report(sheet, `nothing has the class .${name}`);
  }
  // A rule for a bare class reaches the whole page, and so does the name of an animation.
  if (sheet.startsWith("style/components/") && !SHARED.test(sheet)) {
    for (const name of new Set(rules.match(/(?<=^\.)[\w-]+(?=,| \{)/gm))) {
      const wearers = wearersOf(name);
      if (wearers.length > 1) report(sheet, `.${name} styles both ${wearers.join(" and ")}`);
    }
  }
  for (const name of rules.match(/(?<=@keyframes )[\w-]+/g) ?? []) {
    if (animations.has(name)) report(sheet, `${animations.get(name)} also has @keyframes ${name}`);
    animations.set(name, sheet);
  }
}
