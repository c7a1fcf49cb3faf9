// Every page, phase and dialog: its address, then the buttons that lead to it.
import { ARENA_WON, DICE_WON, DRAW_OFFERED, DUEL_WON, FAR, NEAR, TIDE_DUE } from "./app.js";

export const PHASES = {
  home: ["/"],
  dice: ["/dice?moves=4665h35436h25"],
  "dice won": [DICE_WON],
  "dice review": [DICE_WON, "review"],
  "dice steps": [DICE_WON, "review", "whole-game"],
  move: [`/arena?map=${FAR}&moves=d1`],
  "draw offered": [DRAW_OFFERED],
  fight: [`/arena?map=${NEAR}&moves=d1-x-p-p`],
  "arena won": [ARENA_WON],
  "hat won": [`/arena?vs=ram&map=${NEAR}`, "d1", "fight-it-out"],
  "arena review": [ARENA_WON, "review"],
  "duel move": [`/arena?rules=duel&map=${FAR}&moves=d1`],
  "duel fight": [`/arena?rules=duel&map=${NEAR}&moves=d1-x3-p`],
  "duel review": [DUEL_WON, "review"],
  "tide due": [TIDE_DUE],
  "tide fight": [`/arena?rules=tide&health=200-140&map=${NEAR}&moves=d1-x6`],
  stranded: [`/arena?rules=tide&map=${FAR}&moves=a2-j9-a1-i9-a2-h9-a1-h8`],
  puzzle: ["/puzzles?n=20", "hint"],
  "puzzle solved": ["/puzzles?n=1", "g9"],
  "puzzle missed": ["/puzzles?n=14", "i7"],
  "first step": ["/puzzles?book=first&n=5"],
  "pig puzzle": ["/puzzles?book=pig&n=9", "hold"],
  "tide puzzle": ["/puzzles?book=tide&n=26", "hint"],
};

export const OVERLAYS = {
  "not found": ["/nowhere"],
  "bad link": ["/dice?moves=h"],
  "new dice game": ["/dice?vs=easy&moves=4", "new"],
  "new arena game": [`/arena?map=${FAR}&moves=d1`, "new"],
  settings: ["/", "settings"],
  people: ["/", "people", "avatar"],
  "one person": ["/", "people", "person"],
  "join two people": ["/", "people", "person", "join"],
  "remove a person": ["/", "people", "person", "remove-person"],
  "rules from Home": ["/", "help"],
  "give up": ["/", "give-up"],
  seat: ["/dice?target=200", "seat"],
  "dice rules": ["/dice", "help"],
  "duel rules": [`/arena?rules=duel&map=${FAR}`, "help"],
  share: ["/arena", "share"],
  resign: ["/arena", "resign"],
  "new tide game": ["/", "featured"],
  journey: ["/journey"],
  solver: ["/puzzles", "who"],
  history: ["/history"],
  "cup set-up": ["/cup"],
};

export async function visit(app, [path, ...actions]) {
  await app.openAfresh(path);
  for (const action of actions) {
    await app.click((/^[a-j]\d+$/.test(action) ? app.cell(action) : app.button(action)).first());
    if (action === "review") await app.page.locator(".findings").waitFor({ state: "attached" });
  }
  await app.page
    .getByText(/Working it out|Calcul en cours/)
    .first()
    .waitFor({ state: "detached" });
}
