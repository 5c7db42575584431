// Auto-call's timer. Every desk runs one, and the server takes the first press of each interval.
import { lastMovedAt, link, on, press, refresh, unconfirmed } from "./link.js";
import { cannotReachBoard } from "./page.js";

const RETRY = 1000;
let timer;
let timedFor;
let hasWarnedOfBoard = false;

function waitUntil(due) {
  clearTimeout(timer);
  timer = setTimeout(() => onTime(due), due - Date.now());
}

// A lid that is opened an hour later must not set the game going.
async function afterSleeping() {
  if (!unconfirmed().length) await refresh();
  if (link.game.auto && (link.offline || unconfirmed().length)) press("pause", { because: "idle" });
}

function onTime(due) {
  if (Date.now() - due > link.kit.limits.idle * 1000) return afterSleeping().then(() => link.game.auto && waitUntil(Date.now() + RETRY));
  waitUntil(Date.now() + RETRY); // Replaced as soon as the call is made.
  if (link.diverged || unconfirmed().some(({ action }) => action === "tick")) return;
  // Alone, a phone would go on calling to a board that cannot hear it. Once told, she can go on regardless.
  const boardIsCutOff = cannotReachBoard(link);
  if (boardIsCutOff && !hasWarnedOfBoard) press("pause", { because: "board" });
  else press("tick");
  hasWarnedOfBoard = boardIsCutOff;
}

// A pupil joining or claiming changes the game too, and must not hold the next call back.
on("change", ({ game: { play, called, auto, pace } }) => {
  const now = [play, called, auto, pace].join();
  if (now === timedFor) return;
  clearTimeout(timer);
  if (auto) waitUntil((timedFor ? Date.now() : lastMovedAt()) + pace * 1000);
  timedFor = now;
});
