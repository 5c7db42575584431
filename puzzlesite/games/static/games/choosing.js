// When this desk and another have both moved on during a drop, the teacher says which the class heard.
import { worded } from "../web/state.js";
import { element } from "./device.js";
import { open } from "./dialogs.js";
import { choose, link, on } from "./link.js";
import { patternOf } from "./predict.js";

const question = element("diverged");

function describe(game, kit) {
  const values = { round: game.round, call: game.called, pattern: patternOf(kit, game.pattern).label };
  return worded(game.finished ? kit.words.finishedPosition : kit.words.position, values);
}

on("change", ({ game, kit, diverged, offline }) => {
  // If the connection drops again, she must be able to go on calling.
  if (!diverged || offline) return question.open && question.close();
  question.querySelector("[value=mine] span span").textContent = describe(game, kit);
  question.querySelector("[value=theirs] span span").textContent = describe(diverged, kit);
  if (question.open) return;
  open(question.id);
  question.querySelector("h2").focus(); // Not a button, which the next Space would press unread.
});
question.addEventListener("cancel", (event) => event.preventDefault());
question.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button && link.diverged) choose(button.value);
});
