// Every page, phase and dialog: its address, then the buttons that lead to it.
import { ARENA_WON, DICE_WON, DRAW_OFFERED, DUEL_WON, FAR, NEAR } from "./app.js";

export const PHASES = {
  home: ["/"],
  dice: ["/dice?moves=4665h35436h25"],
  "dice won": [DICE_WON],
  "dice review": [DICE_WON, "review"],
  move: [`/arena?map=${FAR}&moves=d1`],
  "draw offered": [DRAW_OFFERED],
  fight: [`/arena?map=${NEAR}&moves=d1-x-p-p`],
  "arena won": [ARENA_WON],
  "arena review": [ARENA_WON, "review", "mistake"],
  "duel move": [`/arena?rules=duel&map=${FAR}&moves=d1`],
  "duel fight": [`/arena?rules=duel&map=${NEAR}&moves=d1-x3-p`],
  "duel review": [DUEL_WON, "review"],
};

export const OVERLAYS = {
  "not found": ["/nowhere"],
  "bad link": ["/dice?moves=h"],
  "new dice game": ["/dice?vs=easy&moves=4", "new"],
  "new arena game": [`/arena?map=${FAR}&moves=d1`, "new"],
  settings: ["/", "settings"],
  "dice rules": ["/dice", "help"],
  "duel rules": [`/arena?rules=duel&map=${FAR}`, "help"],
  share: ["/arena", "share"],
  resign: ["/arena", "resign"],
};

export async function visit(app, [path, ...actions]) {
  await app.openAfresh(path);
  await app.play(...actions.slice(0, 1));
  if (actions[0] === "review") await app.page.locator(".findings h2").waitFor();
  await app.play(...actions.slice(1));
  await app.page.getByText(/Working it out|Calcul en cours/).waitFor({ state: "detached" });
}
